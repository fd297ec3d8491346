#include "core/view/rendezvous.h"

#include "core/base/files.h"

#include <QStandardPaths>

namespace tile13::view {

QString windowSocket()
{
    const QByteArray desktop = qgetenv("DISPLAY") + ' ' + qgetenv("WAYLAND_DISPLAY") + ' ' +
                               QStandardPaths::writableLocation(QStandardPaths::ConfigLocation).toUtf8();
    return text("{}/tile13-{:x}", QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation),
                static_cast<std::uint32_t>(hashOf(desktop)));
}

QString linkFile()
{
    return windowSocket() + "-link/tiled/link.json";
}

} // namespace tile13::view
