#pragma once

#include "core/image/colour.h"

namespace tile13 {

struct WeightedColour {
    Rgb6 colour;
    double weight = 0;
};

/// Finds the closest of up to 256 colours. Ties go to the earliest.
class NearestColour {
public:
    explicit NearestColour(std::span<const Rgb6> colours);
    [[nodiscard]] std::size_t operator()(Rgb6 colour) const;

private:
    // A channel at a time and in 16 bits, so that the search vectorises.
    std::vector<std::int16_t> m_reds;
    std::vector<std::int16_t> m_greens;
    std::vector<std::int16_t> m_blues;
};

/// At most `count` colours to add to `pinned`, chosen to make the weighted squared error of `colours` small.
/// This is k-means with its centres on VGA's 6-bit grid, so that common colours come out exact.
[[nodiscard]] Palette quantise(std::span<const WeightedColour> colours, const Palette& pinned, std::size_t count);

} // namespace tile13
