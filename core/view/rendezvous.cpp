#include "core/view/rendezvous.h"

#include "core/base/files.h"

#include <QFile>
#include <QLockFile>
#include <QStandardPaths>

namespace tile13::view {

QString windowSocket()
{
    const QByteArray desktop = qgetenv("DISPLAY") + ' ' + qgetenv("WAYLAND_DISPLAY") + ' ' +
                               QStandardPaths::writableLocation(QStandardPaths::ConfigLocation).toUtf8();
    return text("{}/tile13-{:x}", QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation),
                static_cast<std::uint32_t>(hashOf(desktop)));
}

QString windowLock()
{
    return windowSocket() + ".lock";
}

QString linkFile()
{
    return windowSocket() + "-link/tiled/link.json";
}

void dropDeadLink()
{
    QLockFile lock(windowLock());
    lock.setStaleLockTime(0);
    if (QFile::exists(linkFile()) && lock.tryLock(0))
        QFile::remove(linkFile());
}

} // namespace tile13::view
