#include "core/targets/tmx/tileset_xml.h"

#include "core/level/doors.h"
#include "core/targets/tmx/object_xml.h"
#include "core/tiled/write_map.h"

namespace tile13::tmx {
namespace {

using tiled::Element;

Element tileElement(int id, const QString& type, tiled::Properties properties)
{
    Element tile{.name = "tile"};
    tile.set("id", id);
    if (!type.isEmpty())
        tile.set("type", type);
    fitAttributes(tile, properties);
    addProperties(tile, properties);
    return tile;
}

void addAnimation(Element& element, const Sheet& sheet, const TileBank& bank, TileNumber tile)
{
    // In a kept sheet, as in Tiled, a frame is a tile's own picture even where that tile is animated.
    Element& animation = element.add({.name = "animation"});
    for (const TileFrame& frame : sheet.isKept ? bank.framesOf(tile) : timelineOf(bank, tile))
        animation.add({.name = "frame"})
            .set("tileid", std::ranges::find(sheet.tiles, frame.tile) - sheet.tiles.begin())
            .set("duration", frame.milliseconds);
}

Element sheetElement(const Sheet& sheet, const TileBank& bank, const char* extension, const FileNames& names)
{
    Element tileset = tiled::tilesetElement(sheet.name, sheet.firstGid, sheet.tileSize, sheet.grid,
                                            pictureFile(sheet.stem, extension));
    for (int id = 0; id < std::ssize(sheet.tiles); ++id) {
        const TileBank::Tile& tile = bank[sheet.tiles[id]];
        if (tile.data == 0 && tile.animation == 0)
            continue;
        const TileData& data = bank.data(tile.data);
        Element& element = tileset.add(tileElement(id, data.type, withDoorsRenamed(data.properties, names.doors)));
        if (tile.animation != 0)
            addAnimation(element, sheet, bank, sheet.tiles[id]);
    }
    return tileset;
}

std::optional<Element> collectionElement(const Tilesets& tilesets, QSize tile, const char* extension)
{
    std::map<int, const ObjectPicture*> pictures;
    const std::map<int, ObjectPicture>& all = tilesets.specials.objectPictures;
    for (const int gid : tilesets.objectGids)
        if (const auto used = all.find(gid - tilesets.specials.objectsFirstGid); used != all.end())
            pictures[used->first] = &used->second;
    if (pictures.empty())
        return std::nullopt;

    Element collection{.name = "tileset"};
    collection.set("firstgid", tilesets.specials.objectsFirstGid).set("name", objectsTileSetName);
    collection.set("tilewidth", tile.width()).set("tileheight", tile.height());
    collection.set("tilecount", std::ssize(pictures)).set("columns", 0);
    for (const auto& [id, picture] : pictures)
        collection.add(tileElement(id, picture->type, {{.name = "picture", .value = picture->name}}))
            .add(tiled::imageElement(pictureFile(picture->picture.stem, extension), picture->picture.pixels.size()));
    return collection;
}

} // namespace

std::vector<Element> tilesetElements(const Level& level, const Tilesets& tilesets, const FileNames& names)
{
    const char* extension = level.settings.png ? "PNG" : "PCX";
    std::vector<Element> elements;
    if (const std::optional<Sheet>& blocks = tilesets.specials.blocksSheet)
        elements.push_back(sheetElement(*blocks, tilesets.tiles, extension, names));
    for (const Sheet& sheet : tilesets.sheets)
        elements.push_back(sheetElement(sheet, tilesets.tiles, extension, names));

    // By GID, as readers expect, except that the engine sees nothing after a fourth sheet, and has no use for Objects.
    const int lastSeen = std::ssize(tilesets.sheets) == engine::maxTileSets ? tilesets.sheets.back().firstGid : 0;
    std::ranges::stable_sort(elements, {}, [lastSeen](const Element& tileset) {
        const int firstGid = tileset.integer("firstgid");
        return firstGid == lastSeen ? INT_MAX : firstGid;
    });
    if (std::optional<Element> collection = collectionElement(tilesets, level.map->tileSize, extension))
        elements.push_back(*std::move(collection));
    return elements;
}

} // namespace tile13::tmx
