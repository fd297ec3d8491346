#pragma once

#include "core/view/snapshot.h"

namespace tile13::view {

/// Some of a level's tiles, and the cells that show them.
struct TileGroup {
    int tiles = 0;
    std::vector<Cell> cells;
};

/// What a level does with the tiles that DOS loads for it. A tile that several sections have counts once.
struct TileUse {
    TileGroup rare;  ///< Shown in a single cell.
    TileGroup twins; ///< A few pixels from one that is used more, and that could take their place.

    std::vector<Share::Part> tilesByLayer; ///< Each tile goes to the layer that is on top where it first shows.
    int colours = 0;                       ///< Palette entries in the placed tiles.
    int backdropColours = 0;               ///< Those that only the backdrop adds.
};

/// The snapshot has a DOS level. Once it is stopped, the result is incomplete.
[[nodiscard]] TileUse tileUseOf(const Snapshot& snapshot, const std::stop_token& stop = {});

} // namespace tile13::view
