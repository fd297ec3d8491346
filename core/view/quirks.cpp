#include "core/view/quirks.h"

#include "core/image/palette.h"
#include "core/level/half_order.h"

#include <unordered_map>

namespace tile13::view {
namespace {

using tiled::Layer;
using tiled::LayerKind;

constexpr const char* exportHelp = "export draws it as Tiled does";

bool holdsBlocks(const Layer& layer)
{
    return findProperty(layer.properties, QString(blocksProperty)) != nullptr;
}

/// The engine sees only direct children of <map>, and no chunks.
bool isSeen(const tiled::Map& map, const Layer& layer)
{
    return layer.kind == LayerKind::Tiles && !layer.grouped && !map.infinite;
}

template <typename Wanted>
Places placesWhere(const CellRect& cells, Wanted wanted)
{
    Places places;
    forEachCell(cells, [&](Cell cell) {
        if (wanted(cell))
            places.add(cell);
    });
    return places;
}

struct Findings {
    const Level& level;
    Problems problems;

    void add(ProblemKind kind, const Layer* layer, const QString& message, const Places& cells,
             const QString& help = exportHelp)
    {
        problems.push_back(level.warning(kind, layer, message, help, cells));
    }
};

void checkLayer(const tiled::Map& map, const Layer& layer, Findings& found)
{
    Places tiles;
    layer.forEachTile(layer.bounds(), [&](Cell cell, tiled::Gid /*gid*/) { tiles.add(cell); });
    const tiled::Style& style = layer.style;
    const QString name = text("layer \"{}\"", layer.name);
    if (layer.grouped)
        found.add(ProblemKind::GroupedLayer, &layer, text("{} is inside a group, where the engine does not look", name),
                  tiles, "move it out of the group, or export");
    else if (layer.kind == LayerKind::Image && style.visible)
        found.add(ProblemKind::ImageLayer, &layer, text("the engine ignores image {}", name), {});
    else if (tiles && map.infinite)
        found.add(ProblemKind::InfiniteMap, &layer, text("{} is stored in chunks, and the engine finds it empty", name),
                  tiles, "untick Infinite in the map's properties, or export");
    else if (tiles && !holdsBlocks(layer) && !style.visible)
        found.add(ProblemKind::HiddenLayer, &layer,
                  text("{} is hidden, but the engine draws its {}", name, counted(tiles.count, "tile")), tiles,
                  "delete it, or export, which leaves it out");
    else if (tiles && !holdsBlocks(layer) &&
             (style.opacity < 1 || style.tint != white || !style.offset.isNull() || style.parallax != QPointF(1, 1)))
        found.add(ProblemKind::LayerStyle, &layer,
                  text("the engine ignores the opacity, tint, offset and parallax of {}", name), tiles);
}

void checkTileset(const tiled::Map& map, const tiled::Tileset& tileset, const Places& cells, Findings& found)
{
    if (tileset.margin > 0 || tileset.spacing > 0)
        found.add(ProblemKind::MarginSpacing, nullptr,
                  text("the engine ignores the margin and spacing of tileset \"{}\"", tileset.name), cells);
    if (tileset.sheet && tileset.tileSize != map.tileSize)
        found.add(ProblemKind::TileSize, nullptr,
                  text("the engine lays out tileset \"{}\" by its own tile size, {}x{}, not the map's", tileset.name,
                       tileset.tileSize.width(), tileset.tileSize.height()),
                  cells);
    if (!tileset.offset.isNull())
        found.add(ProblemKind::TileOffset, nullptr,
                  text("the engine ignores the tile offset of tileset \"{}\"", tileset.name), cells);
}

void checkTiles(const tiled::Map& map, Findings& found)
{
    Places flipped;
    Places animated;
    std::map<int, Places> byFirstGid;
    for (const Layer& layer : map.layers) {
        if (!isSeen(map, layer))
            continue;
        layer.forEachTile(layer.bounds(), [&](Cell cell, tiled::Gid gid) {
            const std::optional<tiled::TileRef> tile = map.tileOf(gid);
            if (gid.flips().any())
                flipped.add(cell);
            if (!tile || holdsBlocks(layer))
                return;
            byFirstGid[gid.number() - tile->id].add(cell);
            if (const tiled::Tile* details = tile->tileset->tile(tile->id); details && !details->animation.empty())
                animated.add(cell);
        });
    }
    if (flipped)
        found.add(ProblemKind::FlippedTiles, nullptr,
                  text("the engine reads {} as GID 65,535", counted(flipped.count, "flipped tile")), flipped);
    if (animated)
        found.add(ProblemKind::Animation, nullptr,
                  text("the engine does not animate {}", counted(animated.count, "animated tile")), animated,
                  "the game can change GIDs or cycle palette entries itself");
    for (const auto& [firstGid, tileset] : map.tilesets)
        if (const Places cells = byFirstGid[firstGid])
            checkTileset(map, *tileset, cells, found);
}

void checkObjectGroups(const tiled::Map& map, Findings& found)
{
    const Layer* previous = nullptr;
    for (const Layer& layer : map.layers) {
        if (layer.kind != LayerKind::Objects || layer.grouped)
            continue;
        if (const Layer* lost = std::exchange(previous, &layer); lost && !lost->objects.empty())
            found.add(ProblemKind::ObjectGroupLost, lost,
                      text("the game gets only the last object group, and loses the {} of \"{}\"",
                           counted(std::ssize(lost->objects), "object"), lost->name),
                      {.count = std::ssize(lost->objects)}, "export makes them one group");
    }
}

struct Overlap {
    int lower = 0;   ///< Pixels of the lower tile.
    int covered = 0; ///< Those of them that the upper one covers.
};

using Overlaps = std::unordered_map<Numbering::Key, Overlap>;

/// Compares the opaque pixels of two tiles as the engine would draw them, once for each pair.
Overlap overlapOf(const engine::TileMap& map, engine::Gid lower, engine::Gid upper, Overlaps& known)
{
    const auto pixelsOf = [&map](engine::Gid gid) {
        const engine::TileSet* tileSet = map.tileSetOf(gid);
        return tileSet ? cropped(tileSet->image->indices, tileSet->sourceOf(gid).value_or(QRect())) : IndexedImage();
    };
    return remembered(known, Numbering::pair(toInt(lower), toInt(upper)), [&] {
        const IndexedImage below = pixelsOf(lower);
        const IndexedImage above = pixelsOf(upper);
        Overlap overlap;
        forEachCell(below.rect(), [&](Cell pixel) {
            const int isDrawn = below[pixel] != PaletteIndex::Transparent ? 1 : 0;
            overlap.lower += isDrawn;
            overlap.covered += above.valueAt(pixel.point()) != PaletteIndex::Transparent ? isDrawn : 0;
        });
        return overlap;
    });
}

Places lostInMerge(const engine::TileMap& loaded, const Level& level, Overlaps& overlaps)
{
    Raster<std::uint8_t> lost(loaded.size);
    Half half = firstHalf(level.settings.dialect);
    for (const Layer& layer : level.map->layers) {
        if (layer.kind == LayerKind::Objects && !layer.grouped)
            half = other(firstHalf(level.settings.dialect));
        if (!isSeen(*level.map, layer) || holdsBlocks(layer) || !layer.style.visible)
            continue;
        layer.forEachTile(lost.rect(), [&](Cell cell, tiled::Gid gid) {
            const Overlap overlap = overlapOf(loaded, engine::clampedGid(gid.raw), loaded.layers[half][cell], overlaps);
            lost[cell] |= overlap.covered < overlap.lower ? 1 : 0;
        });
    }
    return placesWhere(lost.rect(), [&](Cell cell) { return lost[cell] != 0; });
}

bool agreesWith(const Image& sheet, const Palette& palette)
{
    return std::ranges::all_of(sheet.indices.values(), [&](PaletteIndex index) {
        return index == PaletteIndex::Transparent || toRgb6(sheet.table[toInt(index)]) == palette[toInt(index)];
    });
}

} // namespace

Problems documentQuirks(const Level& level)
{
    Findings found{level};
    for (const Layer& layer : level.map->layers)
        checkLayer(*level.map, layer, found);
    checkTiles(*level.map, found);
    if (level.settings.dialect == engine::Dialect::Source)
        checkObjectGroups(*level.map, found);
    return found.problems;
}

Problems loadedQuirks(const tmx::EngineLevel& view, const Level* level, const QString& path)
{
    const engine::TileMap& map = view.loaded.front().map;
    Problems problems;
    const auto add = [&](ProblemKind kind, const Places& cells, const QString& message, const char* help) {
        if (cells)
            problems.push_back({kind, path, 0, message, help, cells});
    };

    const Places outside = placesWhere(view.bounds, [&](Cell cell) {
        return std::ranges::any_of(drawingOrder, [&](Half half) {
            const engine::Gid gid = map.layers[half][cell];
            return gid != engine::Gid::Empty && map.tileSetOf(gid) && !map.tileSetOf(gid)->sourceOf(gid);
        });
    });
    add(ProblemKind::GidOutsideImage, outside,
        text("in {} the GID lies outside its tileset's image, and the engine draws whatever is in memory",
             counted(outside.count, "cell")),
        exportHelp);
    for (const engine::TileSet& tileSet : map.tileSets) {
        if (!agreesWith(*tileSet.image, view.palette))
            add(ProblemKind::PaletteDiffers, {.count = 1},
                text("tileset \"{}\" was painted in another palette than the game's one, and shows in wrong colours",
                     tileSet.name),
                "export gives all sheets one palette");
        if (const int columns = tileSet.image->size().width() / tileSet.tileSize.width(); columns != tileSet.columns)
            add(ProblemKind::StaleColumns, {.count = 1},
                text("tileset \"{}\" says {} columns, which the engine believes, but its image has {}", tileSet.name,
                     tileSet.columns, columns),
                "save the tileset again in Tiled, or export");
    }
    if (!level)
        return problems;

    Overlaps overlaps;
    double backPixels = 0;
    double hiddenPixels = 0;
    forEachCell(view.bounds, [&](Cell cell) {
        const Overlap overlap = overlapOf(map, map.layers.back[cell], map.layers.front[cell], overlaps);
        backPixels += overlap.lower;
        hiddenPixels += overlap.covered;
    });
    if (hiddenPixels > backPixels / 2)
        problems.push_back(frontHidesBack(*level, hiddenPixels / backPixels));
    const Places lost = lostInMerge(map, *level, overlaps);
    add(ProblemKind::MergeLosesArt, lost,
        text("in {} a tile replaces one that should show through it", counted(lost.count, "cell")), exportHelp);
    const Places blocks =
        placesWhere(map.blocks.rect(), [&](Cell cell) { return map.blocks[cell] != level->blockAt(cell); });
    add(ProblemKind::WrongBlocks, blocks,
        text("the engine stores another block type than was painted in {}", counted(blocks.count, "cell")),
        "paint blocks from a tileset named Blocks that is among the first four, or export");
    return problems;
}

} // namespace tile13::view
