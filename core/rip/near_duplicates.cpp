#include "core/rip/near_duplicates.h"

#include "core/base/parallel.h"

#include <bit>
#include <numeric>

namespace tile13::rip {
namespace {

/// Gives up at `enough`.
int differingPixels(const InkImage& one, const InkImage& other, int enough)
{
    int count = 0;
    for (int y = 0; y < one.height() && count < enough; ++y)
        count = std::inner_product(one.row(y).begin(), one.row(y).end(), other.row(y).begin(), count, std::plus{},
                                   std::not_equal_to{});
    return count;
}

/// Deals each tile's pixels into parts, and groups the tiles that have a part in common. Two tiles that differ in
/// n pixels are together in one of any n + 1 of their groups, so only a tile's smallest groups need be searched.
class PartIndex {
public:
    PartIndex(std::span<const InkImage> tiles, std::size_t parts) : m_parts(parts)
    {
        Numbering groups;
        m_groupsOfTiles.reserve(tiles.size() * parts);
        for (const InkImage& tile : tiles)
            for (std::size_t part = 0; part < parts; ++part)
                m_groupsOfTiles.push_back(groups.add(hashOfPart(tile.values(), part)));

        m_starts.resize(groups.size() + 1);
        for (const Numbering::Number group : m_groupsOfTiles)
            ++m_starts[group];
        std::inclusive_scan(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_members.resize(m_groupsOfTiles.size());
        for (std::size_t i = m_groupsOfTiles.size(); i-- > 0;)
            m_members[--m_starts[m_groupsOfTiles[i]]] = static_cast<TileNumber>(i / parts);
    }

    /// For each part of `tile`, the earlier tiles that have it, in order. The shortest lists come first.
    [[nodiscard]] std::vector<std::span<const TileNumber>> earlierSharers(TileNumber tile) const
    {
        std::vector<std::span<const TileNumber>> lists;
        lists.reserve(m_parts);
        for (const Numbering::Number group : groupsOf(tile)) {
            const auto members = std::span(m_members).subspan(m_starts[group], m_starts[group + 1] - m_starts[group]);
            lists.emplace_back(members.begin(), std::ranges::lower_bound(members, tile));
        }
        std::ranges::sort(lists, {}, &std::span<const TileNumber>::size);
        return lists;
    }

    /// No more than the pixels that differ, and far quicker to count.
    [[nodiscard]] int differingParts(TileNumber one, TileNumber other) const
    {
        return std::inner_product(groupsOf(one).begin(), groupsOf(one).end(), groupsOf(other).begin(), 0, std::plus{},
                                  std::not_equal_to{});
    }

private:
    [[nodiscard]] std::span<const Numbering::Number> groupsOf(TileNumber tile) const
    {
        return std::span(m_groupsOfTiles).subspan(tile * m_parts, m_parts);
    }

    [[nodiscard]] Numbering::Key hashOfPart(std::span<const Ink> pixels, std::size_t part) const
    {
        Numbering::Key hash = part;
        for (std::size_t at = part; at < pixels.size(); at += m_parts)
            hash = (std::rotl(hash, 32) ^ pixels[at].bits()) * 0x9E3779B97F4A7C15;
        return hash;
    }

    std::size_t m_parts;
    std::vector<Numbering::Number> m_groupsOfTiles; ///< `m_parts` for each tile.
    std::vector<std::size_t> m_starts;              ///< Of each group, in `m_members`.
    std::vector<TileNumber> m_members;
};

/// Of those equally close, the earliest. `tooMany` pixels mean that there is none.
NearDuplicate closestEarlier(std::span<const InkImage> tiles, const PartIndex& index, TileNumber tile, int tooMany)
{
    NearDuplicate best{tile, 0, tooMany};
    const auto beats = [&](int pixels, TileNumber other) {
        return std::pair(pixels, other) < std::pair(best.pixels, best.original);
    };
    // A tile that was in none of the lists so far differs in at least as many pixels as there were lists.
    for (int searched = 0; const std::span<const TileNumber> list : index.earlierSharers(tile)) {
        for (const TileNumber other : list) {
            if (!beats(searched, other))
                break;
            if (!beats(index.differingParts(tile, other), other))
                continue;
            if (const int pixels = differingPixels(tiles[tile], tiles[other], best.pixels + 1); beats(pixels, other))
                best = {tile, other, pixels};
        }
        ++searched;
    }
    return best;
}

} // namespace

std::vector<NearDuplicate> findNearDuplicates(const Library& library)
{
    const int tooMany = std::max(1, static_cast<int>(areaOf(library.options.tileSize) / 32)) + 1;
    // Twice as many parts as are needed leave a choice. An odd number keeps a part from being whole columns.
    const PartIndex index(library.tiles, (2 * tooMany) + 1);
    std::vector<NearDuplicate> found = parallelMap(library.tiles.size(), [&](std::size_t tile) {
        return closestEarlier(library.tiles, index, static_cast<TileNumber>(tile), tooMany);
    });
    std::erase_if(found, [tooMany](const NearDuplicate& pair) { return pair.pixels == tooMany; });
    return found;
}

} // namespace tile13::rip
