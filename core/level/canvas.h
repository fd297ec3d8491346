#pragma once

#include "core/tiled/sprite.h"

namespace tile13 {

/// Premultiplied pixels and, where they are wanted, the source index of the last solid pixel drawn at each.
struct Canvas {
    RgbaImage pixels;
    IndexedImage indices;

    Canvas(QSize size, bool keepsIndices) : pixels(size), indices(keepsIndices ? IndexedImage(size) : IndexedImage()) {}

    void clear();
    void draw(const tiled::Sprite& sprite, QPoint at);
};

} // namespace tile13
