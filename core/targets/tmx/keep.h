#pragma once

#include "core/targets/tmx/sheets.h"

namespace tile13 {

/// A level merged by the engine's rule, with its own GIDs.
struct Kept {
    Tiling tiling;
    Places changed; ///< Cells where that is not Tiled's picture.
    Problems notes;
};

/// Adds the tiles of the level's tilesets to `baked.tiles`. The problem is the reason why the GIDs cannot be kept.
/// With `onlyIfExact`, a changed picture is such a reason.
[[nodiscard]] Result<Kept> keep(const Level& level, Baked& baked, bool onlyIfExact);

} // namespace tile13
