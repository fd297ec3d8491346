#pragma once

#include "core/base/geometry.h"
#include "preview/link/loopback_server.h"
#include "preview/model/unsaved_copy.h"

#include <QPointer>
#include <QTimer>

#include <memory>

namespace tile13::preview {

/// The window's end of the live link; resources/tiled/tile13.js is the other, and docs/tiled.md has the messages.
/// Tiled always asks, and the window holds each question for as long as it is told to. That gives the script the timer
/// that it lacks, and the window a way to speak at once.
class TiledLink : public QObject {
    Q_OBJECT

public:
    TiledLink();
    ~TiledLink() override;
    Q_DISABLE_COPY_MOVE(TiledLink)

    /// Only one of a desktop's windows may listen. Without a port or a folder, there is just no link.
    void listen();

    [[nodiscard]] bool isConnected() const { return !m_editor.isEmpty(); }

    /// The map in Tiled's active tab, or nothing.
    [[nodiscard]] const QString& activeMap() const { return m_activeMap; }

    /// What stands for the path of a map that has never been saved. There is no such file.
    [[nodiscard]] QString untitledMap() const { return m_folder + "/new/untitled.tmx"; }

    /// Null where that map is as it was saved.
    [[nodiscard]] const std::shared_ptr<const UnsavedCopy>& unsaved() const { return m_unsaved; }

    /// Has Tiled go to the object of an ID or, with 0, to the cell.
    void show(const QString& map, Cell cell, int object);
    void showLayer(const QString& map, int layer);

Q_SIGNALS:
    void changed();

    /// Follows `changed` when the cause was a stroke.
    void painted(tile13::Cell cell);

private:
    void hear(QTcpSocket* client, const QJsonObject& question);
    void adopt(const QJsonObject& news);
    void send(const QJsonObject& errand);
    void deliver();
    void forget();

    std::unique_ptr<LoopbackServer> m_server;
    QString m_folder;
    QString m_editor; ///< Of several Tileds, the one that last had news.
    int m_lastNews = 0;
    QPointer<QTcpSocket> m_waiting;
    QJsonObject m_errand;
    QTimer m_silence;
    QString m_activeMap;
    std::shared_ptr<const UnsavedCopy> m_unsaved;
};

} // namespace tile13::preview
