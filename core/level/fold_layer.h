#pragma once

#include "core/base/numbering.h"
#include "core/tiled/map.h"

namespace tile13 {

/// Lays a layer's first cell on cell `at` of `numbers`, and replaces the number under each tile with
/// `next(number, gid)`. Most cells repeat a pair, so that is called only once for each.
template <typename Next>
void foldLayer(SparseRaster<Numbering::Number>& numbers, const tiled::Layer& layer, QPoint at, Next next)
{
    Numbering pairs;
    std::vector<Numbering::Number> results;
    combineRows(numbers, *layer.cells, at, [&](Numbering::Number* to, const tiled::Gid* from, int count) {
        // Empty cells take the same way, since a branch on them would defeat prediction.
        pairs.addEach(
            count, [=](std::size_t i) { return Numbering::pair(to[i], from[i].raw); },
            [=](std::size_t i, Numbering::Number pair) { to[i] = pair; });
        for (const Numbering::Key pair : pairs.keys().subspan(results.size())) {
            const tiled::Gid gid{Numbering::low(pair)};
            results.push_back(gid ? next(Numbering::high(pair), gid) : Numbering::high(pair));
        }
        std::transform(to, to + count, to, [known = results.data()](Numbering::Number pair) { return known[pair]; });
    });
}

} // namespace tile13
