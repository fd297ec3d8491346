#pragma once

#include "core/image/tile_table.h"
#include "core/level/level.h"
#include "core/level/planes.h"

namespace tile13 {

/// The rectangles that a level's sections have to cover, from the top left of its bounds. That is all of it, unless it
/// is a vast infinite map that is mostly empty. `cells` are those of `planes`.
[[nodiscard]] std::vector<CellRect> landsOf(const Level& level, std::span<const Plane> planes,
                                            std::span<const SparseRaster<TileNumber>> cells);

} // namespace tile13
