#pragma once

#include "core/view/snapshot.h"

namespace tile13::view {

/// `area` of the map at rest, shrunk to `size`. Only the rows that it samples are drawn, so it costs little for any
/// size of map. The snapshot has a picture.
[[nodiscard]] RgbaImage sampleOf(const Snapshot& snapshot, const QRect& area, QSize size);

/// The whole map within `largest`. Empty where there is no picture.
[[nodiscard]] RgbaImage overviewOf(const Snapshot& snapshot, QSize largest);

/// The map pixel to open a level on: its player, or else the first screen of its `overview` that is rich in art.
[[nodiscard]] QPoint openingOf(const Snapshot& snapshot, const RgbaImage& overview);

} // namespace tile13::view
