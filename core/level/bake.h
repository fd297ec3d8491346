#pragma once

#include "core/image/tile_table.h"
#include "core/level/colours.h"
#include "core/level/level.h"

namespace tile13 {

inline constexpr TileNumber blankTile = 0;

/// A level's picture, as Tiled draws each half, cut into distinct tiles.
struct Baked {
    TileTable<Ink> tiles;
    Halves<Raster<TileNumber>> cells;
    InkImage backdrop;    ///< Empty where there is none.
    Palette startPalette; ///< The user's, else the one that all the art shares, else empty.
    Census census;
    Problems problems;
};

[[nodiscard]] Baked bake(const Level& level);

} // namespace tile13
