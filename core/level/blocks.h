#pragma once

#include "core/level/level.h"

namespace tile13 {

/// Fills in a level's blocks: from collision shapes if the settings ask, and over those from its blocks layers.
void addBlocks(Level& level);

/// The tile in a cell that has one. Fails where its GID is below every tileset.
[[nodiscard]] tiled::TileRef requireTile(const tiled::Map& map, const tiled::Layer& layer, Cell cell);

} // namespace tile13
