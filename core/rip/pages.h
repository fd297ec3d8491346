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
[[nodiscard]] int pageCount(QSize tile, int tiles);

/// Of one image that holds all the tiles in a page's columns.
[[nodiscard]] QSize sheetSize(QSize tile, int tiles);

[[nodiscard]] RgbaImage toRgba(const InkImage& inks);

} // namespace tile13::rip
