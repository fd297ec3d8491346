#include "preview/rip/rip_pictures.h"

#include "core/rip/pages.h"
#include "preview/qt_image.h"

namespace tile13::preview {

RipPictures drawRip(const rip::Library& library, std::size_t picture, double progress)
{
    const QSize tile = library.options.tileSize;
    std::vector<bool> seen(library.tiles.size());
    std::fill_n(seen.begin(), library.seeded, true);
    for (const rip::RippedPicture& earlier : std::span(library.pictures).first(picture))
        for (const tiled::Gid gid : earlier.cells.values())
            seen[gid.number() - 1] = true;

    const rip::RippedPicture& ripped = library.pictures[picture];
    RgbaImage original = toRgba(*ripped.source.image);
    InkImage rebuilt(original.size());
    const RgbaImage blackTile(tile, black);
    auto remaining = static_cast<std::int64_t>(progress * static_cast<double>(areaOf(ripped.cells.size())));
    forEachCell(ripped.cells.rect(), [&](Cell cell) {
        if (remaining-- <= 0)
            return;
        const QPoint corner = ripped.corner + pixelOf(cell, tile);
        const int number = ripped.cells[cell].number() - 1;
        paste(rebuilt, library.tileOf(ripped.cells[cell]), corner);
        if (seen[number])
            paste(original, blackTile, corner);
        seen[number] = true;
    });

    // Enough pages to show that there are too many.
    constexpr int mostPages = 8;
    const QSize grid = rip::pageGrid(tile);
    const int count = static_cast<int>(std::min<std::int64_t>(std::ssize(library.tiles), mostPages * areaOf(grid)));
    const QSize size = rip::sheetSize(tile, std::max(count, static_cast<int>(areaOf(grid))));
    const InkImage page =
        packSheet(size, tile, count, [&](int index) { return seen[index] ? library.tiles[index] : InkImage(); });
    return {toQImage({.pixels = std::move(original)}), fromPremultiplied(rip::toRgba(page)),
            fromPremultiplied(rip::toRgba(rebuilt))};
}

} // namespace tile13::preview
