#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace tile13 {

struct alignas(4) Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

/// Loops over whole words vectorise, where loops over channels do not. GCC takes a bit_cast apart into channels.
[[nodiscard]] inline std::uint32_t wordOf(const Rgba& colour)
{
    std::uint32_t word = 0;
    std::memcpy(&word, &colour, sizeof word);
    return word;
}

inline void setWord(Rgba& colour, std::uint32_t word)
{
    std::memcpy(static_cast<void*>(&colour), &word, sizeof word);
}

inline constexpr std::uint8_t opaque = 255;
inline constexpr Rgba black{0, 0, 0, opaque};
inline constexpr Rgba white{255, 255, 255, opaque};

/// A colour as VGA's DAC holds it: 0 to 63 a channel.
struct Rgb6 {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    friend constexpr bool operator==(Rgb6, Rgb6) = default;
};

[[nodiscard]] constexpr Rgb6 toRgb6(Rgba colour)
{
    const auto narrow = [](std::uint8_t value) { return static_cast<std::uint8_t>(value >> 2); };
    return {narrow(colour.r), narrow(colour.g), narrow(colour.b)};
}

/// As the screen shows it: 63 becomes 255.
[[nodiscard]] constexpr Rgba toRgba(Rgb6 colour)
{
    const auto widen = [](std::uint8_t value) { return static_cast<std::uint8_t>((value << 2) | (value >> 4)); };
    return {widen(colour.r), widen(colour.g), widen(colour.b), opaque};
}

[[nodiscard]] constexpr int squaredDistance(Rgb6 one, Rgb6 other)
{
    const int r = one.r - other.r;
    const int g = one.g - other.g;
    const int b = one.b - other.b;
    return (r * r) + (g * g) + (b * b);
}

enum class PaletteIndex : std::uint8_t { Transparent = 0 };

[[nodiscard]] constexpr int toInt(PaletteIndex index)
{
    return static_cast<int>(index);
}

[[nodiscard]] constexpr PaletteIndex paletteIndex(std::size_t entry)
{
    return static_cast<PaletteIndex>(entry);
}

inline constexpr int paletteSize = 256;

/// Up to 256 DAC entries.
using Palette = std::vector<Rgb6>;

/// The colours of an indexed picture as its file has them: up to 256, in 8 bits, with alpha.
using ColourTable = std::vector<Rgba>;

} // namespace tile13
