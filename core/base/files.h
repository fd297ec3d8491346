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

/// The name without its folder and its last ending.
[[nodiscard]] QString baseNameOf(const QString& path);

/// One path for a file, by whatever links it is reached. What does not exist keeps its name.
[[nodiscard]] QString realPath(const QString& path);

/// The path that `reference`, written with either slash, means in the file `holder`.
[[nodiscard]] QString pathBeside(const QString& holder, QString reference);

/// `reference`, which stands in the file `from`, as the file `to` would write it. A URL stays as it is.
[[nodiscard]] QString rebased(const QString& reference, const QString& from, const QString& to);

[[nodiscard]] Result<QByteArray> readFile(const QString& path);

/// Whether a write waits for the disk, so that a power cut cannot leave the file empty.
enum class Sync : std::uint8_t { No, Yes };

/// Writes a file's new content beside it, under a hidden name, and returns that. A failure leaves nothing behind.
[[nodiscard]] Result<QString> writeAside(const QString& path, const QByteArray& bytes, Sync sync = Sync::No);

/// Whether this is the name of something that `writeAside` wrote.
[[nodiscard]] bool isWrittenAside(const QString& fileName);

/// Puts what was written aside in place, in one step.
[[nodiscard]] Result<void> moveIntoPlace(const QString& aside, const QString& path);

/// Both of the above.
[[nodiscard]] Result<void> replaceFile(const QString& path, const QByteArray& bytes, Sync sync = Sync::No);

/// For a file of the user's own: keeps its permissions and links, and is on the disk when this returns.
[[nodiscard]] Result<void> saveFile(const QString& path, const QByteArray& bytes);

/// Whether the file is gone.
bool removeFile(const QString& path);

/// Whether its owner has protected a file, which a rename would replace all the same.
[[nodiscard]] bool isReadOnly(const QString& path);

/// Takes time by the size of `more`, where QMap's own insert goes through all of `map` too.
template <typename Key, typename Value>
void insertEach(QMap<Key, Value>& map, const QMap<Key, Value>& more)
{
    for (auto entry = more.begin(); entry != more.end(); ++entry)
        map.insert(entry.key(), *entry);
}

using FileHashes = QMap<QString, ContentHash>;

struct File {
    QString path;
    QByteArray bytes;
    ContentHash hash = ContentHash::Missing;
};

} // namespace tile13
