#pragma once

#include "core/base/numbering.h"
#include "core/level/ink.h"
#include "core/project/settings.h"

namespace tile13 {

/// How much an ink matters.
struct Usage {
    std::uint64_t shown = 0; ///< Pixels of the map's picture, about which export makes its promise.
    std::uint64_t other = 0; ///< Covered pixels, unplaced tiles, sprites and the backdrop, in hundredths of those.

    [[nodiscard]] double weight() const { return static_cast<double>((100 * shown) + other); }
};

inline constexpr Usage coveredPixel{0, 1};
inline constexpr Usage spritePixel{0, 20};

/// The inks that need a palette entry.
class Census {
public:
    Census() { add(InkImage({1, 1}), {}); }

    void add(const InkImage& image, Usage eachPixel);
    /// A tile that is in so many `cells`, with how many of those have each of its pixels covered.
    void add(const InkImage& tile, std::uint32_t cells, std::span<const std::uint32_t> covered);
    void add(const Census& more);

    /// The inks are numbered from 0, without the transparent one.
    [[nodiscard]] std::size_t size() const { return m_inks.size() - 1; }
    [[nodiscard]] Ink ink(std::size_t number) const { return Ink(Numbering::low(m_inks.keys()[number + 1])); }
    [[nodiscard]] Usage usage(std::size_t number) const { return {m_shown[number + 1], m_other[number + 1]}; }

private:
    friend class Colours;

    template <typename UsageAt>
    void addEach(std::span<const Ink> inks, UsageAt usageAt);

    /// The transparent ink is counted like any other, as number 0, which spares each pixel a branch.
    Numbering m_inks;
    // Apart, or the compiler adds them as one vector, which a run of one ink has to wait for.
    std::vector<std::uint64_t> m_shown;
    std::vector<std::uint64_t> m_other;
};

struct PaletteRules {
    Palette start;        ///< The user's palette, or the one that the art shares, or empty.
    bool isFixed = false; ///< Whether `start` must stay as it is.
    PaletteEntries reserved;
    PaletteEntries cycled; ///< Only art that has these indices gets them, since no other should flicker.
    Rgb6 background;
    bool zeroIsColour = false; ///< For ripping, where entry 0 need not mean transparent.
};

/// How well a palette serves some art.
struct Fidelity {
    int colours = 0;      ///< Distinct in the art.
    int entries = 0;      ///< Of the palette, that it uses.
    int changed = 0;      ///< Colours that have no exact entry.
    double shownPsnr = 0; ///< In dB, or 0 where every shown pixel is exact.
};

/// In dB, for a sum of squared distances in 6 bits over some pixels.
[[nodiscard]] double psnrOf(double squaredError, double pixels);

/// A palette, and the entry that each ink of a census has in it.
class Colours {
public:
    /// Exact where the colours fit. Where they do not, those that are shown are exact if they fit.
    Colours(Census census, const PaletteRules& rules);

    [[nodiscard]] const Palette& palette() const { return m_palette; }
    [[nodiscard]] int available() const { return m_available; }

    /// An ink that is not in the census gets the nearest entry that the art uses.
    [[nodiscard]] IndexedImage apply(const InkImage& image) const;
    [[nodiscard]] Fidelity fidelityFor(const Census& art) const;

private:
    [[nodiscard]] PaletteIndex indexOf(Ink ink) const;
    [[nodiscard]] PaletteIndex nearestTo(Ink ink) const;

    Census m_census;
    Palette m_palette;
    std::vector<PaletteIndex> m_indices{PaletteIndex::Transparent}; ///< By the numbers of `m_census.m_inks`.
    std::vector<PaletteIndex> m_candidates;
    int m_available = 0;
};

} // namespace tile13
