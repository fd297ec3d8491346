#include "core/level/canvas.h"

namespace tile13 {

void Canvas::clear()
{
    pixels.fill({});
    indices.fill({});
}

void Canvas::draw(const tiled::Sprite& sprite, QPoint at)
{
    drawOver(pixels, sprite.pixels, at, sprite.cover, sprite.mode, sprite.opacity);
    combineRows(indices, sprite.pixels, at, [&sprite](PaletteIndex* to, const Rgba* colours, int count) {
        const std::span<const PaletteIndex> own = sprite.indices.values();
        const std::ptrdiff_t first = colours - sprite.pixels.values().data();
        // A sprite in true colour has no indices, and still hides those under it.
        for (int x = 0; x < count; ++x)
            if (colours[x].a == opaque)
                to[x] = own.empty() ? PaletteIndex::Transparent : own[first + x];
    });
}

} // namespace tile13
