#include "preview/link/loopback_server.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <QTimer>

#include <array>
#include <span>

namespace tile13::preview {
namespace {

constexpr qint64 longestRequest = 16'384;
constexpr int patienceMilliseconds = 10'000;

QByteArray headerOf(const QByteArray& head, const QByteArray& name)
{
    for (const QByteArray& line : head.split('\n'))
        if (line.toLower().startsWith(name + ':'))
            return line.mid(name.size() + 1).trimmed();
    return {};
}

/// Digests are compared, so that the time taken tells nothing of the secret.
bool isSame(const QByteArray& one, const QByteArray& other)
{
    return QCryptographicHash::hash(one, QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(other, QCryptographicHash::Sha256);
}

} // namespace

LoopbackServer::LoopbackServer()
{
    std::array<quint32, 8> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    m_secret = QByteArrayView(std::as_bytes(std::span(random))).toByteArray().toHex();
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* client = m_server.nextPendingConnection()) {
            client->setReadBufferSize(longestRequest);
            connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
            connect(client, &QTcpSocket::readyRead, this, [this, client] { read(*client); });
            QTimer::singleShot(patienceMilliseconds, client, &QObject::deleteLater);
        }
    });
}

void LoopbackServer::read(QTcpSocket& client)
{
    const QByteArray request = client.peek(longestRequest);
    const qsizetype headEnd = request.indexOf("\r\n\r\n");
    const QByteArray head = request.left(headEnd);
    const QByteArray body = request.mid(headEnd + 4);
    const bool isWhole = headEnd >= 0 && body.size() >= headerOf(head, "content-length").toLongLong();
    if (!isWhole && request.size() < longestRequest)
        return;

    disconnect(&client, &QTcpSocket::readyRead, this, nullptr);
    if (!isSame(headerOf(head, "authorization"), "Bearer " + m_secret))
        answer(client, {}, "403 Forbidden");
    else if (const QJsonDocument json = QJsonDocument::fromJson(body); !isWhole || !json.isObject())
        answer(client, {}, "400 Bad Request");
    else
        Q_EMIT asked(&client, json.object());
}

void LoopbackServer::answer(QTcpSocket& client, const QJsonObject& json, const char* status)
{
    if (client.state() != QAbstractSocket::ConnectedState)
        return;
    const QByteArray body = QJsonDocument(json).toJson(QJsonDocument::Compact);
    client.write(QByteArray("HTTP/1.1 ") + status +
                 "\r\nContent-Type: application/json; charset=utf-8\r\nConnection: close\r\nContent-Length: " +
                 QByteArray::number(body.size()) + "\r\n\r\n" + body);
    client.disconnectFromHost();
}

} // namespace tile13::preview
