#pragma once

#include "core/rip/rip_files.h"
#include "tests/support/dice.h"
#include "tests/support/workspace.h"

#include <QPainter>

namespace tile13::test {

/// A tile of noise that is the same for the same `number`.
[[nodiscard]] inline QImage noise(int number, QSize size = {16, 16})
{
    Dice dice(number);
    QImage tile(size, QImage::Format_ARGB32);
    forEachCell(tile.rect(), [&](Cell at) { tile.setPixel(at.point(), colourOf(dice.between(1, 50))); });
    tile.setPixel(0, 0, colourOf(51 + (number % 200)));
    return tile;
}

[[nodiscard]] inline QImage mosaic(int columns, const QList<QImage>& tiles)
{
    const QSize tile = tiles.first().size();
    QImage picture(columns * tile.width(), static_cast<int>(tiles.size()) / columns * tile.height(),
                   QImage::Format_ARGB32);
    QPainter painter(&picture);
    for (int i = 0; i < tiles.size(); ++i)
        painter.drawImage(i % columns * tile.width(), i / columns * tile.height(), tiles[i]);
    return picture;
}

[[nodiscard]] inline QImage distinctTiles(int count)
{
    QList<QImage> tiles;
    for (int i = 0; i < count; ++i)
        tiles << noise(i);
    return mosaic(1, tiles);
}

class Rip : public Workspace {
protected:
    // NOLINTNEXTLINE(*-nodiscard): some tests look only at the files
    rip::Report rip(const QImage& picture, rip::Request request = {}, const QString& name = "art.png") const
    {
        write(name, picture);
        request.pictures << path(name);
        request.folder = path("out");
        return orFail(rip::ripFiles(request));
    }

    [[nodiscard]] QImage rebuilt(const QString& stem = "ART") const
    {
        return at6Bits(picture(view::View::Tiled, {}, "out/" + stem + ".TMX"));
    }
};

} // namespace tile13::test
