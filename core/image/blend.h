#pragma once

#include "core/image/image.h"

// Compositing on premultiplied pixels, rounded as QPainter rounds, since Tiled draws with it.

namespace tile13 {

/// `a * b / 255`, rounded.
[[nodiscard]] constexpr std::uint8_t product(unsigned a, unsigned b)
{
    const unsigned full = a * b;
    return static_cast<std::uint8_t>((full + (full >> 8) + 0x80) >> 8);
}

[[nodiscard]] constexpr Rgba faded(Rgba colour, unsigned alpha)
{
    return {product(colour.r, alpha), product(colour.g, alpha), product(colour.b, alpha), product(colour.a, alpha)};
}

[[nodiscard]] constexpr Rgba premultiplied(Rgba colour)
{
    return colour.a == opaque ? colour : faded({colour.r, colour.g, colour.b, opaque}, colour.a);
}

[[nodiscard]] constexpr Rgba unpremultiplied(Rgba colour)
{
    if (colour.a == opaque || colour.a == 0)
        return colour;
    const auto restore = [alpha = colour.a](int value) {
        return static_cast<std::uint8_t>(std::min(255, ((value * 255) + (alpha / 2)) / alpha));
    };
    return {restore(colour.r), restore(colour.g), restore(colour.b), colour.a};
}

[[nodiscard]] constexpr Rgba over(Rgba upper, Rgba lower)
{
    const Rgba rest = faded(lower, opaque - upper.a);
    const auto sum = [](int a, int b) { return static_cast<std::uint8_t>(a + b); };
    return {sum(upper.r, rest.r), sum(upper.g, rest.g), sum(upper.b, rest.b), sum(upper.a, rest.a)};
}

[[nodiscard]] constexpr bool isTranslucent(Rgba colour)
{
    return colour.a != 0 && colour.a != opaque;
}

/// How a picture covers what is under it, which picks the cheapest way to draw it.
enum class Cover : std::uint8_t { Solid, Cutout, Translucent };

[[nodiscard]] Cover coverOf(const RgbaImage& image);

/// Pixels equal to `colourKey` become transparent.
void premultiply(RgbaImage& image, Rgba colourKey = {});

void drawOver(RgbaImage& target, const RgbaImage& source, QPoint at, Cover cover);

enum class BlendMode : std::uint8_t {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};

/// Outside Normal, `opacity` weakens the result and not `upper`. Fading `upper` first would give another picture.
[[nodiscard]] Rgba blended(Rgba upper, Rgba lower, BlendMode mode, std::uint8_t opacity = opaque);

void drawOver(RgbaImage& target, const RgbaImage& source, QPoint at, Cover cover, BlendMode mode,
              std::uint8_t opacity = opaque);

} // namespace tile13
