#pragma once

#include "core/view/snapshot.h"

namespace tile13::view {

/// What to draw of a snapshot.
struct FrameRequest {
    QRect area; ///< In map pixels.

    /// A screen shows the backdrop and, in Tiled's view, parallax. A picture of the whole map is at rest.
    bool isScreen = true;
    Halves<bool> halves{true, true};
    bool wraps = false;
    std::int64_t milliseconds = 0;

    // Both from `inColoursOf`.
    const Image* backdrop = nullptr; ///< Instead of the map's own.
    const Image* actor = nullptr;    ///< Drawn between Back and Front.
    QPoint actorAt;
};

/// Indexed in the two engine views, and true colour in Tiled's.
[[nodiscard]] Image drawFrame(const Snapshot& snapshot, const FrameRequest& request);

/// A picture as the snapshot's view would show it: in its palette, or else premultiplied.
[[nodiscard]] Image inColoursOf(const Snapshot& snapshot, const RgbaImage& picture);

/// Where copies of `bounds` must be moved to, to cover `area`. Without wrapping there is only the one.
[[nodiscard]] std::vector<QPoint> copiesCovering(const QRect& bounds, const QRect& area, bool wraps);

/// Back and Front at rest, without the backdrop.
struct BothPictures {
    IndexedImage inDos;
    InkImage inTiled;
};

/// The snapshot has a DOS level and a scene.
[[nodiscard]] BothPictures bothPicturesOf(const Snapshot& snapshot, const QRect& area);

/// The cells of `cells` where the engine's picture is more than one DAC step from Tiled's.
[[nodiscard]] std::vector<Cell> differingCells(const Snapshot& snapshot, const CellRect& cells);

} // namespace tile13::view
