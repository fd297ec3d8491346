#pragma once

#include "core/base/files.h"

#include <QHash>
#include <QSet>

namespace tile13 {

/// The existing file that `path` means where letter case is ignored, as on the systems that maps come from.
/// An exact match wins; several inexact ones are a failure.
[[nodiscard]] std::optional<QString> findFile(const QString& path);

struct FolderEntry {
    QString name;
    bool isFolder = false;
    bool isLink = false;
    bool isUnreachable = false; ///< The name is not in the system's encoding, so no path leads to it.
};

/// Reads the files of one job and remembers them, the missing ones too. They are what the window watches, what
/// tells export that nothing has changed, and what must never be overwritten.
class Inputs {
public:
    /// Nothing where there is no such file, in any letter case.
    [[nodiscard]] std::optional<File> find(const QString& path);
    /// The same, for a name of our own choosing, whose letter case is not in doubt.
    [[nodiscard]] std::optional<File> findExactly(const QString& path);
    [[nodiscard]] File read(const QString& path);

    /// The files with one of these lower-case endings, and with "/" among them the folders too, by name. Hidden ones
    /// are left out.
    [[nodiscard]] std::vector<FolderEntry> search(const QString& folder, const QStringList& endings);

    void add(const Inputs& more);

    /// Takes a file's content as known, so that `hashAt` does not read it.
    void assume(const QString& path, ContentHash content) { m_hashes[path] = content; }

    [[nodiscard]] const FileHashes& hashes() const { return m_hashes; }

    /// Of the files, and of the folders that were searched.
    [[nodiscard]] QStringList paths() const;

    /// Whether the file at `path`, which holds `content`, is one of the inputs by whatever name or link.
    [[nodiscard]] bool includes(const QString& path, ContentHash content) const;

    /// What the same reads and searches give now. Files that `known` has are not read again, and it learns the rest.
    [[nodiscard]] Inputs now(Inputs& known) const;

    friend bool operator==(const Inputs& one, const Inputs& other)
    {
        return one.m_hashes == other.m_hashes && one.m_searches == other.m_searches;
    }

    /// What the file holds, read only if it has not been yet. One that cannot be read counts as missing.
    [[nodiscard]] ContentHash hashAt(const QString& path, bool anyCase);

private:
    FileHashes m_hashes;
    QSet<QString> m_inexact; ///< Paths that no file has in that letter case.
    QMap<std::pair<QString, QStringList>, ContentHash> m_searches;
    QHash<QString, QMultiHash<QString, QString>> m_listings; ///< Of folders, by folded name.
};

} // namespace tile13
