#include "core/base/files.h"

#include "core/base/platform.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QThread>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tile13 {
namespace {

constexpr const char* asidePrefix = ".tile13-part-";

void waitForDisk(const QFile& file)
{
#ifdef Q_OS_WIN
    _commit(file.handle());
#else
    fsync(file.handle());
#endif
}

/// Windows refuses to replace or remove a file while another program, such as a virus scanner, has it open.
template <typename Try>
bool succeedsInTime(Try tryOnce)
{
    constexpr int retries = isWindows ? 50 : 0;
    for (int failures = 0; !tryOnce(); QThread::msleep(20))
        if (++failures > retries)
            return false;
    return true;
}

/// Unlike QFile's, this rename replaces.
std::error_code renameOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    return error;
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

QString baseNameOf(const QString& path)
{
    // QFileInfo takes ten times as long, and every command asks for that of every map in the project.
    const QStringView name = QStringView(path).sliced(path.lastIndexOf('/') + 1);
    return name.left(name.lastIndexOf('.')).toString();
}

QString realPath(const QString& path)
{
    const QFileInfo file(absolutePath(path));
    if (const QString real = file.canonicalFilePath(); !real.isEmpty() || file.isRoot())
        return real;
    return QDir(realPath(file.path())).filePath(file.fileName());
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

Result<QByteArray> readFile(const QString& path)
{
    const QFileInfo info(path);
    // Not thrown, since many files are looked for that need not exist.
    if (!info.isFile() && !info.exists())
        return tl::unexpected(
            Problem{.kind = ProblemKind::MissingFile, .file = path, .message = "there is no such file"});
    return attempt(path, [&] {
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

Result<QString> writeAside(const QString& path, const QByteArray& bytes, Sync sync)
{
    return attempt(path, [&] {
        QFile aside(pathBeside(path, text("{}{:x}", asidePrefix, QRandomGenerator::system()->generate64())));
        // A short write gives no reason; the next one does.
        qint64 written = aside.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered) ? 0 : -1;
        while (written >= 0 && aside.pos() < bytes.size())
            written = aside.write(bytes.constData() + aside.pos(), bytes.size() - aside.pos());
        if (written >= 0) {
            if (sync == Sync::Yes)
                waitForDisk(aside);
            return aside.fileName();
        }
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
        std::error_code error;
        if (!succeedsInTime([&] { return !(error = renameOver(aside, path)); })) {
            QFile::remove(aside);
            fail(ProblemKind::WriteFailed, "cannot replace the file: " + QString::fromLocal8Bit(error.message()));
        }
    });
}

Result<void> replaceFile(const QString& path, const QByteArray& bytes, Sync sync)
{
    return writeAside(path, bytes, sync).and_then([&](const QString& aside) { return moveIntoPlace(aside, path); });
}

bool removeFile(const QString& path)
{
    return succeedsInTime([&] { return QFile::remove(path) || !QFileInfo::exists(path); });
}

bool isReadOnly(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() && !file.permission(QFile::WriteOwner);
}

Result<void> saveFile(const QString& path, const QByteArray& bytes)
{
    return attempt(path, [&] {
        QString reason;
        const auto save = [&] {
            QSaveFile file(path);
            const bool isSaved = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit();
            reason = file.errorString();
            return isSaved;
        };
        if (!succeedsInTime(save))
            fail(ProblemKind::WriteFailed, "cannot write the file: " + reason);
    });
}

} // namespace tile13
