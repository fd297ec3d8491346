#pragma once

#include "core/view/moved_colours.h"
#include "core/view/tile_use.h"

namespace tile13::view {

/// Cells that advice can point out on the map.
enum class Highlight : std::uint8_t { None, RareTiles, TwinTiles, MovedColours };

/// Something that would ease a limit: work on some cells, or else a setting.
struct Saving {
    QString sentence; ///< With what it would save.
    Highlight highlight = Highlight::None;
    std::optional<Remedy> remedy;
};

/// A limit, with what uses it and what would help.
struct Lesson {
    Share share;
    std::vector<Saving> savings;
};

struct Advice {
    std::vector<Lesson> lessons; ///< One for each share of the budget.
    TileUse tiles;
    MovedColours colours;

    [[nodiscard]] std::span<const Cell> cellsOf(Highlight highlight) const;
};

/// `selection` is what the snapshot was taken of. What a setting would save is measured by building with it.
[[nodiscard]] Advice adviseOn(const Snapshot& snapshot, const Selection& selection, const BuildOptions& options = {});

} // namespace tile13::view
