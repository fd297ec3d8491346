#include "core/rip/seed.h"

#include "core/image/decode.h"
#include "core/rip/pages.h"
#include "core/tiled/document.h"
#include "core/tiled/read_map.h"
#include "core/tiled/read_tileset.h"
#include "core/tiled/read_values.h"

#include <QFileInfo>

namespace tile13::rip {
namespace {

tiled::Element tilesetOfPicture(const QString& path, QSize tileSize)
{
    tiled::Element tileset{.name = "tileset"};
    tileset.set("name", baseNameOf(path)).set("tilewidth", tileSize.width()).set("tileheight", tileSize.height());
    tileset.add({.name = "image"}).set("source", QFileInfo(path).fileName());
    return tileset;
}

/// One more than the highest tile that a <tile>, an animation's frame or a terrain refers to.
int tilesReferredTo(const tiled::Element& element)
{
    const char* attribute = element.name == u"tile" ? "id" : "tileid";
    int count = element.integer(attribute, -1) + 1;
    for (const tiled::Element& child : element.children)
        count = std::max(count, tilesReferredTo(child));
    return count;
}

int tilesPlaced(const tiled::Map& map, const QString& sheet)
{
    int count = 0;
    const auto note = [&](std::optional<tiled::TileRef> tile) {
        const tiled::ImageFile* image = tile && tile->id >= count ? tile->tileset->sheet.get() : nullptr;
        if (image && image->file() && image->file()->path.compare(sheet, Qt::CaseInsensitive) == 0)
            count = tile->id + 1;
    };
    for (const tiled::Layer& layer : map.layers) {
        layer.forEachTile(layer.bounds(), [&](Cell /*cell*/, tiled::Gid gid) { note(map.tileOf(gid)); });
        for (const tiled::Object& object : layer.objects)
            note(object.tile);
    }
    return count;
}

/// In a page's columns, with no margin or spacing.
Image packed(std::span<const Image> tiles, QSize tile)
{
    if (tiles.empty())
        return {};
    const int count = static_cast<int>(tiles.size());
    const QSize size = sheetSize(tile, count);
    if (!tiles.front().isIndexed())
        return {.pixels = packSheet(size, tile, count, [&](int index) { return tiles[index].pixels; })};
    return {packSheet(size, tile, count, [&](int index) { return tiles[index].indices; }), tiles.front().table};
}

void rebaseFiles(tiled::Element& element, const QString& from, const QString& to)
{
    if (element.name == u"property" && element.string("type") == u"file")
        element.set("value", tiled::rebasedReference(element.string("value"), from, to));
    if (element.has("template"))
        element.set("template", tiled::rebasedReference(element.string("template"), from, to));
    for (tiled::Element& child : element.children)
        rebaseFiles(child, from, to);
}

} // namespace

Image Seed::part(const QRect& rect) const
{
    Image image = cropped(sheet, rect);
    for (Rgba& colour : colourKey ? image.colours() : std::span<Rgba>())
        colour.a = colour == colourKey ? 0 : colour.a;
    return image;
}

Result<Seed> readSeed(const QString& path, QSize tileSize, Inputs& inputs, int placed)
{
    return attempt(path, [&] {
        const File file = inputs.read(path);
        Seed seed{.path = file.path,
                  .tileset = isImage(file.bytes) ? tilesetOfPicture(file.path, tileSize) : tiled::parseDocument(file)};
        tiled::requireRoot(seed.tileset, "tileset");
        tiled::Reading reading{inputs, std::make_shared<tiled::Cache>()};
        tiled::References references(file.path, file.path, reading);
        seed.layout = readTileset(seed.tileset, file.path, references);
        if (!seed.layout.sheet)
            fail(ProblemKind::ImageCollection, "tiles can be ripped only into a tileset of one image");
        // Its levels no longer show what they did, and only Tiled can mend them, while it knows the old width.
        if (seed.layout.flaw)
            fail(*seed.layout.flaw);
        seed.sheetFile = orFail(seed.layout.sheet->file());
        seed.sheet = orFail(decodeImage(seed.sheetFile));
        seed.colourKey = tiled::readColour(*seed.tileset.child("image"), "trans");
        const QSize grid = seed.layout.gridOf(seed.sheet.size());
        for (int id = 0; id < areaOf(grid); ++id)
            seed.tiles.push_back(seed.part(seed.layout.rectInSheet(id, grid.width())));

        const tiled::Properties properties = tiled::readProperties(seed.tileset);
        const tiled::Property* count = findProperty(properties, QString(tileCountProperty));
        const int known = std::max({placed, count ? count->value.toInt() : 0, tilesReferredTo(seed.tileset)});
        while (std::ssize(seed.tiles) > known && isBlank(seed.tiles.back()))
            seed.tiles.pop_back();
        return seed;
    });
}

int placedByUser(const QString& sheet, const FileHashes& written)
{
    Inputs inputs;
    const auto cache = std::make_shared<tiled::Cache>();
    int count = 0;
    for (const FolderEntry& entry : inputs.search(QFileInfo(sheet).path(), {".tmx", ".tmj"})) {
        const QString path = pathBeside(sheet, entry.name);
        if (inputs.hashAt(path, false) == written.value(entry.name.toUpper()))
            continue;
        if (const Result<tiled::Map> map = tiled::readMap(path, inputs, cache))
            count = std::max(count, tilesPlaced(*map, sheet));
    }
    return count;
}

bool isBlank(const Image& part)
{
    return std::ranges::all_of(
               part.indices.values(),
               [&](PaletteIndex index) { return index == PaletteIndex{} || part.table[toInt(index)].a == 0; }) &&
           std::ranges::none_of(part.pixels.values(), &Rgba::a);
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
    seed.sheet = packed(seed.tiles, seed.layout.tileSize);
    seed.sheetFile = {.path = seed.sheetFile.path};
    seed.layout = {.tileSize = seed.layout.tileSize};
    seed.colourKey.reset();
    const QStringList kept{"name",           "class",   "tilewidth", "tileheight", "backgroundcolor", "objectalignment",
                           "tilerendersize", "fillmode"};
    std::erase_if(seed.tileset.attributes,
                  [&](const tiled::Attribute& attribute) { return !kept.contains(attribute.name); });
    // With an offset, a level would not be its picture.
    std::erase_if(seed.tileset.children, [](const tiled::Element& child) { return child.name == u"tileoffset"; });
    *std::ranges::find(seed.tileset.children, "image", &tiled::Element::name) = {.name = "image"};
    rebaseFiles(seed.tileset, seed.path, path);
}

} // namespace tile13::rip
