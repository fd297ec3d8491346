#include "core/image/quantise.h"

#include <algorithm>
#include <cmath>

namespace tile13 {
namespace {

constexpr std::int16_t farthest = 3 * 64 * 64;

/// Adds centres one by one, each on the colour that is costing the most error.
void addCentres(std::span<const WeightedColour> colours, Palette& centres, std::size_t total)
{
    if (centres.size() >= total)
        return;
    std::vector<int> distances(colours.size(), farthest);
    const auto approach = [&](Rgb6 centre) {
        for (std::size_t i = 0; i < colours.size(); ++i)
            distances[i] = std::min(distances[i], squaredDistance(colours[i].colour, centre));
    };
    std::ranges::for_each(centres, approach);
    while (centres.size() < total) {
        double worstError = 0;
        Rgb6 worst;
        for (std::size_t i = 0; i < colours.size(); ++i) {
            if (const double error = colours[i].weight * distances[i]; error > worstError) {
                worstError = error;
                worst = colours[i].colour;
            }
        }
        if (worstError == 0)
            return;
        centres.push_back(worst);
        approach(worst);
    }
}

/// Moves each free centre to the grid point nearest to the mean of its colours, and drops those that have none.
Palette recentred(std::span<const WeightedColour> colours, const Palette& centres, std::size_t pinnedCount)
{
    struct Sum {
        double r = 0, g = 0, b = 0, weight = 0;
    };
    std::vector<Sum> sums(centres.size());
    const NearestColour nearest(centres);
    for (const auto& [colour, weight] : colours) {
        Sum& sum = sums[nearest(colour)];
        sum = {sum.r + (colour.r * weight), sum.g + (colour.g * weight), sum.b + (colour.b * weight),
               sum.weight + weight};
    }
    Palette moved(centres.begin(), centres.begin() + static_cast<std::ptrdiff_t>(pinnedCount));
    for (const Sum& sum : std::span(sums).subspan(pinnedCount)) {
        const auto mean = [&](double total) { return static_cast<std::uint8_t>(std::lround(total / sum.weight)); };
        if (sum.weight > 0)
            moved.push_back({mean(sum.r), mean(sum.g), mean(sum.b)});
    }
    return moved;
}

} // namespace

NearestColour::NearestColour(std::span<const Rgb6> colours)
{
    for (const Rgb6 colour : colours) {
        m_reds.push_back(colour.r);
        m_greens.push_back(colour.g);
        m_blues.push_back(colour.b);
    }
}

std::size_t NearestColour::operator()(Rgb6 colour) const
{
    std::array<std::int16_t, paletteSize> distances{};
    std::int16_t least = farthest;
    for (std::size_t i = 0; i < m_reds.size(); ++i) {
        const auto r = static_cast<std::int16_t>(m_reds[i] - colour.r);
        const auto g = static_cast<std::int16_t>(m_greens[i] - colour.g);
        const auto b = static_cast<std::int16_t>(m_blues[i] - colour.b);
        distances[i] = static_cast<std::int16_t>((r * r) + (g * g) + (b * b));
        least = std::min(least, distances[i]);
    }
    return std::ranges::find(distances, least) - distances.begin();
}

Palette quantise(std::span<const WeightedColour> colours, const Palette& pinned, std::size_t count)
{
    constexpr int mostRounds = 16;
    const std::size_t total = pinned.size() + count;
    Palette centres = pinned;
    addCentres(colours, centres, total);
    for (int round = 0; round < mostRounds && centres.size() > pinned.size(); ++round) {
        Palette moved = recentred(colours, centres, pinned.size());
        if (moved == centres)
            break;
        addCentres(colours, moved, total);
        centres = std::move(moved);
    }
    return {centres.begin() + std::ssize(pinned), centres.end()};
}

} // namespace tile13
