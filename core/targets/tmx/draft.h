#pragma once

#include "core/targets/tmx/special_tilesets.h"

namespace tile13 {

/// A level with all settled but its palette, which several levels may then share.
struct Draft {
    Level level;
    Baked baked;
    std::optional<Tiling> kept;
    QString reason; ///< Why the GIDs are kept, or why not.
    SpecialTilesets specials;
    Problems problems;
};

[[nodiscard]] Result<Draft> draftExport(Level level);

/// One palette for all of `drafts`, which is the first fixed one if there is any. Warnings go into the drafts.
[[nodiscard]] Colours chooseColours(std::span<Draft* const> drafts);

} // namespace tile13
