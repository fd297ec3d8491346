#include "core/image/quantise.h"

#include "core/base/vectorised.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>
#include <optional>
#include <utility>

namespace tile13 {
namespace {

constexpr std::int16_t farthest = 3 * 64 * 64;

/// K-means in which each colour remembers its centre, so that a round costs only as much as has moved.
class Clusters {
public:
    /// Adds `count` centres one by one, each on the colour that is costing the most error.
    Clusters(std::span<const WeightedColour> colours, const Palette& pinned, std::size_t count)
        : m_colours(colours), m_pinned(pinned.size()), m_channels(mapped(colours, &WeightedColour::colour)),
          m_weights(mapped(colours, [](const WeightedColour& one) { return static_cast<float>(one.weight); })),
          m_distances(colours.size(), farthest), m_owners(colours.size()), m_errors(colours.size())
    {
        for (const Rgb6 centre : pinned)
            add(centre);
        for (std::optional<Rgb6> colour; m_centres.size() < m_pinned + count && (colour = worst());)
            add(*colour);
    }

    /// Moves each free centre to the grid point nearest to the mean of its colours. False if none moved.
    bool settle()
    {
        struct Sum {
            double r = 0, g = 0, b = 0, weight = 0;
        };
        std::vector<Sum> sums(m_centres.size());
        for (auto owner = m_owners.begin(); const auto& [colour, weight] : m_colours) {
            Sum& sum = sums[*owner++];
            sum = {sum.r + (colour.r * weight), sum.g + (colour.g * weight), sum.b + (colour.b * weight),
                   sum.weight + weight};
        }
        std::vector<std::size_t> moved;
        for (std::size_t centre = m_pinned; centre < sums.size(); ++centre) {
            const Sum& sum = sums[centre];
            const auto mean = [&](double total) { return static_cast<std::uint8_t>(std::lround(total / sum.weight)); };
            const Rgb6 place =
                sum.weight > 0 ? Rgb6{mean(sum.r), mean(sum.g), mean(sum.b)} : worst().value_or(m_centres[centre]);
            if (std::exchange(m_centres[centre], place) != place)
                moved.push_back(centre);
        }

        // A colour whose centre has moved away may now be nearest to any; the others only to one that moved.
        const NearestColour nearest(m_centres);
        for (std::size_t i = 0; i < m_colours.size(); ++i) {
            const Rgb6 colour = m_colours[i].colour;
            if (squaredDistance(colour, m_centres[m_owners[i]]) > m_distances[i])
                m_owners[i] = static_cast<std::int16_t>(nearest(colour));
            m_distances[i] = static_cast<std::int16_t>(squaredDistance(colour, m_centres[m_owners[i]]));
        }
        for (const std::size_t centre : moved)
            attract(centre);
        return !moved.empty();
    }

    [[nodiscard]] Palette freeCentres() const
    {
        return {m_centres.begin() + static_cast<std::ptrdiff_t>(m_pinned), m_centres.end()};
    }

private:
    void add(Rgb6 centre)
    {
        m_centres.push_back(centre);
        attract(m_centres.size() - 1);
    }

    TILE13_VECTORISED void attract(std::size_t centre)
    {
        const Rgb6 place = m_centres[centre];
        const auto number = static_cast<std::int16_t>(centre);
        for (std::size_t i = 0; i < m_distances.size(); ++i) {
            const std::int16_t distance = m_channels.distance(i, place);
            const std::int16_t before = m_distances[i];
            // With a mask, since GCC makes a branch of a choice.
            const int isNearer = -static_cast<int>(distance < before);
            m_owners[i] = static_cast<std::int16_t>((number & isNearer) | (m_owners[i] & ~isNearer));
            m_distances[i] = std::min(distance, before);
        }
    }

    TILE13_VECTORISED std::optional<Rgb6> worst()
    {
        // Positive floats order as their bits do, and only an integer maximum vectorises.
        std::int32_t most = 0;
        for (std::size_t i = 0; i < m_errors.size(); ++i) {
            m_errors[i] = std::bit_cast<std::int32_t>(m_weights[i] * static_cast<float>(m_distances[i]));
            most = std::max(most, m_errors[i]);
        }
        return most > 0 ? std::optional(m_colours[std::ranges::find(m_errors, most) - m_errors.begin()].colour)
                        : std::nullopt;
    }

    std::span<const WeightedColour> m_colours;
    std::size_t m_pinned;
    ColourChannels m_channels;
    std::vector<float> m_weights;
    std::vector<std::int16_t> m_distances;
    std::vector<std::int16_t> m_owners;
    std::vector<std::int32_t> m_errors;
    Palette m_centres;
};

} // namespace

TILE13_VECTORISED std::size_t NearestColour::operator()(Rgb6 colour) const
{
    // The index rides below the distance, since a loop vectorises only if it keeps one minimum.
    int least = INT_MAX;
    const auto count = static_cast<int>(m_channels.size());
    for (int i = 0; i < count; ++i)
        least = std::min(least, (m_channels.distance(i, colour) * paletteSize) + i);
    return least % paletteSize;
}

Palette quantise(std::span<const WeightedColour> colours, const Palette& pinned, std::size_t count)
{
    constexpr int mostRounds = 16;
    Clusters clusters(colours, pinned, count);
    for (int round = 0; round < mostRounds && clusters.settle();)
        ++round;
    return clusters.freeCentres();
}

} // namespace tile13
