#pragma once

#include "core/view/snapshot.h"

namespace tile13::view {

struct ColourMove {
    Rgb6 from;
    Rgb6 to;
};

/// What fitting a level's art into one palette has done to its picture.
struct MovedColours {
    std::vector<ColourMove> furthest; ///< A few, the longest move first.
    std::vector<Cell> cells;          ///< Those that show one of them.
};

/// Empty unless a problem of the snapshot says that colours have moved. Of a huge map, it samples rows of cells.
[[nodiscard]] MovedColours movedColoursOf(const Snapshot& snapshot, const std::stop_token& stop = {});

[[nodiscard]] constexpr bool movesColours(ProblemKind kind)
{
    return kind == ProblemKind::Quantised || kind == ProblemKind::OffPalette;
}

} // namespace tile13::view
