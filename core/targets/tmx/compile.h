#pragma once

#include "core/targets/target.h"
#include "core/targets/tmx/special_tilesets.h"

namespace tile13::tmx {

/// A level's cells and tiles, as yet in no palette.
struct Layout {
    TileBank tiles;
    std::vector<TileNumber> used;              ///< Those of the sheets.
    Halves<SparseRaster<std::uint32_t>> cells; ///< Kept GIDs, or else the numbers of baked tiles.
    std::vector<TileCount> counts;             ///< Of baked tiles, as `Baked` has them, from Back to Front.
    std::vector<Sheet> kept;                   ///< Empty where the tiles are baked.
    Land land;
    QString reason; ///< Why they are kept, or why not.
    SpecialTilesets specials;
    Problems problems; ///< Of keeping the GIDs.

    [[nodiscard]] bool isKept() const { return !kept.empty(); }
};

[[nodiscard]] Compiled compile(const Level& level, const Layout& layout, const Colours& colours,
                               const FileNames& names);

} // namespace tile13::tmx
