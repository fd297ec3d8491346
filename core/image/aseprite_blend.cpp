#include "core/image/aseprite_blend.h"

#include "core/image/blend.h"

namespace tile13::aseprite {
namespace {

/// `value * share / 255`, for a value of either sign.
int part(int value, int share)
{
    const int full = (value * share) + 0x80;
    return (full + (full >> 8)) >> 8;
}

/// `combine(upper, lower)` for each of red, green and blue.
template <typename Combine>
Rgba byChannel(Rgba upper, Rgba lower, std::uint8_t alpha, Combine combine)
{
    const auto level = [&](int a, int b) { return static_cast<std::uint8_t>(std::clamp<int>(combine(a, b), 0, 255)); };
    return {level(upper.r, lower.r), level(upper.g, lower.g), level(upper.b, lower.b), alpha};
}

/// A colour for the modes that take its hue, saturation and luminosity apart, as PDF defines them.
struct Levels {
    std::array<double, 3> values;

    explicit Levels(Rgba colour) : values{colour.r / 255.0, colour.g / 255.0, colour.b / 255.0} {}

    [[nodiscard]] double luminosity() const { return (0.3 * values[0]) + (0.59 * values[1]) + (0.11 * values[2]); }
    [[nodiscard]] double saturation() const { return std::ranges::max(values) - std::ranges::min(values); }

    [[nodiscard]] Levels withSaturation(double wanted) const
    {
        Levels result = *this;
        for (double& value : result.values)
            value = saturation() > 0 ? (value - std::ranges::min(values)) * wanted / saturation() : 0;
        return result;
    }

    /// What would leave the range is drawn towards grey.
    [[nodiscard]] Rgba withLuminosity(double wanted) const
    {
        const double below = luminosity() - std::ranges::min(values);
        const double above = std::ranges::max(values) - luminosity();
        const double spread =
            std::min(below > wanted ? wanted / below : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
        const auto level = [&](double value) {
            return static_cast<std::uint8_t>(255 * std::clamp(wanted + ((value - luminosity()) * spread), 0.0, 1.0));
        };
        return {level(values[0]), level(values[1]), level(values[2]), opaque};
    }
};

/// Of two opaque colours.
Rgba blendOf(Rgba upper, Rgba lower, Mode mode)
{
    using enum BlendMode;
    constexpr std::array sharedWithTiled{Normal,      Multiply,   Screen,    Overlay,   Darken,     Lighten,
                                         ColourDodge, ColourBurn, HardLight, SoftLight, Difference, Exclusion};
    const auto keepingLight = [lower](const Levels& levels) {
        return levels.withLuminosity(Levels(lower).luminosity());
    };
    switch (mode) {
    case Mode::Hue:
        return keepingLight(Levels(upper).withSaturation(Levels(lower).saturation()));
    case Mode::Saturation:
        return keepingLight(Levels(lower).withSaturation(Levels(upper).saturation()));
    case Mode::Colour:
        return keepingLight(Levels(upper));
    case Mode::Luminosity:
        return Levels(lower).withLuminosity(Levels(upper).luminosity());
    case Mode::Add:
        return blended(upper, lower, Add);
    case Mode::Subtract:
        return byChannel(upper, lower, opaque, [](int a, int b) { return b - a; });
    case Mode::Divide:
        return byChannel(upper, lower, opaque, [](int a, int b) { return ((b * 255) + (a / 2)) / std::max(a, 1); });
    default:
        return blended(upper, lower, sharedWithTiled.at(static_cast<std::size_t>(mode)));
    }
}

} // namespace

std::uint8_t combined(std::uint8_t one, std::uint8_t other)
{
    return static_cast<std::uint8_t>(part(one, other));
}

Rgba composited(Rgba upper, Rgba lower, Mode mode, std::uint8_t opacity)
{
    const std::uint8_t alpha = combined(upper.a, opacity);
    if (alpha == 0)
        return lower;
    const auto total = static_cast<std::uint8_t>(alpha + lower.a - combined(alpha, lower.a));
    const auto laid = [&](Rgba colour) {
        return byChannel(colour, lower, total, [&](int a, int b) { return b + ((a - b) * alpha / total); });
    };
    Rgba result = laid(upper);
    if (mode == Mode::Normal || lower.a == 0)
        return result;

    // The mode takes over from Normal as far as there is something below, and again as far as both are there.
    const Rgba blend = laid(blendOf({upper.r, upper.g, upper.b, opaque}, {lower.r, lower.g, lower.b, opaque}, mode));
    for (const int share : {lower.a, combined(lower.a, alpha)})
        result = byChannel(blend, result, total, [share](int a, int b) { return b + part(a - b, share); });
    return result;
}

} // namespace tile13::aseprite
