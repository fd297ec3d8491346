#pragma once

#include "core/rip/library.h"

namespace tile13::rip {

/// A library's tiles in one palette.
struct Pages {
    std::vector<IndexedImage> tiles;
    ColourTable table; ///< Entry 0 has alpha 0 where it means transparent.
    Fidelity fidelity;
};

[[nodiscard]] Pages paint(const Library& library);

/// A page is a screen, or one tile where that is larger.
[[nodiscard]] QSize pageSize(QSize tile);
[[nodiscard]] QSize pageGrid(QSize tile);

/// All the tiles in a page's columns, for Tiled. It is in true colour where the palette cannot hold them.
[[nodiscard]] Image wholeSheet(const Library& library, const Pages& pages);

[[nodiscard]] RgbaImage toRgba(const InkImage& inks);

} // namespace tile13::rip
