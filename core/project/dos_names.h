#pragma once

#include "core/output/manifest.h"

#include <QHash>
#include <QSet>

namespace tile13 {

/// Hands out the stems of one folder. A source keeps those that the manifest records for it.
class DosNames {
public:
    explicit DosNames(const Manifest& manifest = {});

    /// Names new sources, whatever order they come in. Those whose own names are valid as they stand choose first.
    void admit(QStringList sources);

    /// Gives a new source the name that the user has chosen. Fails where another has it.
    void admitAs(const QString& source, const QString& name);

    /// Empty for one that has not been admitted.
    [[nodiscard]] QString stemOf(const QString& source) const { return m_stems.value(source).value(0); }

    /// The stem of an admitted source, followed by at least `sections` more.
    QStringList stemsOf(const QString& source, int sections = 0);

    [[nodiscard]] bool isOfSource(const QString& stem) const;

private:
    /// `wanted` if it is free, else the same ending in a number.
    QString take(const QString& wanted);

    QHash<QString, QStringList> m_stems;
    QSet<QString> m_taken;
    QMap<QString, int> m_lastNumber;
};

} // namespace tile13
