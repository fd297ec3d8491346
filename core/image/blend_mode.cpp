// The separable modes of SVG's compositing, in whole numbers that round as QPainter's do.

#include "core/image/blend.h"

#include <cmath>

namespace tile13 {
namespace {

constexpr int full = 255;

constexpr int over255(int value)
{
    return (value + (value >> 8) + 0x80) >> 8;
}

/// One channel of two premultiplied pixels.
struct Operands {
    int upper;
    int upperAlpha;
    int lower;
    int lowerAlpha;

    [[nodiscard]] Operands swapped() const { return {lower, lowerAlpha, upper, upperAlpha}; }

    // These are in 255ths of a level.
    [[nodiscard]] int uncovered() const { return (upper * (full - lowerAlpha)) + (lower * (full - upperAlpha)); }
    [[nodiscard]] int overlap() const { return upperAlpha * lowerAlpha; }
    [[nodiscard]] int upperInOverlap() const { return upper * lowerAlpha; }
    [[nodiscard]] int lowerInOverlap() const { return lower * upperAlpha; }
};

int hardLight(const Operands& of)
{
    if (2 * of.upper < of.upperAlpha)
        return 2 * of.upper * of.lower;
    return of.overlap() - (2 * (of.lowerAlpha - of.lower) * (of.upperAlpha - of.upper));
}

int dodge(const Operands& of)
{
    if (of.upperInOverlap() + of.lowerInOverlap() > of.overlap())
        return of.overlap();
    return of.upper >= of.upperAlpha ? 0 : full * of.lowerInOverlap() / (full - (full * of.upper / of.upperAlpha));
}

int burn(const Operands& of)
{
    const int excess = of.upperInOverlap() + of.lowerInOverlap() - of.overlap();
    if (excess < 0)
        return 0;
    return of.upper == 0 ? of.lowerInOverlap() : of.upperAlpha * excess / of.upper;
}

int softLight(const Operands& of)
{
    constexpr int square = full * full;
    const int light = (2 * of.upper) - of.upperAlpha;
    const int level = of.lowerAlpha > 0 ? full * of.lower / of.lowerAlpha : 0;
    int room = of.lower * (full - level);
    if (light >= 0 && 4 * of.lower <= of.lowerAlpha)
        room = of.lowerAlpha * (((((16 * level) - (12 * full)) * level) + (3 * square)) * level / square);
    else if (light >= 0)
        room = of.lowerAlpha * (static_cast<int>(std::sqrt(level * full)) - level);
    return (((of.lowerInOverlap() + of.uncovered()) * full) + (light * room)) / square;
}

int channel(const Operands& of, BlendMode mode)
{
    const auto withUncovered = [&](int inOverlap) { return over255(inOverlap + of.uncovered()); };
    switch (mode) {
    case BlendMode::Normal:
        return of.upper + over255(of.lower * (full - of.upperAlpha));
    case BlendMode::Add:
        return of.upper + of.lower;
    case BlendMode::Multiply:
        return withUncovered(of.upper * of.lower);
    case BlendMode::Screen:
        return full - over255((full - of.upper) * (full - of.lower));
    case BlendMode::Overlay:
        return withUncovered(hardLight(of.swapped()));
    case BlendMode::Darken:
        return withUncovered(std::min(of.upperInOverlap(), of.lowerInOverlap()));
    case BlendMode::Lighten:
        return withUncovered(std::max(of.upperInOverlap(), of.lowerInOverlap()));
    case BlendMode::ColourDodge:
        return withUncovered(dodge(of));
    case BlendMode::ColourBurn:
        return withUncovered(burn(of));
    case BlendMode::HardLight:
        return withUncovered(hardLight(of));
    case BlendMode::SoftLight:
        return softLight(of);
    case BlendMode::Difference:
        return of.upper + of.lower - over255(2 * std::min(of.upperInOverlap(), of.lowerInOverlap()));
    case BlendMode::Exclusion:
        return of.upper + of.lower - ((of.upper * of.lower) >> 7);
    }
    return of.upper;
}

} // namespace

Rgba blended(Rgba upper, Rgba lower, BlendMode mode, std::uint8_t opacity)
{
    if (mode == BlendMode::Normal)
        return over(faded(upper, opacity), lower);
    const auto weakened = [opacity](int result, int before) {
        return static_cast<std::uint8_t>(
            over255((std::clamp(result, 0, full) * opacity) + (before * (full - opacity))));
    };
    const auto blend = [&](std::uint8_t Rgba::*level) {
        return weakened(channel({upper.*level, upper.a, lower.*level, lower.a}, mode), lower.*level);
    };
    const int alpha = mode == BlendMode::Add ? upper.a + lower.a : full - over255((full - upper.a) * (full - lower.a));
    return {blend(&Rgba::r), blend(&Rgba::g), blend(&Rgba::b), weakened(alpha, lower.a)};
}

void drawOver(RgbaImage& target, const RgbaImage& source, QPoint at, Cover cover, BlendMode mode, std::uint8_t opacity)
{
    if (mode == BlendMode::Normal && opacity == opaque)
        drawOver(target, source, at, cover);
    else
        combineEach(target, source, at, [=](Rgba upper, Rgba lower) { return blended(upper, lower, mode, opacity); });
}

} // namespace tile13
