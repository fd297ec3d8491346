#pragma once

#include "core/level/bake.h"
#include "core/targets/tmx/sheets.h"

namespace tile13::tmx {

/// A level merged by the engine's rule, with its own GIDs.
struct Kept {
    TileBank tiles;
    Halves<SparseRaster<std::uint32_t>> gids;
    std::vector<Sheet> sheets;
    Places changed; ///< Cells where that is not Tiled's picture.
    Problems notes;
};

/// `baked` has the flat planes. The problem is the reason why the GIDs cannot be kept.
/// With `onlyIfExact`, a changed picture is such a reason.
[[nodiscard]] Result<Kept> keep(const Level& level, const Baked& baked, bool onlyIfExact);

} // namespace tile13::tmx
