#pragma once

#include "core/image/image.h"

#include <QtEndian>

#include <optional>

namespace tile13 {

/// A pixel on its way to VGA: transparent, or a 6-bit colour together with the index that it had in its source,
/// if any. Two entries of one colour stay apart, since a game may cycle one and not the other.
class Ink {
public:
    constexpr Ink() = default;
    explicit constexpr Ink(std::uint32_t bits) : m_bits(bits) {}

    /// Opaque from alpha 128 up. `colour` has straight alpha.
    [[nodiscard]] static Ink of(const Rgba& colour)
    {
        const std::uint32_t word = qFromLittleEndian(wordOf(colour));
        return Ink((word >> 31) != 0 ? (word & colourBits) | opaqueBit : 0);
    }

    [[nodiscard]] constexpr Ink withIndex(PaletteIndex index) const
    {
        return Ink(m_bits | indexedBit | (static_cast<std::uint32_t>(index) << 24));
    }

    [[nodiscard]] constexpr std::uint32_t bits() const { return m_bits; }
    [[nodiscard]] constexpr Rgb6 colour() const
    {
        const auto channel = [this](int shift) { return static_cast<std::uint8_t>((m_bits >> (shift + 2)) & 63); };
        return {channel(0), channel(8), channel(16)};
    }
    [[nodiscard]] constexpr std::optional<PaletteIndex> index() const
    {
        return (m_bits & indexedBit) != 0 ? std::optional(paletteIndex(m_bits >> 24)) : std::nullopt;
    }

    explicit constexpr operator bool() const { return m_bits != 0; }
    friend constexpr bool operator==(Ink, Ink) = default;

private:
    static constexpr std::uint32_t colourBits = 0xFCFCFC;
    static constexpr std::uint32_t opaqueBit = 1;
    static constexpr std::uint32_t indexedBit = 2;

    std::uint32_t m_bits = 0;
};

using InkImage = Raster<Ink>;

/// Premultiplied pixels as ink. A pixel keeps its entry of `indices` where `palette` has its colour there,
/// unless that is entry 0. Either of those may be empty.
[[nodiscard]] InkImage toInk(const RgbaImage& pixels, const IndexedImage& indices, const Palette& palette);

} // namespace tile13
