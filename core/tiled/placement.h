#pragma once

#include "core/tiled/map.h"

#include <QRectF>

namespace tile13::tiled {

/// Where Tiled draws a tile's picture that is to fill a box: a cell, the tile's own size, or an object.
struct Placement {
    /// `box` has its bottom left corner at the origin.
    Placement(const Tileset& tileset, QSizeF picture, QSizeF box, Flips mirroring = {});

    /// Where a point of the picture ends up.
    [[nodiscard]] QPointF map(QPointF point) const;

    QSizeF natural; ///< The picture's own size.
    Flips flips;
    QRectF rect;
};

/// The same for a tile in a cell, from the cell's top left. `picture` differs from `tile` in an animation.
[[nodiscard]] Placement placeInCell(const Tileset& tileset, QSize tile, QSize picture, QSize cell, Flips flips);

} // namespace tile13::tiled
