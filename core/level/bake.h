#pragma once

#include "core/level/palette_needs.h"
#include "core/level/scenery.h"
#include "core/level/tile_bank.h"

namespace tile13 {

/// Some planes of a level, as Tiled draws them, cut into distinct tiles.
struct Baked {
    TileBank tiles;
    std::vector<Raster<TileNumber>> cells; ///< Of each plane.
    std::vector<TileNumber> placed;        ///< Each tile that is in them, once.
    PaletteNeeds needs;
    Problems problems;
};

/// Tiles are animated if the scenery is, and have their data if the settings say so.
[[nodiscard]] Baked bake(const Level& level, Scenery& scenery, std::span<const Plane> planes);

} // namespace tile13
