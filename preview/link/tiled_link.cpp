#include "preview/link/tiled_link.h"

#include "core/base/files.h"
#include "core/view/rendezvous.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpSocket>

namespace tile13::preview {
namespace {

constexpr int longestWaitMilliseconds = 2'000;
constexpr int silenceMilliseconds = 15'000;

/// Copies are moved here from beside the link file, so that Tiled's comings and goings do not wake the watcher. It is
/// as deep as that folder, since the paths in a copy are relative.
constexpr const char* keptFolder = "kept";

} // namespace

TiledLink::TiledLink()
{
    m_silence.setSingleShot(true);
    m_silence.setInterval(silenceMilliseconds);
    connect(&m_silence, &QTimer::timeout, this, &TiledLink::forget);
}

TiledLink::~TiledLink()
{
    if (m_waiting)
        m_waiting->disconnect(this);
    if (!m_folder.isEmpty())
        QDir(m_folder).removeRecursively();
}

void TiledLink::listen()
{
    const QString inbox = QFileInfo(view::linkFile()).path();
    const QString folder = QFileInfo(inbox).path();
    QDir(folder).removeRecursively(); // What a window that crashed has left.
    m_server = std::make_unique<LoopbackServer>();
    if (!QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return;
    m_folder = folder;
    if (!QDir().mkdir(inbox) || !QDir(folder).mkdir(keptFolder) || !m_server->listen())
        return;
    connect(m_server.get(), &LoopbackServer::asked, this, &TiledLink::hear);
    const QJsonObject address{{"port", m_server->port()}, {"secret", QString::fromLatin1(m_server->secret())}};
    if (replaceFile(view::linkFile(), QJsonDocument(address).toJson()))
        QFile::setPermissions(view::linkFile(), QFile::ReadOwner | QFile::WriteOwner);
}

void TiledLink::hear(QTcpSocket* client, const QJsonObject& question)
{
    const QString editor = question["editor"].toString();
    const QJsonObject news = question["news"].toObject();
    const bool isNews = !news.isEmpty() && (editor != m_editor || news["number"].toInt() > m_lastNews);
    if (isNews)
        m_editor = editor;
    // A Tiled that the window does not follow is asked for news when the window has none.
    const QJsonObject idle{{"wantsNews", !isConnected()}};
    QTimer::singleShot(std::clamp(question["wait"].toInt(), 0, longestWaitMilliseconds), Qt::PreciseTimer, client,
                       [this, client, idle] {
                           client->disconnect(this);
                           LoopbackServer::answer(*client, idle);
                       });
    if (editor != m_editor)
        return;
    if (m_waiting)
        m_waiting->disconnect(this);
    m_waiting = client;
    connect(client, &QTcpSocket::disconnected, this, &TiledLink::forget);
    m_silence.start();
    deliver();
    if (isNews)
        adopt(news);
}

void TiledLink::adopt(const QJsonObject& news)
{
    static const QRegularExpression copyName(R"(\A[\w-]+\.tmx\z)");
    m_lastNews = news["number"].toInt();
    const QString map = news["map"].toString();
    const QString copy = news["copy"].toString();
    const QString kept = text("{}/{}/{}", m_folder, keptFolder, copy);
    const bool hasCopy = copyName.match(copy).hasMatch() && QFile::rename(pathBeside(view::linkFile(), copy), kept);
    if (QDir::isAbsolutePath(map))
        m_activeMap = absolutePath(map);
    else
        m_activeMap = hasCopy ? untitledMap() : QString();
    m_unsaved = hasCopy ? std::make_shared<const UnsavedCopy>(m_activeMap, kept) : nullptr;
    Q_EMIT changed();
    constexpr int furthestCell = 1 << 20;
    const auto coordinate = [](const QJsonValue& value) {
        return std::clamp(value.toInt(), -int{furthestCell}, int{furthestCell});
    };
    if (const QJsonArray brush = news["brush"].toArray(); brush.size() == 2)
        Q_EMIT painted({coordinate(brush[0]), coordinate(brush[1])});
}

void TiledLink::show(const QString& map, Cell cell, int object)
{
    send({{"map", map}, {"cell", QJsonArray{cell.x, cell.y}}, {"object", object}});
}

void TiledLink::showLayer(const QString& map, int layer)
{
    send({{"map", map}, {"layer", layer}});
}

void TiledLink::send(const QJsonObject& errand)
{
    if (!isConnected())
        return;
    m_errand = errand;
    deliver();
}

/// Between two questions, an errand waits for the next.
void TiledLink::deliver()
{
    if (m_errand.isEmpty() || !m_waiting || m_waiting->state() != QAbstractSocket::ConnectedState)
        return;
    m_waiting->disconnect(this);
    LoopbackServer::answer(*m_waiting, {{"show", std::exchange(m_errand, {})}});
}

void TiledLink::forget()
{
    m_silence.stop();
    m_editor.clear();
    m_activeMap.clear();
    m_errand = {};
    m_unsaved = nullptr;
    Q_EMIT changed();
}

} // namespace tile13::preview
