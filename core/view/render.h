#pragma once

#include "core/base/inputs.h"
#include "core/view/frame.h"

namespace tile13::view {

struct RenderOptions {
    std::optional<Cell> camera;  ///< The map's top left if not given.
    std::optional<QPoint> pixel; ///< The same in pixels, from the map's top left.
    std::int64_t milliseconds = 0;
    bool full = false;
    Halves<bool> halves{true, true};
    bool blocks = false;
    bool gids = false;
    int scale = 1;
    bool aspect = false;
};

/// A picture for a file. Overlays are drawn after scaling and, in an indexed picture, in entries that it does not use.
[[nodiscard]] Result<Image> render(const Snapshot& snapshot, const RenderOptions& options);

} // namespace tile13::view
