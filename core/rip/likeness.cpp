#include "core/rip/likeness.h"

#include "core/base/parallel.h"

#include <queue>

#include <numeric>

namespace tile13::rip {
namespace {

/// A tile as bytes whose squared differences add up to its error. Transparency counts as a fourth channel.
struct Sample {
    std::vector<std::uint8_t> channels;
    std::array<double, 4> sums{};

    explicit Sample(const InkImage& tile)
    {
        for (const Ink ink : tile.values()) {
            const Rgb6 colour = ink.colour();
            channels.insert(channels.end(), {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(ink ? 63 : 0)});
        }
        for (std::size_t i = 0; i < channels.size(); ++i)
            sums[i % 4] += channels[i];
    }

    /// The distance is at least this, which rules out most candidates unseen.
    [[nodiscard]] double boundTo(const Sample& other) const
    {
        const auto square = [](double a, double b) { return (a - b) * (a - b); };
        return 4 * std::inner_product(sums.begin(), sums.end(), other.sums.begin(), 0.0, std::plus{}, square) /
               static_cast<double>(channels.size());
    }

    /// Gives up at `enough`.
    [[nodiscard]] double distanceTo(const Sample& other, double enough) const
    {
        constexpr std::size_t stretch = 256;
        double distance = 0;
        for (std::size_t start = 0; start < channels.size() && distance < enough; start += stretch) {
            int sum = 0;
            for (std::size_t i = start; i < std::min(start + stretch, channels.size()); ++i) {
                const auto difference = static_cast<std::int16_t>(channels[i] - other.channels[i]);
                sum += difference * difference;
            }
            distance += sum;
        }
        return distance;
    }
};

struct Merge {
    double cost = 0;
    TileNumber tile = 0;
    TileNumber into = 0;
    double distance = 0;

    friend bool operator>(const Merge& a, const Merge& b)
    {
        return std::tie(a.cost, b.tile) > std::tie(b.cost, a.tile);
    }
};

class Reducer {
public:
    explicit Reducer(const Library& library) : m_uses(library.tiles.size()), m_into(library.tiles.size())
    {
        for (const InkImage& tile : library.tiles)
            m_samples.emplace_back(tile);
        for (const RippedPicture& picture : library.pictures)
            for (const tiled::Gid gid : picture.cells.values())
                ++m_uses[gid.number() - 1];
        std::iota(m_into.begin(), m_into.end(), 0);
    }

    /// For each tile, the one that stands for it after `count` merges.
    std::vector<TileNumber> merge(std::size_t count, std::size_t seeded) &&
    {
        std::vector<Merge> candidates(m_samples.size() - seeded);
        parallelFor(candidates.size(),
                    [&](std::size_t i) { candidates[i] = cheapestFor(static_cast<TileNumber>(seeded + i)); });
        std::priority_queue queue(std::greater<>{}, std::move(candidates));
        while (count > 0) {
            Merge next = queue.top();
            queue.pop();
            // Earlier merges may have taken its target away, or given it more cells.
            if (const double cost = next.distance * m_uses[next.tile]; m_into[next.into] != next.into) {
                queue.push(cheapestFor(next.tile));
            } else if (cost > next.cost) {
                next.cost = cost;
                queue.push(next);
            } else {
                m_into[next.tile] = next.into;
                m_uses[next.into] += m_uses[next.tile];
                --count;
            }
        }
        // A chain of merges can drift, so each lost tile chooses again among those that are left.
        std::vector<TileNumber> survivors = m_into;
        parallelFor(survivors.size(), [&](std::size_t tile) {
            if (m_into[tile] != tile)
                survivors[tile] = cheapestFor(static_cast<TileNumber>(tile)).into;
        });
        return survivors;
    }

private:
    [[nodiscard]] Merge cheapestFor(TileNumber tile) const
    {
        Merge best{.tile = tile, .distance = std::numeric_limits<double>::max()};
        for (TileNumber other = 0; other < m_samples.size(); ++other) {
            if (other == tile || m_into[other] != other || m_samples[tile].boundTo(m_samples[other]) >= best.distance)
                continue;
            if (const double distance = m_samples[tile].distanceTo(m_samples[other], best.distance);
                distance < best.distance)
                best = {distance * m_uses[tile], tile, other, distance};
        }
        return best;
    }

    std::vector<Sample> m_samples;
    std::vector<double> m_uses;
    std::vector<TileNumber> m_into;
};

/// Gives up at `enough`.
int differingPixels(const InkImage& one, const InkImage& other, int enough)
{
    int count = 0;
    for (int y = 0; y < one.height() && count < enough; ++y)
        count = std::inner_product(one.row(y).begin(), one.row(y).end(), other.row(y).begin(), count, std::plus{},
                                   std::not_equal_to{});
    return count;
}

} // namespace

std::vector<NearDuplicate> findNearDuplicates(const Library& library)
{
    const int tooMany = std::max(1, static_cast<int>(areaOf(library.options.tileSize) / 32)) + 1;
    std::vector<NearDuplicate> found(library.tiles.size());
    parallelFor(found.size(), [&](std::size_t tile) {
        NearDuplicate& best = found[tile] = {static_cast<TileNumber>(tile), 0, tooMany};
        for (TileNumber earlier = 0; earlier < tile; ++earlier)
            if (const int pixels = differingPixels(library.tiles[tile], library.tiles[earlier], best.pixels);
                pixels < best.pixels)
                best = {best.tile, earlier, pixels};
    });
    std::erase_if(found, [tooMany](const NearDuplicate& pair) { return pair.pixels == tooMany; });
    return found;
}

void reduceToLimit(Library& library)
{
    const std::size_t limit = std::max<std::size_t>(library.options.maxTiles, library.seeded);
    if (library.tiles.size() <= limit)
        return;
    library.merged = library.tiles.size() - limit;
    const std::vector<TileNumber> survivors = Reducer(library).merge(library.merged, library.seeded);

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
