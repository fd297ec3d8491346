#include "core/rip/likeness.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <queue>

#include <numeric>

namespace tile13::rip {
namespace {

/// Gives up past `enough`.
TILE13_VECTORISED std::int64_t distanceBetween(std::span<const std::uint8_t> one, std::span<const std::uint8_t> other,
                                               std::int64_t enough)
{
    constexpr std::size_t stretch = 256;
    std::int64_t distance = 0;
    for (std::size_t start = 0; start < one.size() && distance <= enough; start += stretch) {
        int sum = 0;
        for (std::size_t i = start; i < std::min(start + stretch, one.size()); ++i) {
            const auto difference = static_cast<std::int16_t>(one[i] - other[i]);
            sum += difference * difference;
        }
        distance += sum;
    }
    return distance;
}

TILE13_VECTORISED std::int64_t distanceBetween(std::span<const std::int32_t> one, std::span<const std::int32_t> other)
{
    std::int64_t distance = 0;
    for (std::size_t i = 0; i < one.size(); ++i) {
        const std::int64_t difference = one[i] - other[i];
        distance += difference * difference;
    }
    return distance;
}

} // namespace

LikenessIndex::LikenessIndex(std::span<const InkImage> tiles)
    : m_channels(tiles.size()), m_sketches(tiles.size()), m_tree(tiles.size()), m_axes(tiles.size()),
      m_isRemoved(tiles.size())
{
    const QSize size = tiles.front().size();
    const QSize block(ceilDiv(size.width(), sketchSide), ceilDiv(size.height(), sketchSide));
    m_blockPixels = static_cast<double>(areaOf(block));
    parallelFor(tiles.size(), [&](std::size_t tile) {
        m_channels[tile].resize(4 * areaOf(size));
        auto channel = m_channels[tile].begin();
        forEachCell(tiles[tile].rect(), [&](Cell at) {
            const Ink ink = tiles[tile][at];
            const Rgb6 colour = ink.colour();
            int axis = 4 * ((at.y / block.height() * sketchSide) + (at.x / block.width()));
            for (const std::uint8_t level : {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(ink ? 63 : 0)})
                m_sketches[tile][axis++] += * channel++ = level;
        });
    });
    std::iota(m_tree.begin(), m_tree.end(), 0);
    arrange({.end = m_tree.size()});
}

void LikenessIndex::arrange(Branch branch)
{
    const std::span tiles = std::span(m_tree).subspan(branch.begin, branch.end - branch.begin);
    if (tiles.size() < 2)
        return;
    // The axis along which they are most spread out, judged by their distances from one another in a chain.
    std::array<std::int64_t, sketchValues> spreads{};
    for (std::size_t i = 1; i < tiles.size(); ++i)
        for (int axis = 0; axis < sketchValues; ++axis)
            spreads[axis] += std::abs(m_sketches[tiles[i]][axis] - m_sketches[tiles[i / 2]][axis]);
    const auto axis = static_cast<std::uint8_t>(std::ranges::max_element(spreads) - spreads.begin());

    // A whole order, so that every standard library builds the same tree.
    std::ranges::sort(tiles, {}, [&](TileNumber tile) { return std::pair(m_sketches[tile][axis], tile); });
    m_axes[branch.middle()] = axis;
    arrange({.begin = branch.begin, .end = branch.middle()});
    arrange({.begin = branch.middle() + 1, .end = branch.end});
}

void LikenessIndex::consider(TileNumber tile, TileNumber other, Match& best) const
{
    // Sketches never look further apart than their tiles are.
    if (static_cast<double>(distanceBetween(m_sketches[tile], m_sketches[other])) / m_blockPixels >
        static_cast<double>(best.distance))
        return;
    const std::int64_t distance = distanceBetween(m_channels[tile], m_channels[other], best.distance);
    if (std::pair(distance, other) < std::pair(best.distance, best.tile))
        best = {other, distance};
}

LikenessIndex::Match LikenessIndex::closestTo(TileNumber tile) const
{
    constexpr int mostTries = 256;
    Match best;
    std::priority_queue<Branch, std::vector<Branch>, std::greater<>> branches;
    branches.push({.end = m_tree.size()});
    for (int tries = 0;
         tries < mostTries && !branches.empty() && branches.top().bound <= static_cast<double>(best.distance);) {
        Branch branch = branches.top();
        branches.pop();
        while (branch.begin < branch.end) {
            const std::size_t middle = branch.middle();
            const TileNumber other = m_tree[middle];
            if (other != tile && has(other)) {
                consider(tile, other, best);
                ++tries;
            }
            const double gap = m_sketches[tile][m_axes[middle]] - m_sketches[other][m_axes[middle]];
            Branch farther{std::max(branch.bound, gap * gap / m_blockPixels), branch.begin, branch.end};
            (gap < 0 ? branch : farther).end = middle;
            (gap < 0 ? farther : branch).begin = middle + 1;
            if (farther.begin < farther.end)
                branches.push(farther);
        }
    }
    return best;
}

void LikenessIndex::remove(TileNumber tile)
{
    m_isRemoved[tile] = true;
    // Those that are removed still slow the search, until the tree is built anew.
    if (++m_removedInTree * 4 < m_tree.size())
        return;
    std::erase_if(m_tree, [this](TileNumber known) { return !has(known); });
    m_removedInTree = 0;
    arrange({.end = m_tree.size()});
}

} // namespace tile13::rip
