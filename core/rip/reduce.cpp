#include "core/rip/reduce.h"

#include "core/base/parallel.h"
#include "core/rip/likeness.h"

#include <queue>

#include <numeric>

namespace tile13::rip {
namespace {

struct Merge {
    double cost = 0;
    TileNumber tile = 0;
    LikenessIndex::Match into;

    friend bool operator>(const Merge& a, const Merge& b)
    {
        return std::tie(a.cost, b.tile) > std::tie(b.cost, a.tile);
    }
};

/// For each tile, the one that stands for it after `count` merges.
std::vector<TileNumber> survivorsOf(const Library& library, std::size_t count)
{
    LikenessIndex index(library.tiles);
    std::vector<std::uint64_t> uses = library.uses();
    const auto mergeOf = [&](TileNumber tile, LikenessIndex::Match into) {
        return Merge{static_cast<double>(into.distance) * static_cast<double>(uses[tile]), tile, into};
    };
    std::vector<Merge> candidates = parallelMap(library.tiles.size() - library.seeded, [&](std::size_t i) {
        const auto tile = static_cast<TileNumber>(library.seeded + i);
        return mergeOf(tile, index.closestTo(tile));
    });

    std::vector<TileNumber> survivors(library.tiles.size());
    std::iota(survivors.begin(), survivors.end(), 0);
    std::priority_queue queue(std::greater<>{}, std::move(candidates));
    while (count > 0) {
        const Merge next = queue.top();
        queue.pop();
        // Earlier merges may have taken its target away, or given it more cells.
        const Merge now = mergeOf(next.tile, index.has(next.into.tile) ? next.into : index.closestTo(next.tile));
        if (now.cost > next.cost) {
            queue.push(now);
        } else {
            index.remove(now.tile);
            survivors[now.tile] = now.into.tile;
            uses[now.into.tile] += uses[now.tile];
            --count;
        }
    }
    // A chain of merges can drift, so a tile whose target has gone too chooses again among those that are left.
    parallelFor(survivors.size(), [&](std::size_t tile) {
        if (!index.has(survivors[tile]))
            survivors[tile] = index.closestTo(static_cast<TileNumber>(tile)).tile;
    });
    return survivors;
}

} // namespace

void reduceToLimit(Library& library)
{
    const std::size_t limit = std::max<std::size_t>(library.options.limit(), library.seeded);
    if (library.tiles.size() <= limit)
        return;
    library.merged = library.tiles.size() - limit;
    const std::vector<TileNumber> survivors = survivorsOf(library, library.merged);

    std::vector<InkImage> kept;
    std::vector<int> newGids(survivors.size());
    for (TileNumber tile = 0; tile < survivors.size(); ++tile) {
        if (survivors[tile] == tile) {
            kept.push_back(std::move(library.tiles[tile]));
            newGids[tile] = static_cast<int>(kept.size());
        }
    }
    library.tiles = std::move(kept);
    for (RippedPicture& picture : library.pictures)
        for (tiled::Gid& gid : picture.cells.values())
            gid = tiled::Gid::of(newGids[survivors[gid.number() - 1]], gid.flips());
}

} // namespace tile13::rip
