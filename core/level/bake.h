#pragma once

#include "core/level/land.h"
#include "core/level/palette_needs.h"
#include "core/level/scenery.h"
#include "core/level/tile_bank.h"

namespace tile13 {

struct TileCount {
    TileNumber tile = blankTile;
    std::uint32_t cells = 0;
};

/// Some planes of a level, as Tiled draws them, cut into distinct tiles.
struct Baked {
    TileBank tiles;
    std::vector<SparseRaster<TileNumber>> cells; ///< Of each plane.
    std::vector<std::vector<TileCount>> counts; ///< Of each plane, in order of first appearance. A tile may come again.
    std::vector<TileNumber> placed;             ///< Each tile that is in them, once.
    Land land;
    PaletteNeeds needs;
    Problems problems;
};

/// Tiles are animated if the scenery is, and have their data if the settings say so.
[[nodiscard]] Baked bake(const Level& level, Scenery& scenery, std::span<const Plane> planes);

} // namespace tile13
