#include "core/image/blend.h"

#include "core/base/vectorised.h"

#include <bit>

namespace tile13 {

namespace {

constexpr auto alphaBits = std::bit_cast<std::uint32_t>(black);

} // namespace

TILE13_VECTORISED Cover coverOf(const RgbaImage& image)
{
    std::uint32_t missing = 0;
    std::uint32_t partial = 0;
    for (const Rgba& pixel : image.values()) {
        const std::uint32_t alpha = wordOf(pixel) & alphaBits;
        missing |= alpha ^ alphaBits;
        partial |= alpha & -static_cast<std::uint32_t>(alpha != alphaBits);
    }
    if (partial != 0)
        return Cover::Translucent;
    return missing != 0 ? Cover::Cutout : Cover::Solid;
}

TILE13_VECTORISED void premultiply(RgbaImage& image, Rgba colourKey)
{
    const std::uint32_t key = wordOf(colourKey);
    for (Rgba& pixel : image.values()) {
        const std::uint32_t word = wordOf(pixel);
        const std::uint32_t shown = (word & alphaBits) != 0 ? word : 0;
        setWord(pixel, shown != key ? shown : 0);
    }
    if (coverOf(image) == Cover::Translucent)
        std::ranges::transform(image.values(), image.values().begin(), premultiplied);
}

TILE13_VECTORISED void drawOver(RgbaImage& target, const RgbaImage& source, QPoint at, Cover cover)
{
    if (cover == Cover::Solid)
        paste(target, source, at);
    else if (cover == Cover::Translucent)
        combineEach(target, source, at, [](Rgba upper, Rgba lower) { return over(upper, lower); });
    else // A premultiplied hole is all zeros.
        combineRows(target, source, at, [](Rgba* to, const Rgba* from, int count) {
            for (int x = 0; x < count; ++x) {
                const auto upper = wordOf(from[x]);
                const auto lower = wordOf(to[x]);
                setWord(to[x], upper != 0 ? upper : lower);
            }
        });
}

} // namespace tile13
