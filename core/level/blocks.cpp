#include "core/level/blocks.h"

#include "core/tiled/shapes.h"

namespace tile13 {
namespace {

BlockType& blockAt(Level& level, Cell cell)
{
    return level.blocks.writable(Cell::at(cell.point() - level.map->bounds.topLeft()));
}

struct Footprint {
    CellRect cells; ///< Relative to the tile's own.
    BlockType type;
};

std::vector<Footprint> footprintsOf(const tiled::Map& map, const tiled::Layer& layer, tiled::Gid gid)
{
    std::vector<Footprint> footprints;
    for (const tiled::Outline& outline : collisionOutlines(map, gid)) {
        // Shapes are drawn by hand, and one that strays a pixel over an edge should not block the next cell.
        const QRectF bounds = outline.bounds().translated(layer.style.offset);
        const QSizeF slack = (bounds.size() / 2).boundedTo({1, 1});
        const QRectF inset = bounds.adjusted(slack.width(), slack.height(), -slack.width(), -slack.height());
        constexpr double most = tiled::maxMapSidePixels;
        constexpr QRectF reach(-most, -most, 2 * most, 2 * most);
        const bool inReach = reach.contains(inset.topLeft()) && reach.contains(inset.bottomRight());
        const QString& type = map.detailsOf(gid)->collisionShapes[footprints.size()].type;
        const QRect pixels = inReach ? inset.toAlignedRect() : QRect();
        footprints.push_back(
            {inReach ? cellsUnder({pixels.topLeft(), pixels.size().expandedTo({1, 1})}, map.tileSize) : CellRect(),
             type.compare(u"platform", Qt::CaseInsensitive) == 0 ? BlockType::Platform : BlockType::Wall});
    }
    return footprints;
}

void addShapes(Level& level, const tiled::Layer& layer)
{
    const tiled::Map& map = *level.map;
    std::map<std::uint32_t, std::vector<Footprint>> known;
    layer.forEachTile(map.bounds, [&](Cell placed, tiled::Gid gid) {
        for (const Footprint& footprint : remembered(known, gid.raw, [&] { return footprintsOf(map, layer, gid); }))
            forEachCell(footprint.cells.translated(placed.point()) & map.bounds, [&](Cell cell) {
                if (BlockType& block = blockAt(level, cell); block != BlockType::Wall)
                    block = footprint.type;
            });
    });
}

void addLayer(Level& level, const tiled::Layer& layer)
{
    Places foreign;
    Places tooHigh;
    QString foreignName;
    // Blocks go where Tiled shows them, to the nearest cell, and so stay with the art of their group.
    const QPoint shift = nearestCell(layer.style.offset.toPoint(), level.map->tileSize).point();
    layer.forEachTile(level.map->bounds.translated(-shift), [&](Cell painted, tiled::Gid /*gid*/) {
        const tiled::TileRef tile = requireTile(*level.map, layer, painted);
        const Cell cell = Cell::at(painted.point() + shift);
        if (tile.tileset->name != QLatin1String(blocksTileSetName)) {
            foreignName = tile.tileset->name;
            foreign.add(cell);
        }
        if (tile.id >= maxBlockType) {
            tooHigh.add(cell);
            return;
        }
        const auto type = static_cast<BlockType>(tile.id + 1);
        blockAt(level, cell) = type;
        level.blockTiles.try_emplace(type, tile);
    });
    if (tooHigh)
        fail(level.warning(ProblemKind::BlockTypeTooHigh, &layer,
                           text("blocks layer \"{}\" has {} whose type, the tile's index + 1, is over 255", layer.name,
                                counted(tooHigh.count, "cell")),
                           "paint blocks with the first 255 tiles of a tileset", tooHigh));
    if (foreign)
        level.problems.push_back(level.warning(
            ProblemKind::BlocksTileset, &layer,
            text("blocks layer \"{}\" uses tileset \"{}\", not \"Blocks\"; each type is the tile's index + 1",
                 layer.name, foreignName),
            "the first tile is a wall (1), and the second a platform's top (2)", foreign));
}

} // namespace

void addBlocks(Level& level)
{
    const tiled::Map& map = *level.map;
    if (!level.settings.blocksFromShapes && std::ranges::count(level.roles, Role::Blocks) == 0)
        return;
    level.blocks = SparseRaster<BlockType>(map.bounds.size());
    if (level.settings.blocksFromShapes)
        for (const std::size_t layer : level.shown({Role::Front, Role::Back}))
            addShapes(level, map.layers[layer]);
    for (std::size_t i = 0; i < map.layers.size(); ++i)
        if (level.roles[i] == Role::Blocks)
            addLayer(level, map.layers[i]);
}

tiled::TileRef requireTile(const tiled::Map& map, const tiled::Layer& layer, Cell cell)
{
    const std::optional<tiled::TileRef> tile = map.tileOf(layer.gidAt(cell));
    if (!tile)
        fail({.kind = ProblemKind::UnknownTile,
              .line = layer.line,
              .message =
                  text("layer \"{}\" has GID {}, which belongs to no tileset", layer.name, layer.gidAt(cell).number()),
              .cells = {1, {cell}}});
    return *tile;
}

} // namespace tile13
