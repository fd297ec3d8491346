#pragma once

#include "core/view/snapshot.h"

#include <QLocalServer>

namespace tile13::preview {

/// What a window is asked to show.
struct OpenRequest {
    QStringList paths; ///< Absolute. A map, or pictures to rip.
    view::View view = view::View::Export;
    SettingWords flags;
};

/// Gives the request to this user's window on this display. False if there is none.
[[nodiscard]] bool handOver(const OpenRequest& request);

/// Takes the requests of later starts of the program, so that previewing again reuses the window.
class RequestListener {
public:
    explicit RequestListener(std::function<void(const OpenRequest&)> onRequest);

private:
    QLocalServer m_server;
};

} // namespace tile13::preview
