#include "core/image/blend.h"

#include <bit>

namespace tile13 {

Cover coverOf(const RgbaImage& image)
{
    int holes = 0;
    int translucent = 0;
    for (const Rgba pixel : image.values()) {
        holes += pixel.a == 0 ? 1 : 0;
        translucent += isTranslucent(pixel) ? 1 : 0;
    }
    if (translucent > 0)
        return Cover::Translucent;
    return holes > 0 ? Cover::Cutout : Cover::Solid;
}

void drawOver(RgbaImage& target, const RgbaImage& source, QPoint at, Cover cover)
{
    switch (cover) {
    case Cover::Solid:
        paste(target, source, at);
        break;
    case Cover::Cutout:
        // Whole words, so that the compiler vectorises it. A premultiplied hole is all zeros.
        combineRows(target, source, at, [](Rgba* to, const Rgba* from, int count) {
            for (int x = 0; x < count; ++x) {
                const auto upper = std::bit_cast<std::uint32_t>(from[x]);
                const auto lower = std::bit_cast<std::uint32_t>(to[x]);
                to[x] = std::bit_cast<Rgba>(upper != 0 ? upper : lower);
            }
        });
        break;
    case Cover::Translucent:
        combineRows(target, source, at,
                    [](Rgba* to, const Rgba* from, int count) { std::transform(from, from + count, to, to, over); });
        break;
    }
}

} // namespace tile13
