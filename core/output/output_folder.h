#pragma once

#include "core/base/inputs.h"
#include "core/output/manifest.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace tile13 {

/// Files that go into a folder all together or not at all.
struct Delivery {
    QMap<QString, QByteArray> files;
    QMap<QString, ManifestEntry> entries; ///< By source. Between them they list `files`.

    /// Files that were read in order to be extended, and so may be replaced although they are inputs.
    QStringList extended;

    void add(const QString& source, const QString& name, const QByteArray& bytes);
};

/// The names of the files of a delivery that were not already as they should be.
using Written = QStringList;

struct WriteMode {
    bool force = false;
    bool dryRun = false;
};

/// A folder that holds our files among the user's. It is locked against other writers for as long as this lives.
/// Names in it are matched without regard to letter case, since DOS will not tell them apart.
class OutputFolder {
public:
    /// Fails where the folder cannot be made or locked, or its manifest cannot be read.
    OutputFolder(const QString& path, WriteMode mode);
    ~OutputFolder();
    Q_DISABLE_COPY_MOVE(OutputFolder)

    [[nodiscard]] const Manifest& manifest() const { return m_manifest; }
    [[nodiscard]] QString relative(const QString& path) const { return m_folder.relativeFilePath(path); }
    [[nodiscard]] QString absolute(const QString& relativePath) const
    {
        return QDir::cleanPath(m_folder.filePath(relativePath));
    }

    /// Whether all the entry's files are there as they were written.
    [[nodiscard]] bool holds(const ManifestEntry& entry) const;

    /// Whether any of the entry's maps or binary levels is in the folder, changed or not.
    [[nodiscard]] bool hasLevelOf(const ManifestEntry& entry) const;

    /// Gives each new source the names of one that has gone, if it seems to be that one moved: it has the same name,
    /// and one of its inputs has the same content. `sources` gives the inputs of each.
    void followMoves(const QMap<QString, FileHashes>& sources);

    /// Writes each delivery aside, renames it into place, and removes those of our files that nothing needs any more.
    [[nodiscard]] std::vector<Result<Written>> deliver(std::span<const Delivery> deliveries, const Inputs& inputs);

private:
    struct Change;
    class Transaction;

    [[nodiscard]] std::optional<File> existing(const QString& name) const;
    [[nodiscard]] QString pathOf(const QString& name) const;
    void save(const Manifest& manifest);
    void lock();
    void findGoneSources();

    /// What was written aside and not placed, by this run or by one that was killed.
    void removeParts() const;

    QDir m_folder;
    WriteMode m_mode;
    bool m_isNew;
    std::unique_ptr<QLockFile> m_lock;
    QHash<QString, QString> m_names; ///< What is in the folder, by its name in upper case.
    Manifest m_manifest;
    QMultiMap<QString, QString> m_goneSources; ///< By their names without folder or extension.
};

} // namespace tile13
