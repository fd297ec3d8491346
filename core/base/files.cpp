#include "core/base/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <filesystem>

namespace tile13 {
namespace {

constexpr const char* asidePrefix = ".tile13-part-";

std::optional<QString> findEntry(const QString& path)
{
    const QFileInfo wanted(path);
    if (wanted.exists())
        return path;
    const std::optional<QString> folder = wanted.path() == path ? std::nullopt : findEntry(wanted.path());
    if (!folder)
        return std::nullopt;

    // macOS stores accents decomposed.
    const auto folded = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    QStringList matches = QDir(*folder).entryList(QDir::AllEntries | QDir::Hidden, QDir::Name);
    matches.removeIf([&, name = folded(wanted.fileName())](const QString& entry) { return folded(entry) != name; });
    if (matches.contains(wanted.fileName()))
        matches = {wanted.fileName()};
    if (matches.size() > 1)
        fail({.kind = ProblemKind::AmbiguousPath,
              .file = path,
              .message = text("the name could mean {}", matches.join(" or ")),
              .help = "write the name in the file's own letter case"});
    return matches.isEmpty() ? std::nullopt : std::optional(QDir(*folder).filePath(matches.first()));
}

} // namespace

ContentHash hashOf(QByteArrayView bytes)
{
    return ContentHash{XXH3_64bits(bytes.data(), bytes.size())};
}

QString displayPath(const QString& path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    return QDir::toNativeSeparators(relative.startsWith("..") || relative.isEmpty() ? path : relative);
}

QString absolutePath(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString pathBeside(const QString& holder, QString reference)
{
    return QDir::cleanPath(QFileInfo(holder).dir().filePath(reference.replace('\\', '/')));
}

QString rebased(const QString& reference, const QString& from, const QString& to)
{
    const QDir folder = QFileInfo(to).dir();
    if (reference.isEmpty() || reference.contains(':') || QDir::isAbsolutePath(reference) ||
        QFileInfo(from).path() == folder.path())
        return reference;
    return folder.relativeFilePath(pathBeside(from, reference));
}

std::optional<QString> findFile(const QString& path)
{
    constexpr qsizetype longestPath = 4096;
    return path.isEmpty() || path.size() > longestPath ? std::nullopt : findEntry(path);
}

Result<QByteArray> readFile(const QString& path)
{
    return attempt(path, [&] {
        const QFileInfo info(path);
        if (!info.exists())
            fail(ProblemKind::MissingFile, "there is no such file");
        if (!info.isFile())
            fail(ProblemKind::UnreadableFile, "this is a folder or a device, not a file");
        if (info.size() > maxFileBytes)
            fail(ProblemKind::PastLimit,
                 text("the file has {} bytes; the limit is {}", grouped(info.size()), grouped(maxFileBytes)));
        QFile file(path);
        QByteArray bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
        if (file.error() != QFile::NoError)
            fail(ProblemKind::UnreadableFile, "cannot read the file: " + file.errorString());
        return bytes;
    });
}

Result<QString> writeAside(const QString& path, const QByteArray& bytes)
{
    return attempt(path, [&] {
        QFile aside(pathBeside(path, text("{}{:x}", asidePrefix, QRandomGenerator::global()->generate64())));
        // A short write gives no reason; the next one does.
        qint64 written = aside.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered) ? 0 : -1;
        while (written >= 0 && aside.pos() < bytes.size())
            written = aside.write(bytes.constData() + aside.pos(), bytes.size() - aside.pos());
        if (written >= 0)
            return aside.fileName();
        const QString reason = aside.errorString();
        if (aside.isOpen())
            aside.remove();
        fail(ProblemKind::WriteFailed, "cannot write the file: " + reason);
    });
}

bool isWrittenAside(const QString& fileName)
{
    return fileName.startsWith(asidePrefix);
}

Result<void> moveIntoPlace(const QString& aside, const QString& path)
{
    return attempt(path, [&] {
        // Unlike QFile's, this rename replaces.
        std::error_code error;
        std::filesystem::rename(QFileInfo(aside).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
        if (error) {
            QFile::remove(aside);
            fail(ProblemKind::WriteFailed, "cannot replace the file: " + QString::fromLocal8Bit(error.message()));
        }
    });
}

Result<void> replaceFile(const QString& path, const QByteArray& bytes)
{
    return writeAside(path, bytes).and_then([&](const QString& aside) { return moveIntoPlace(aside, path); });
}

Result<void> saveFile(const QString& path, const QByteArray& bytes)
{
    return attempt(path, [&] {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
            fail(ProblemKind::WriteFailed, "cannot write the file: " + file.errorString());
    });
}

std::optional<File> Inputs::find(const QString& path)
{
    return findExactly(findFile(path).value_or(path));
}

std::optional<File> Inputs::findExactly(const QString& path)
{
    File file{.path = absolutePath(path)};
    // Noted before reading, so that a file which cannot be read is still watched.
    m_hashes[file.path] = ContentHash::Missing;
    if (!QFileInfo::exists(file.path))
        return std::nullopt;
    file.bytes = orFail(readFile(file.path));
    m_hashes[file.path] = file.hash = hashOf(file.bytes);
    return file;
}

File Inputs::read(const QString& path)
{
    std::optional<File> file = find(path);
    if (!file)
        fail({.kind = ProblemKind::MissingFile, .file = path, .message = "there is no such file"});
    return *std::move(file);
}

bool Inputs::includes(const QString& path, ContentHash content) const
{
    const QFileInfo target(path);
    const QString name = target.fileName();
    for (auto input = m_hashes.begin(); input != m_hashes.end(); ++input) {
        std::error_code missing;
        if ((input.value() == content || input.key().endsWith(name, Qt::CaseInsensitive)) &&
            std::filesystem::equivalent(QFileInfo(input.key()).filesystemFilePath(), target.filesystemFilePath(),
                                        missing))
            return true;
    }
    return false;
}

} // namespace tile13
