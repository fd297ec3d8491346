#include "core/engine/draw.h"

#include "core/base/vectorised.h"

#include <cstring>

namespace tile13::engine {
namespace {

/// Some pixels of an image.
struct Source {
    const PaletteIndex* pixels;
    std::ptrdiff_t stride;
    QSize size;
};

/// Copies a strip `Width` pixels wide. With the width fixed, each row is a few vector instructions.
template <std::size_t Width, bool IsSolid>
void putStrip(PaletteIndex* to, std::ptrdiff_t toStride, const PaletteIndex* from, std::ptrdiff_t fromStride, int rows)
{
#pragma GCC unroll 4
    for (int y = 0; y < rows; ++y) {
        std::array<std::uint8_t, Width> upper{};
        std::memcpy(upper.data(), from + (y * fromStride), Width);
        if constexpr (!IsSolid) {
            std::array<std::uint8_t, Width> lower{};
            std::memcpy(lower.data(), to + (y * toStride), Width);
            for (std::size_t x = 0; x < Width; ++x)
                upper[x] |= lower[x] & (upper[x] == 0 ? 0xFF : 0);
        }
        std::memcpy(to + (y * toStride), upper.data(), Width);
    }
}

template <bool IsSolid>
void put(IndexedImage& frame, const Source& source, QPoint at)
{
    const int left = std::max(at.x(), 0);
    const int top = std::max(at.y(), 0);
    const int stride = frame.width();
    const int width = std::min(at.x() + source.size.width(), stride) - left;
    const int rows = std::min(at.y() + source.size.height(), frame.height()) - top;
    if (width <= 0 || rows <= 0)
        return;
    PaletteIndex* const to = &frame.at(left, top);
    const PaletteIndex* const from = source.pixels + ((top - at.y()) * source.stride) + (left - at.x());
    if (width == 16 && rows == 16) { // The usual tile, which is worth unrolling.
        putStrip<16, IsSolid>(to, stride, from, source.stride, 16);
        return;
    }
    int x = 0;
    for (; x + 16 <= width; x += 16)
        putStrip<16, IsSolid>(to + x, stride, from + x, source.stride, rows);
    for (; x + 8 <= width; x += 8)
        putStrip<8, IsSolid>(to + x, stride, from + x, source.stride, rows);
    for (; x < width; ++x)
        putStrip<1, IsSolid>(to + x, stride, from + x, source.stride, rows);
}

/// EGA's black and bright magenta in most palettes, and plainly not art in any.
void putStripes(IndexedImage& frame, const QRect& tile)
{
    constexpr int stripe = 2;
    forEachCell(tile & frame.rect(), [&](Cell pixel) {
        const int diagonal = pixel.x - tile.x() + pixel.y - tile.y();
        frame[pixel] = paletteIndex(std::array{13, 1, 255, 15}[(diagonal / stripe) % 4]);
    });
}

} // namespace

void putImage(IndexedImage& frame, const IndexedImage& image, QPoint at)
{
    put<false>(frame, {image.values().data(), image.width(), image.size()}, at);
}

TILE13_VECTORISED void drawLayer(const TileMap& map, Half half, const CellRect& window, IndexedImage& frame, QPoint at)
{
    const Raster<Gid>& layer = map.layers[half];
    forEachCell(window & layer.rect(), [&](Cell cell) {
        const Gid gid = layer[cell];
        const TileSet* tileSet = gid == Gid::Empty ? nullptr : map.tileSetOf(gid);
        if (!tileSet)
            return;
        // By the tileset's own tile size, not the map's.
        const QPoint corner = at + pixelOf({cell.x - window.x(), cell.y - window.y()}, tileSet->tileSize);
        const TileSet::Tile tile = tileSet->tileOf(gid);
        const Source source{tile.pixels, tile.pixels ? tileSet->image->indices.width() : 0, tileSet->tileSize};
        if (tile.isSolid)
            put<true>(frame, source, corner);
        else if (tile.pixels)
            put<false>(frame, source, corner);
        else
            putStripes(frame, {corner, tileSet->tileSize});
    });
}

CellRect windowAt(const TileMap& map, Cell camera, QSize size)
{
    const QSize tile = map.tileSets.front().tileSize;
    return {camera.x, camera.y, ceilDiv(size.width(), tile.width()), (size.height() / tile.height()) + 1};
}

} // namespace tile13::engine
