#include "core/view/rendezvous.h"

#include "core/base/files.h"
#include "core/base/platform.h"

#include <QFile>
#include <QLockFile>
#include <QStandardPaths>

namespace tile13::view {
namespace {

/// In a folder that is the user's alone. Qt's runtime folder on Windows is their home, which is no place for litter.
QString meetingPlace()
{
    const QByteArray desktop = qgetenv("DISPLAY") + ' ' + qgetenv("WAYLAND_DISPLAY") + ' ' +
                               QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toUtf8();
    return text(
        "{}/tile13-{:x}",
        QStandardPaths::writableLocation(isWindows ? QStandardPaths::TempLocation : QStandardPaths::RuntimeLocation),
        static_cast<std::uint32_t>(hashOf(desktop)));
}

} // namespace

QString windowSocket()
{
    // On Windows it is a named pipe, and has no folder.
    return isWindows ? meetingPlace().section('/', -1) : meetingPlace();
}

QString windowLock()
{
    return meetingPlace() + ".lock";
}

QString linkFile()
{
    return meetingPlace() + "-link/tiled/link.json";
}

void dropDeadLink()
{
    QLockFile lock(windowLock());
    lock.setStaleLockTime(0);
    if (QFile::exists(linkFile()) && lock.tryLock(0))
        QFile::remove(linkFile());
}

} // namespace tile13::view
