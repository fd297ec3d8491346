#pragma once

#include "core/image/image.h"

#include <QColor>
#include <QImage>

namespace tile13::preview {

[[nodiscard]] inline QColor toQColor(Rgba colour)
{
    return {colour.r, colour.g, colour.b, colour.a};
}

/// A copy, in the format that QPainter draws fastest.
[[nodiscard]] QImage toQImage(const Image& image);
[[nodiscard]] QImage fromPremultiplied(const RgbaImage& pixels);

} // namespace tile13::preview
