#pragma once

#include "core/tiled/references.h"

namespace tile13::tiled {

/// A <tileset> that is defined in place, in the file `holder`.
[[nodiscard]] Tileset readTileset(const Element& element, const QString& holder, References& references);

/// Tiled opens a map whatever is wrong with its tilesets, so a tileset's flaw counts only where the map uses it.
/// Fails on such a flaw that is an error, and returns the warnings.
[[nodiscard]] Problems flawsOfTilesets(const Map& map);

} // namespace tile13::tiled
