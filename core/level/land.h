#pragma once

#include "core/image/tile_table.h"
#include "core/level/level.h"
#include "core/level/planes.h"

namespace tile13 {

/// Some of a level that sections have to cover, from the top left of its bounds.
struct Land {
    CellRect bounds;
    std::vector<Land> parts; ///< Where most of it is empty, those that hold the rest.
};

/// All of a level. Only a vast infinite map has parts. `cells` are those of `planes`.
[[nodiscard]] Land landOf(const Level& level, std::span<const Plane> planes,
                          std::span<const SparseRaster<TileNumber>> cells);

} // namespace tile13
