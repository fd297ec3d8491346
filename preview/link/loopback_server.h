#pragma once

#include <QJsonObject>
#include <QTcpServer>

class QTcpSocket;

namespace tile13::preview {

/// As much HTTP as Tiled's XMLHttpRequest needs: a JSON object is posted, and answered with one. It listens on the
/// loopback address only, and hears nothing that lacks its secret.
class LoopbackServer : public QObject {
    Q_OBJECT

public:
    LoopbackServer();

    [[nodiscard]] bool listen() { return m_server.listen(QHostAddress::LocalHost); }
    [[nodiscard]] int port() const { return m_server.serverPort(); }
    [[nodiscard]] const QByteArray& secret() const { return m_secret; }

    /// Also closes the connection, which then deletes itself.
    static void answer(QTcpSocket& client, const QJsonObject& json, const char* status = "200 OK");

Q_SIGNALS:
    /// The client waits until it is answered.
    void asked(QTcpSocket* client, const QJsonObject& json);

private:
    void read(QTcpSocket& client);

    QByteArray m_secret;
    QTcpServer m_server;
};

} // namespace tile13::preview
