#pragma once

#include <QString>

// Where other programs find this user's window on this display.

namespace tile13::view {

/// The socket on which it takes files to open.
[[nodiscard]] QString windowSocket();

/// Held by the one window that listens.
[[nodiscard]] QString windowLock();

/// The file with the port and the secret of its live link. Tiled puts its copies of unsaved maps beside it.
[[nodiscard]] QString linkFile();

/// Removes the link file of a window that has crashed, whose port may be another program's by now.
void dropDeadLink();

} // namespace tile13::view
