#include "core/tiled/sprite.h"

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
unsigned alphaOf(double opacity)
{
    return (static_cast<unsigned>(opacity * 256) * opaque) >> 8;
}

template <typename Change>
void reshape(Sprite& sprite, Change change)
{
    sprite.pixels = change(std::move(sprite.pixels));
    if (!sprite.indices.isEmpty())
        sprite.indices = change(std::move(sprite.indices));
}

} // namespace

Sprite makeSprite(const TileSource& source, const Style& style)
{
    Sprite sprite{.pixels = source.picture->pixels(source.rect), .picture = source.picture};
    if (style.tint != white)
        for (Rgba& pixel : sprite.pixels.values())
            pixel = tinted(pixel, style.tint);
    if (const unsigned alpha = alphaOf(style.opacity); alpha != opaque)
        for (Rgba& pixel : sprite.pixels.values())
            pixel = faded(pixel, alpha);
    if (const Image& image = source.picture->image(); image.isIndexed() && style.tint == white)
        sprite.indices = cropped(image.indices, source.rect);
    sprite.cover = coverOf(sprite.pixels);
    return sprite;
}

std::optional<Sprite> makeTileSprite(TileRef tile, int frameId, Flips flips, QSize cellSize, const Style& style)
{
    const Tileset& tileset = *tile.tileset;
    const std::optional<TileSource> own = tileset.sourceOf(tile.id);
    const std::optional<TileSource> shown = frameId == tile.id ? own : tileset.sourceOf(frameId);
    if (!own || !shown)
        return std::nullopt;

    // The picture is centred in a box, and the box stands on the cell's bottom left corner.
    QSizeF box = tileset.scalesToGrid ? cellSize : own->rect.size();
    const QSizeF natural = shown->rect.size();
    QSizeF drawn = tileset.keepsAspect ? natural.scaled(box, Qt::KeepAspectRatio) : box;
    const QPointF shift(tileset.offset.x() * drawn.width() / natural.width(),
                        tileset.offset.y() * drawn.height() / natural.height());
    if (flips.diagonal) {
        box.transpose();
        drawn.transpose();
    }
    const QPointF corner =
        shift + QPointF((box.width() - drawn.width()) / 2, cellSize.height() - ((box.height() + drawn.height()) / 2));
    if (corner.manhattanLength() > maxMapSidePixels)
        fail(ProblemKind::PastLimit,
             text("the offset of tileset \"{}\" is past {}", tileset.name, grouped(maxMapSidePixels)));
    const QSize size = drawn.toSize().expandedTo({1, 1});
    requireImageSize(size.width(), size.height());

    Sprite sprite = makeSprite(*shown, style);
    sprite.offset = corner.toPoint();
    reshape(sprite, [&](auto raster) { return resized(flipped(std::move(raster), flips), size); });
    return sprite;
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
