#pragma once

#include "core/output/manifest.h"

#include <QSet>

namespace tile13 {

/// Hands out the stems of one folder. A source keeps those that the manifest records for it.
class DosNames {
public:
    explicit DosNames(const Manifest& manifest);

    /// Names new sources. Those whose own names are valid as they stand choose first.
    void admit(const QStringList& sources);

    /// The stem of an admitted source, followed by at least `sections` more.
    [[nodiscard]] QStringList stemsOf(const QString& source, int sections = 0);

    [[nodiscard]] bool isOfSource(const QString& stem) const;

private:
    /// `wanted` if it is free, else the same ending in a number.
    QString take(const QString& wanted);

    QMap<QString, QStringList> m_stems;
    QSet<QString> m_taken;
    QMap<QString, int> m_lastNumber;
};

} // namespace tile13
