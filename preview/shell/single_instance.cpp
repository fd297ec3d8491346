#include "preview/shell/single_instance.h"

#include "core/view/rendezvous.h"

#include <QDataStream>
#include <QLocalSocket>

namespace tile13::preview {
namespace {

constexpr int patienceMilliseconds = 1'000;

} // namespace

bool handOver(const OpenRequest& request)
{
    QLocalSocket socket;
    socket.connectToServer(view::windowSocket());
    if (!socket.waitForConnected(patienceMilliseconds))
        return false;
    QDataStream stream(&socket);
    stream << request.paths << nameOf(view::viewNames, request.view) << request.flags;
    const bool isSent = socket.waitForBytesWritten(patienceMilliseconds);
    // Windows can lose a request whose sender hangs up first.
    if (isSent && socket.state() == QLocalSocket::ConnectedState)
        socket.waitForDisconnected(patienceMilliseconds);
    return isSent;
}

/// Closing a server deletes the socket of its name, so only the holder of the lock may have one.
void RequestListener::listenIfNobodyDoes()
{
    if (!m_lock.tryLock(0))
        return;
    m_retry.stop();
    QLocalServer::removeServer(view::windowSocket());
    m_server.listen(view::windowSocket());
    if (m_onListening)
        m_onListening();
}

RequestListener::RequestListener(std::function<void(const OpenRequest&)> onRequest, std::function<void()> onListening)
    : m_onListening(std::move(onListening)), m_lock(view::windowLock())
{
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    QObject::connect(&m_retry, &QTimer::timeout, &m_retry, [this] { listenIfNobodyDoes(); });
    m_retry.start(patienceMilliseconds);
    listenIfNobodyDoes();
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this, onRequest = std::move(onRequest)] {
        QLocalSocket* socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QLocalSocket::readyRead, socket, [onRequest, socket] {
            QDataStream stream(socket);
            OpenRequest request;
            QString view;
            stream.startTransaction();
            stream >> request.paths >> view >> request.flags;
            request.view = valueNamed(view::viewNames, view).value_or(view::View::Export);
            if (stream.commitTransaction()) {
                socket->disconnectFromServer();
                onRequest(request);
            }
        });
    });
}

} // namespace tile13::preview
