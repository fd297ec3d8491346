#pragma once

#include "core/image/blend.h"
#include "core/tiled/map.h"

namespace tile13::tiled {

/// A tile or an image, ready to be drawn: scaled, flipped, tinted, faded and premultiplied.
struct Sprite {
    RgbaImage pixels;
    IndexedImage indices; ///< The same picture in its file's indices. Empty where that is true colour, or recoloured.
    Cover cover = Cover::Solid;
    QPoint offset; ///< From the top left of its cell.
    const ImageFile* picture = nullptr;
    BlendMode mode = BlendMode::Normal;
    std::uint8_t opacity = opaque; ///< To pass to `blended`. In Normal it is in the pixels already, and this is opaque.
};

[[nodiscard]] Sprite makeSprite(const TileSource& source, const Style& style = {});

/// Scaled and flipped to fill `place`, where its offset then is.
[[nodiscard]] Sprite makeSprite(const TileSource& source, const QRectF& place, Flips flips, const Style& style);

/// A tile as it stands in a cell of `cellSize`, showing the picture of `frameId`. Nothing where it has no picture.
[[nodiscard]] std::optional<Sprite> makeTileSprite(TileRef tile, int frameId, Flips flips, QSize cellSize,
                                                   const Style& style = {});

/// The tile that an animated one shows at a time, or the tile itself. Time 0 is Tiled's still picture.
[[nodiscard]] int frameAt(TileRef tile, std::int64_t milliseconds);

} // namespace tile13::tiled
