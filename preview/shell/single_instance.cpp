#include "preview/shell/single_instance.h"

#include <QDataStream>
#include <QLocalSocket>
#include <QStandardPaths>

namespace tile13::preview {
namespace {

constexpr int patienceMilliseconds = 1'000;

QString serverName()
{
    const QByteArray desktop = qgetenv("DISPLAY") + ' ' + qgetenv("WAYLAND_DISPLAY") + ' ' +
                               QStandardPaths::writableLocation(QStandardPaths::ConfigLocation).toUtf8();
    return text("{}/tile13-{:x}", QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation),
                static_cast<std::uint32_t>(hashOf(desktop)));
}

} // namespace

bool handOver(const OpenRequest& request)
{
    QLocalSocket socket;
    socket.connectToServer(serverName());
    if (!socket.waitForConnected(patienceMilliseconds))
        return false;
    QDataStream stream(&socket);
    stream << request.paths << nameOf(view::viewNames, request.view) << request.flags;
    return socket.waitForBytesWritten(patienceMilliseconds);
}

RequestListener::RequestListener(std::function<void(const OpenRequest&)> onRequest)
{
    // This also replaces the socket of a window that was killed, or of an older one.
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(serverName());
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this, onRequest = std::move(onRequest)] {
        QLocalSocket* socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QLocalSocket::readyRead, socket, [socket, onRequest] {
            QDataStream stream(socket);
            OpenRequest request;
            QString view;
            stream.startTransaction();
            stream >> request.paths >> view >> request.flags;
            request.view = valueNamed(view::viewNames, view).value_or(view::View::Export);
            if (stream.commitTransaction())
                onRequest(request);
        });
    });
}

} // namespace tile13::preview
