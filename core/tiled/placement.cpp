#include "core/tiled/placement.h"

namespace tile13::tiled {

Placement::Placement(const Tileset& tileset, QSizeF picture, QSizeF box, Flips mirroring)
    : natural(picture), flips(mirroring)
{
    QSizeF drawn = tileset.keepsAspect ? natural.scaled(box, Qt::KeepAspectRatio) : box;
    // The tileset's offset is scaled with the picture, but never flipped.
    const QPointF shift(tileset.offset.x() * drawn.width() / natural.width(),
                        tileset.offset.y() * drawn.height() / natural.height());
    if (flips.diagonal) {
        box.transpose();
        drawn.transpose();
    }
    rect = {shift + QPointF(box.width() - drawn.width(), -box.height() - drawn.height()) / 2, drawn};
}

QPointF Placement::map(QPointF point) const
{
    const QSizeF from = flips.diagonal ? natural.transposed() : natural;
    const QPointF turned = flips.diagonal ? point.transposed() : point;
    const double x = turned.x() * rect.width() / from.width();
    const double y = turned.y() * rect.height() / from.height();
    return {flips.horizontal ? rect.right() - x : rect.left() + x, flips.vertical ? rect.bottom() - y : rect.top() + y};
}

Placement placeInCell(const Tileset& tileset, QSize tile, QSize picture, QSize cell, Flips flips)
{
    Placement placement(tileset, picture, tileset.scalesToGrid ? cell : tile, flips);
    placement.rect.translate(0, cell.height());
    return placement;
}

} // namespace tile13::tiled
