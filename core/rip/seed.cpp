#include "core/rip/seed.h"

#include "core/image/blend.h"
#include "core/image/decode.h"
#include "core/level/ink.h"
#include "core/tiled/read_values.h"
#include "core/tiled/references.h"

#include <QFileInfo>

namespace tile13::rip {
namespace {

tiled::Element tilesetOfPicture(const QString& path, QSize tileSize)
{
    tiled::Element tileset{.name = "tileset"};
    tileset.set("name", QFileInfo(path).completeBaseName())
        .set("tilewidth", tileSize.width())
        .set("tileheight", tileSize.height());
    tileset.add({.name = "image"}).set("source", QFileInfo(path).fileName());
    return tileset;
}

/// A PCX page's index 0 is a colour here, as in any picture to rip, so this goes by the file and the colour key alone.
Image sheetOf(const tiled::Element& tileset, const File& file)
{
    Image sheet = orFail(decodeImage(file));
    if (const std::optional<Rgba> key = tiled::readColour(*tileset.child("image"), "trans"))
        for (Rgba& colour : sheet.isIndexed() ? std::span(sheet.table) : sheet.pixels.values())
            colour.a = colour == *key ? 0 : colour.a;
    return sheet;
}

bool isUnused(const Image& tile)
{
    return std::ranges::all_of(
               tile.indices.values(),
               [&](PaletteIndex index) { return index == PaletteIndex{} || tile.table[toInt(index)].a == 0; }) &&
           std::ranges::all_of(tile.pixels.values(), [](Rgba pixel) { return pixel.a == 0; });
}

void rebaseFiles(tiled::Element& element, const QString& from, const QString& to)
{
    if (element.name == u"property" && element.string("type") == u"file")
        element.set("value", rebased(element.string("value"), from, to));
    for (tiled::Element& child : element.children)
        rebaseFiles(child, from, to);
}

} // namespace

Result<Seed> readSeed(const QString& path, QSize tileSize, Inputs& inputs)
{
    return attempt(path, [&] {
        const File file = inputs.read(path);
        Seed seed{.path = file.path,
                  .tileset = isImage(file.bytes) ? tilesetOfPicture(file.path, tileSize) : tiled::parseDocument(file)};
        tiled::requireRoot(seed.tileset, "tileset");
        const tiled::Tileset tileset =
            tiled::References(file.path, inputs, std::make_shared<tiled::Cache>()).tileset(seed.tileset, file.path);
        if (!tileset.sheet)
            fail(ProblemKind::ImageCollection, "tiles can be ripped only into a tileset of one image");
        const File image = orFail(tileset.sheet->file());
        const Image sheet = sheetOf(seed.tileset, image);
        seed.imagePath = image.path;
        seed.tileSize = tileset.tileSize;
        for (int id = 0; const std::optional<tiled::TileSource> source = tileset.sourceOf(id); ++id)
            seed.tiles.push_back(sheet.isIndexed() ? Image{cropped(sheet.indices, source->rect), sheet.table}
                                                   : Image{.pixels = cropped(sheet.pixels, source->rect)});

        // The empty places at the end of a sheet are free, unless they are known to be tiles.
        const tiled::Properties properties = tiled::readProperties(seed.tileset);
        const tiled::Property* count = findProperty(properties, QString(tileCountProperty));
        const int known =
            std::max(count ? count->value.toInt() : 0, tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1);
        while (std::ssize(seed.tiles) > known && isUnused(seed.tiles.back()))
            seed.tiles.pop_back();
        return seed;
    });
}

bool startsWith(const Seed& seed, const Seed& earlier)
{
    const auto inksOf = [](const Image& tile) { return mapped(toRgba(tile), Ink::of); };
    return seed.tiles.size() >= earlier.tiles.size() &&
           std::ranges::equal(std::span(seed.tiles).first(earlier.tiles.size()), earlier.tiles, {}, inksOf, inksOf);
}

void adoptSeed(Seed& seed, const QString& path, bool zeroIsTransparent)
{
    for (Image& tile : seed.tiles)
        if (zeroIsTransparent && tile.isIndexed())
            tile.table.front().a = 0;
    // With an offset, a level would not be its picture.
    std::erase_if(seed.tileset.children, [](const tiled::Element& child) { return child.name == u"tileoffset"; });
    rebaseFiles(seed.tileset, seed.path, path);
}

} // namespace tile13::rip
