#include "core/rip/pages.h"

#include "core/base/game.h"
#include "core/image/palette.h"

namespace tile13::rip {

Pages paint(const Library& library)
{
    const std::vector<std::uint64_t> uses = library.uses();
    Census census;
    bool hasHoles = library.options.zeroIsTransparent;
    for (std::size_t tile = 0; tile < uses.size(); ++tile) {
        // A seeded tile that these pictures lack is shown by other levels.
        census.add(library.tiles[tile], {.shown = std::max<std::uint64_t>(uses[tile], 1)});
        hasHoles = hasHoles || std::ranges::count(library.tiles[tile].values(), Ink()) > 0;
    }

    const Palette start = toPalette(library.table);
    const bool zeroIsColour = !hasHoles && (library.keepsIndices || census.size() == paletteSize);
    const Colours colours(
        census, {.start = start, .background = start.empty() ? Rgb6{} : start.front(), .zeroIsColour = zeroIsColour});

    Pages pages{.table = toColourTable(colours.palette()), .fidelity = colours.fidelityFor(census)};
    // An entry that has not changed keeps all eight of its bits.
    for (std::size_t entry = 0; entry < start.size(); ++entry)
        if (const Rgba own = library.table[entry]; start[entry] == colours.palette()[entry])
            pages.table[entry] = {own.r, own.g, own.b, opaque};
    pages.table.front().a = zeroIsColour ? opaque : 0;
    pages.tiles = mapped(library.tiles, [&](const InkImage& tile) { return colours.apply(tile); });
    return pages;
}

QSize pageSize(QSize tile)
{
    return screenSize.expandedTo(tile);
}

QSize pageGrid(QSize tile)
{
    return {pageSize(tile).width() / tile.width(), pageSize(tile).height() / tile.height()};
}

int pageCount(QSize tile, int tiles)
{
    return ceilDiv(tiles, static_cast<int>(areaOf(pageGrid(tile))));
}

QSize sheetSize(QSize tile, int tiles)
{
    const int columns = pageGrid(tile).width();
    return {columns * tile.width(), ceilDiv(tiles, columns) * tile.height()};
}

RgbaImage toRgba(const InkImage& inks)
{
    return mapped(inks, [](Ink ink) { return ink ? tile13::toRgba(ink.colour()) : Rgba{}; });
}

} // namespace tile13::rip
