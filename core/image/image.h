#pragma once

#include "core/base/raster.h"
#include "core/image/colour.h"
#include "core/image/colour_cycle.h"

namespace tile13 {

inline constexpr std::int64_t maxImagePixels = 256'000'000;

using IndexedImage = Raster<PaletteIndex>;
using RgbaImage = Raster<Rgba>;

/// A picture as its file has it: indices with a table that covers them all, or true colour with straight alpha.
struct Image {
    IndexedImage indices;
    ColourTable table;
    RgbaImage pixels;
    std::vector<ColourCycle> cycles; ///< Within the table.

    [[nodiscard]] bool isIndexed() const { return !table.empty(); }
    [[nodiscard]] QSize size() const { return isIndexed() ? indices.size() : pixels.size(); }
    [[nodiscard]] QRect rect() const { return {QPoint(), size()}; }

    /// The table, or else the pixels.
    [[nodiscard]] std::span<Rgba> colours() { return isIndexed() ? std::span(table) : pixels.values(); }
};

/// Extends `table` with black where `indices` go past its end.
[[nodiscard]] Image indexedImage(IndexedImage indices, ColourTable table);

/// `part` lies within the image.
[[nodiscard]] RgbaImage toRgba(const Image& image, const QRect& part);
[[nodiscard]] RgbaImage toRgba(const Image& image);

[[nodiscard]] Image cropped(const Image& image, const QRect& part);
[[nodiscard]] Image resized(Image image, QSize size);

/// Fails unless an image of this size has pixels and is within the limit.
void requireImageSize(std::int64_t width, std::int64_t height);

} // namespace tile13
