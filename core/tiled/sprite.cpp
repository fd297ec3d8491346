#include "core/tiled/sprite.h"

#include "core/tiled/placement.h"

#include <QVarLengthArray>
#include <QtMath>

#include <cmath>

namespace tile13::tiled {
namespace {

/// Tiled multiplies by the tint and then restores the alpha, which leaves translucent pixels paler than they were.
Rgba tinted(Rgba pixel, Rgba tint)
{
    const int paler = opaque - pixel.a;
    const Rgba multiplied{product(tint.r, pixel.r + paler), product(tint.g, pixel.g + paler),
                          product(tint.b, pixel.b + paler), opaque};
    return faded(faded(multiplied, pixel.a), tint.a);
}

/// QPainter holds opacity in 256ths.
std::uint8_t alphaOf(double opacity)
{
    return static_cast<std::uint8_t>((static_cast<unsigned>(opacity * 256) * opaque) >> 8);
}

/// Along one axis, where a picture's pixels go.
struct Span {
    int first = 0;
    QVarLengthArray<int, 64> sources; ///< For each pixel from `first` on, the picture's pixel that it shows.
};

/// A pixel shows what is under its centre; on an edge, the picture's earlier pixel, even if it is mirrored.
/// Along a row QPainter steps in 65,536ths, and what it drops of each step decides the edges after the first.
Span spanOf(double start, double length, int count, bool isMirrored, Qt::Orientation axis)
{
    constexpr double unit = 1.0 / 65'536;
    const auto nearest = [](double value) { return static_cast<int>(std::floor(value + 0.5)); };
    const auto inUnits = [axis](double value) {
        return axis == Qt::Horizontal ? std::trunc(value / unit) * unit : value;
    };
    Span span{nearest(start)};
    span.sources.resize(std::max(1, nearest(start + length) - span.first));
    // A picture of its own size moves whole, however it is mirrored.
    const double firstCentre = length == count ? 0.5 : span.first + 0.5 - start;
    const double step = (isMirrored ? -count : count) / length;
    double along = inUnits((isMirrored ? count : 0) + (firstCentre * step) - unit);
    for (int& source : span.sources) {
        source = static_cast<int>(std::clamp(along, 0.0, count - 1.0));
        along += inUnits(step);
    }
    return span;
}

template <typename Pixel>
Raster<Pixel> sampled(const Raster<Pixel>& picture, const Span& across, const Span& down, bool isTransposed)
{
    if (picture.isEmpty())
        return picture;
    Raster<Pixel> result({static_cast<int>(across.sources.size()), static_cast<int>(down.sources.size())});
    forEachCell(result.rect(), [&](Cell to) {
        const int x = across.sources[to.x];
        const int y = down.sources[to.y];
        result[to] = picture[isTransposed ? Cell{y, x} : Cell{x, y}];
    });
    return result;
}

} // namespace

Sprite makeSprite(const TileSource& source, const Style& style)
{
    Sprite sprite{.pixels = source.picture->pixels(source.rect), .picture = source.picture, .mode = style.blendMode};
    if (style.tint != white)
        for (Rgba& pixel : sprite.pixels.values())
            pixel = tinted(pixel, style.tint);
    if (const std::uint8_t alpha = alphaOf(style.opacity); sprite.mode != BlendMode::Normal)
        sprite.opacity = alpha;
    else if (alpha != opaque)
        for (Rgba& pixel : sprite.pixels.values())
            pixel = faded(pixel, alpha);
    if (const Image& image = source.picture->image(); image.isIndexed() && style.tint == white)
        sprite.indices = cropped(image.indices, source.rect);
    sprite.cover = coverOf(sprite.pixels);
    return sprite;
}

Sprite makeSprite(const TileSource& source, const QRectF& place, Flips flips, const Style& style)
{
    if (place.topLeft().manhattanLength() > maxMapSidePixels)
        fail(ProblemKind::PastLimit, text("a tile of \"{}\" is offset by more than {} pixels", source.picture->name(),
                                          grouped(maxMapSidePixels)));
    requireImageSize(std::max(1, qCeil(place.width())), std::max(1, qCeil(place.height())));
    const QSize size = flips.diagonal ? source.rect.size().transposed() : source.rect.size();
    const Span across = spanOf(place.x(), place.width(), size.width(), flips.horizontal, Qt::Horizontal);
    const Span down = spanOf(place.y(), place.height(), size.height(), flips.vertical, Qt::Vertical);

    Sprite sprite = makeSprite(source, style);
    sprite.offset = {across.first, down.first};
    if (flips.any() || place.size() != size) {
        sprite.pixels = sampled(sprite.pixels, across, down, flips.diagonal);
        sprite.indices = sampled(sprite.indices, across, down, flips.diagonal);
    }
    return sprite;
}

std::optional<Sprite> makeTileSprite(TileRef tile, int frameId, Flips flips, QSize cellSize, const Style& style)
{
    const Tileset& tileset = *tile.tileset;
    const std::optional<TileSource> own = tileset.sourceOf(tile.id);
    const std::optional<TileSource> shown = frameId == tile.id ? own : tileset.sourceOf(frameId);
    if (!own || !shown)
        return std::nullopt;
    return makeSprite(*shown, placeInCell(tileset, own->rect.size(), shown->rect.size(), cellSize, flips).rect, flips,
                      style);
}

int frameAt(TileRef tile, std::int64_t milliseconds)
{
    const Tile* details = tile.tileset->tile(tile.id);
    if (!details || details->animation.empty())
        return tile.id;
    std::int64_t cycle = 0;
    for (const Frame& frame : details->animation)
        cycle += frame.milliseconds;
    std::int64_t remaining = cycle > 0 ? milliseconds % cycle : 0;
    for (const Frame& frame : details->animation) {
        if (remaining < std::max(frame.milliseconds, 1))
            return frame.tileId;
        remaining -= frame.milliseconds;
    }
    return tile.id;
}

} // namespace tile13::tiled
