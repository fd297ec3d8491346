#include "core/level/ink.h"

#include "core/image/blend.h"

namespace tile13 {

InkImage toInk(const RgbaImage& pixels, const IndexedImage& indices, const Palette& palette)
{
    InkImage inks = coverOf(pixels) == Cover::Translucent
                        ? mapped(pixels, [](Rgba pixel) { return Ink::of(unpremultiplied(pixel)); })
                        : mapped(pixels, [](const Rgba& pixel) { return Ink::of(pixel); });
    if (!indices.isEmpty() && !palette.empty()) {
        std::ranges::transform(
            inks.values(), indices.values(), inks.values().begin(), [&](Ink ink, PaletteIndex index) {
                const bool agrees = ink && index != PaletteIndex::Transparent && toInt(index) < std::ssize(palette) &&
                                    palette[toInt(index)] == ink.colour();
                return agrees ? ink.withIndex(index) : ink;
            });
    }
    return inks;
}

} // namespace tile13
