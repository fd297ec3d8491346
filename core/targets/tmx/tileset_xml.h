#pragma once

#include "core/targets/target.h"
#include "core/targets/tmx/special_tilesets.h"

namespace tile13::tmx {

/// What one section draws from.
struct Tilesets {
    std::span<const Sheet> sheets;
    const TileBank& tiles;
    const SpecialTilesets& specials;
    std::span<const int> objectGids;
};

/// In an order in which the engine sees all that it needs.
[[nodiscard]] std::vector<tiled::Element> tilesetElements(const Level& level, const Tilesets& tilesets,
                                                          const FileNames& names);

} // namespace tile13::tmx
