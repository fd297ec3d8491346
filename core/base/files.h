#pragma once

#include "core/base/problem.h"

#include <QByteArray>
#include <QMap>
#include <QString>

#include <cstdint>
#include <optional>

namespace tile13 {

inline constexpr std::int64_t maxFileBytes = std::int64_t{512} << 20;

enum class ContentHash : std::uint64_t { Missing = 0 };

[[nodiscard]] ContentHash hashOf(QByteArrayView bytes);

/// Relative to the working directory where the file is below it.
[[nodiscard]] QString displayPath(const QString& path);

[[nodiscard]] QString absolutePath(const QString& path);

/// The path that `reference`, written with either slash, means in the file `holder`.
[[nodiscard]] QString pathBeside(const QString& holder, QString reference);

/// `reference`, which stands in the file `from`, as the file `to` would write it. A URL stays as it is.
[[nodiscard]] QString rebased(const QString& reference, const QString& from, const QString& to);

/// The existing file that `path` means where letter case is ignored, as on the systems that maps come from.
/// An exact match wins; several inexact ones are a failure.
[[nodiscard]] std::optional<QString> findFile(const QString& path);

[[nodiscard]] Result<QByteArray> readFile(const QString& path);

/// Writes a file's new content beside it, under a hidden name, and returns that. A failure leaves nothing behind.
[[nodiscard]] Result<QString> writeAside(const QString& path, const QByteArray& bytes);

/// Whether this is the name of something that `writeAside` wrote.
[[nodiscard]] bool isWrittenAside(const QString& fileName);

/// Puts what was written aside in place, in one step.
[[nodiscard]] Result<void> moveIntoPlace(const QString& aside, const QString& path);

/// Both of the above, for what can be made again: it does not wait for the disk.
[[nodiscard]] Result<void> replaceFile(const QString& path, const QByteArray& bytes);

/// For a file of the user's own: keeps its permissions and links, and is on the disk when this returns.
[[nodiscard]] Result<void> saveFile(const QString& path, const QByteArray& bytes);

/// Takes time by the size of `more`, where QMap's own insert goes through all of `map` too.
template <typename Value>
void insertEach(QMap<QString, Value>& map, const QMap<QString, Value>& more)
{
    for (auto entry = more.begin(); entry != more.end(); ++entry)
        map.insert(entry.key(), *entry);
}

struct File {
    QString path;
    QByteArray bytes;
    ContentHash hash = ContentHash::Missing;
};

/// Reads the files of one job and remembers them, the missing ones too. They are what the window watches, what
/// tells export that nothing has changed, and what must never be overwritten.
class Inputs {
public:
    /// Nothing where there is no such file.
    [[nodiscard]] std::optional<File> find(const QString& path);
    /// The same, for a name of our own choosing, whose letter case is not in doubt.
    [[nodiscard]] std::optional<File> findExactly(const QString& path);
    [[nodiscard]] File read(const QString& path);

    void add(const Inputs& more) { insertEach(m_hashes, more.m_hashes); }
    [[nodiscard]] const QMap<QString, ContentHash>& hashes() const { return m_hashes; }
    [[nodiscard]] QStringList paths() const { return m_hashes.keys(); }

    /// Whether the file at `path`, which holds `content`, is one of the inputs by whatever name or link.
    [[nodiscard]] bool includes(const QString& path, ContentHash content) const;

private:
    QMap<QString, ContentHash> m_hashes;
};

} // namespace tile13
