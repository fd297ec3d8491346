#pragma once

#include "core/base/inputs.h"
#include "core/output/manifest.h"
#include "core/output/write_mode.h"

#include <QDir>
#include <QLockFile>

#include <memory>
#include <mutex>

namespace tile13 {

/// Files that go into a folder all together or not at all.
struct Delivery {
    QMap<QString, QByteArray> files;
    QMap<QString, ManifestEntry> entries; ///< By source. Between them they list `files`.

    QMap<QString, QStringList> reserved; ///< The stems of sources that these files name, exported or not.

    /// Files that were read in order to be extended, and so may be replaced although they are inputs.
    QStringList extended;

    void add(const QString& source, const QString& name, const QByteArray& bytes);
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
    [[nodiscard]] QString path() const { return m_folder.path(); }

    /// What the manifest calls a map or a picture, by whatever link it was reached.
    [[nodiscard]] QString sourceOf(const QString& path) const { return relative(realPath(path)); }
    [[nodiscard]] QString relative(const QString& path) const;
    [[nodiscard]] QString absolute(const QString& relativePath) const
    {
        return QDir::cleanPath(m_folder.filePath(relativePath));
    }

    /// Whether all the entry's files are there as they were written.
    [[nodiscard]] bool holds(const ManifestEntry& entry) const;

    /// Whether any of the entry's maps or binary levels is in the folder, changed or not.
    [[nodiscard]] bool hasLevelOf(const ManifestEntry& entry) const;

    /// Gives a source the names of a namesake whose file it plainly is: it has that one's content, no other has, and
    /// the old place is empty or taken by another that has moved. Anything less clear is a new source.
    void followMoves(const QStringList& sources);

    /// Gives `to` the names of `from`, on the user's word, and lets go of its own.
    void move(const QString& from, const QString& to);

    /// A source of the same file name that has gone and left its export, or nothing.
    [[nodiscard]] QString goneNamesakeOf(const QString& source) const;

    /// Writes each delivery aside, renames it into place, and removes those of our files that nothing needs any more.
    [[nodiscard]] std::vector<Result<Written>> deliver(std::span<const Delivery> deliveries, const Inputs& inputs);

private:
    class Transaction;

    [[nodiscard]] std::optional<File> existing(const QString& name) const;
    [[nodiscard]] QString pathOf(const QString& name) const { return m_folder.filePath(m_names.value(name, name)); }
    void save(const Manifest& manifest);
    void lock();
    void followLinks(const QDir& asGiven);
    void forgetDeleted();

    /// What was written aside and not placed, by this run or by one that was killed.
    void removeParts() const;

    QDir m_folder;
    WriteMode m_mode;
    bool m_isNew;
    QLockFile m_lock{m_folder.filePath(".tile13-lock")};
    QHash<QString, QString> m_names; ///< What is in the folder, by its name in upper case.
    Manifest m_manifest;
    Manifest m_saved;
    QStringList m_gone;
    mutable std::mutex m_remembering;
    mutable QHash<QString, QString> m_relativeFolders; ///< A game has many files in few folders.
};

} // namespace tile13
