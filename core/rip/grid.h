#pragma once

#include "core/image/image.h"

namespace tile13::rip {

/// The offset, within one tile, of the grid that cuts `picture` into the fewest distinct tiles.
[[nodiscard]] QPoint findGridOffset(const Image& picture, QSize tile);

} // namespace tile13::rip
