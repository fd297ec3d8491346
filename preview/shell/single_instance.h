#pragma once

#include "core/view/snapshot.h"

#include <QLocalServer>
#include <QLockFile>
#include <QTimer>

namespace tile13::preview {

/// What a window is asked to show.
struct OpenRequest {
    QStringList paths; ///< Absolute. A map, a game, or pictures to rip.
    view::View view = view::View::Export;
    SettingWords flags;
};

/// Gives the request to this user's window on this display. False if there is none.
[[nodiscard]] bool handOver(const OpenRequest& request);

/// Takes the requests of later starts of the program, so that previewing again reuses the window. Of several windows
/// one listens, and another takes over when that closes.
class RequestListener {
public:
    explicit RequestListener(std::function<void(const OpenRequest&)> onRequest, std::function<void()> onListening = {});

private:
    void listenIfNobodyDoes();

    std::function<void()> m_onListening;
    QLockFile m_lock;
    QLocalServer m_server;
    QTimer m_retry;
};

} // namespace tile13::preview
