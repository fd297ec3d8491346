#pragma once

#include "core/base/numbering.h"
#include "core/base/sparse_raster.h"

namespace tile13 {

using NumberGrid = SparseRaster<Numbering::Number>;

/// Numbers the distinct ways in which grids of one size fill a cell, in order of first appearance, and calls
/// `visit(first, numbers)` for each strip that any of them stores.
template <typename Visit>
void forEachRunOfColumns(std::span<const NumberGrid* const> grids, Visit visit)
{
    // A pair at a time. The last grid is paired even where it is the only one.
    std::vector<Numbering> pairs(std::max<std::size_t>(grids.size(), 2) - 1);
    std::array<Numbering::Number, NumberGrid::stripLength> numbers{};
    grids.back()->forEachStrip(grids.back()->rect(), {}, [&](Cell first, int length) {
        if (std::ranges::none_of(grids, [first](const NumberGrid* grid) { return grid->stores(first); }))
            return;
        std::span<const Numbering::Number> soFar = grids.back()->runAt(first);
        for (std::size_t grid = 0; grid < pairs.size(); ++grid) {
            pairs[grid].addEach(
                length,
                [soFar, own = grids[grid]->runAt(first)](std::size_t i) { return Numbering::pair(soFar[i], own[i]); },
                [&numbers](std::size_t i, Numbering::Number number) { numbers[i] = number; });
            soFar = std::span(numbers).first(length);
        }
        visit(first, soFar);
    });
}

} // namespace tile13
