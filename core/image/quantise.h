#pragma once

#include "core/base/lists.h"
#include "core/image/colour.h"

namespace tile13 {

struct WeightedColour {
    Rgb6 colour;
    double weight = 0;
};

/// Colours held a channel at a time and in 16 bits, so that loops over their distances vectorise.
class ColourChannels {
public:
    explicit ColourChannels(std::span<const Rgb6> colours)
        : m_reds(mapped<Levels>(colours, &Rgb6::r)), m_greens(mapped<Levels>(colours, &Rgb6::g)),
          m_blues(mapped<Levels>(colours, &Rgb6::b))
    {
    }

    [[nodiscard]] std::size_t size() const { return m_reds.size(); }

    /// Squared.
    [[nodiscard]] std::int16_t distance(std::size_t index, Rgb6 colour) const
    {
        const auto r = static_cast<std::int16_t>(m_reds[index] - colour.r);
        const auto g = static_cast<std::int16_t>(m_greens[index] - colour.g);
        const auto b = static_cast<std::int16_t>(m_blues[index] - colour.b);
        return static_cast<std::int16_t>((r * r) + (g * g) + (b * b));
    }

private:
    using Levels = std::vector<std::int16_t>;

    Levels m_reds;
    Levels m_greens;
    Levels m_blues;
};

/// Finds the closest of up to 256 colours. Ties go to the earliest.
class NearestColour {
public:
    explicit NearestColour(std::span<const Rgb6> colours) : m_channels(colours) {}
    [[nodiscard]] std::size_t operator()(Rgb6 colour) const;

private:
    ColourChannels m_channels;
};

/// At most `count` colours to add to `pinned`, chosen to make the weighted squared error of `colours` small.
/// This is k-means with its centres on VGA's 6-bit grid, so that common colours come out exact.
[[nodiscard]] Palette quantise(std::span<const WeightedColour> colours, const Palette& pinned, std::size_t count);

} // namespace tile13
