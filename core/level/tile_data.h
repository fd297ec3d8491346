#pragma once

#include "core/level/planes.h"
#include "core/level/tile_bank.h"

namespace tile13 {

/// For each cell of a plane, the number in `bank` of what its tiles tell the game. Where several are stacked, the
/// upper one's class and properties go over the lower one's. Empty where no tile has any.
[[nodiscard]] SparseRaster<TileBank::Number> dataOfCells(const tiled::Map& map, const Plane& plane, TileBank& bank);

} // namespace tile13
