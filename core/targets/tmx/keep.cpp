#include "core/targets/tmx/keep.h"

#include "core/engine/limits.h"
#include "core/tiled/sprite.h"

#include <set>

namespace tile13::tmx {
namespace {

using tiled::Layer;
using tiled::Tileset;

constexpr const char* bakingHelp = "--tiles bake draws the map exactly, with new GIDs";

[[noreturn]] void refuse(const QString& reason, const Places& cells = {})
{
    fail({ProblemKind::CannotKeep, {}, 0, reason, bakingHelp, cells, {{"tiles", "bake"}}});
}

bool isSpecial(const Tileset& tileset)
{
    return tileset.name == blocksTileSetName || tileset.name == objectsTileSetName;
}

/// The sheet for a tileset, as yet without its tiles.
Sheet planSheet(const tiled::Map& map, std::size_t index)
{
    const Tileset& tileset = *map.tilesets[index].tileset;
    const int firstGid = map.tilesets[index].firstGid;
    const auto refuseAs = [&](const QString& why) { refuse(text("tileset \"{}\" {}", tileset.name, why)); };
    if (isSpecial(tileset))
        refuseAs("is drawn in a layer, and the engine never draws one of that name");
    if (!tileset.offset.isNull())
        refuseAs("has a tile offset");
    if (tileset.sheet && tileset.tileSize != map.tileSize && !tileset.scalesToGrid)
        refuseAs("has tiles of another size than the map's");
    if (firstGid > engine::maxFirstGid)
        refuseAs(text("starts at GID {}, past the engine's {}", grouped(firstGid), grouped(engine::maxFirstGid)));

    // A sheet that has grown loses its later GIDs to the next tileset.
    const int owned = index + 1 < map.tilesets.size() ? map.tilesets[index + 1].firstGid - firstGid : INT_MAX;
    const int count = std::min({tileset.idCount(), owned, engine::maxGid - firstGid});
    QSize grid = sheetGrid(count, map.tileSize).value_or(QSize());
    if (!grid.isValid())
        refuseAs(text("has {} pixels; the engine takes at most {}", grouped(count * areaOf(map.tileSize)),
                      grouped(engine::maxSheetPixels)));
    if (const QSize own = tileset.sheet ? tileset.sheetGrid() : QSize();
        own.isValid() && areaOf(own) == count && own.width() <= engine::maxColumns && own.height() <= engine::maxRows)
        grid = own;
    return {tileset.name, firstGid, map.tileSize, grid, std::vector<TileNumber>(count, blankTile), true};
}

void fillSheet(Sheet& sheet, const Tileset& tileset, const Level& level, const Palette& palette, TileBank& bank)
{
    const auto first = static_cast<TileNumber>(bank.size());
    const QRect cell(QPoint(), sheet.tileSize);
    for (int id = 0; id < std::ssize(sheet.tiles); ++id) {
        const tiled::Sprite sprite =
            tiled::makeTileSprite({&tileset, id}, id, {}, sheet.tileSize).value_or(tiled::Sprite());
        if (!sprite.pixels.isEmpty() && !cell.contains(QRect(sprite.offset, sprite.pixels.size())))
            refuse(text("tileset \"{}\" has tiles that are larger than the map's", tileset.name));
        const tiled::Tile* own = level.settings.tileData ? tileset.tile(id) : nullptr;
        std::vector<TileFrame> frames;
        for (const tiled::Frame& frame : own ? std::span(own->animation) : std::span<const tiled::Frame>())
            if (frame.tileId < std::ssize(sheet.tiles))
                frames.push_back({frame.milliseconds, first + frame.tileId});
        InkImage picture = toInk(sprite.pixels, sprite.indices, palette);
        if (picture.size() != cell.size())
            picture = cropped(picture, cell.translated(-sprite.offset));
        sheet.tiles[id] = bank.append(std::move(picture), frames, own ? bank.addData({own->type, own->properties}) : 0);
    }
}

void requirePlain(const Layer& layer)
{
    const tiled::Style& style = layer.style;
    if (layer.picture)
        refuse(text("\"{}\" is an image layer", layer.name));
    if (style.opacity < 1 || style.tint != white || style.blendMode != BlendMode::Normal ||
        !style.offset.toPoint().isNull())
        refuse(text("layer \"{}\" has opacity, a tint, a blend mode or an offset", layer.name));
}

Halves<SparseRaster<std::uint32_t>> merge(const Level& level)
{
    const CellRect bounds = level.map->bounds;
    Halves<SparseRaster<std::uint32_t>> gids;
    Places flipped;
    for (const Half half : drawingOrder) {
        for (const std::size_t index : level.shown({roleOf(half)})) {
            const Layer& layer = level.map->layers[index];
            if (layer.picture || !layer.gids.empty())
                requirePlain(layer);
        }
        const SparseRaster<std::uint32_t> merged = level.merged(half);
        gids[half] = SparseRaster<std::uint32_t>(merged.size());
        merged.forEachRun(merged.rect(), [&](Cell first, std::span<const std::uint32_t> run) {
            const std::span<std::uint32_t> numbers = gids[half].writableRunAt(first);
            for (int x = 0; x < std::ssize(run); ++x) {
                const tiled::Gid gid{run[x]};
                if (gid.flips().any())
                    flipped.add(Cell::at(first.point() + QPoint(x, 0) + bounds.topLeft()));
                numbers[x] = gid.number();
            }
        });
    }
    if (flipped)
        refuse(text("the engine cannot draw {}", counted(flipped.count, "flipped tile")), flipped);
    return gids;
}

std::set<std::size_t> usedTilesets(const Level& level, const Halves<SparseRaster<std::uint32_t>>& gids)
{
    const tiled::Map& map = *level.map;
    Numbering placed;
    for (const Half half : drawingOrder)
        placed.addAll(gids[half].stored());
    std::set<std::size_t> used;
    for (const Numbering::Key gid : placed.keys()) {
        if (gid >= engine::maxGid)
            refuse(text("GID {} does not fit the engine's 16 bits", grouped(Numbering::low(gid))));
        if (gid != 0)
            used.insert(
                std::ranges::upper_bound(map.tilesets, static_cast<int>(gid), {}, &tiled::MapTileset::firstGid) -
                map.tilesets.begin() - 1);
    }
    if (std::ssize(used) > maxSheetsOf(level))
        refuse(text("the map draws from {} tilesets; the engine has room for {}", used.size(), maxSheetsOf(level)));
    return used;
}

Places changedCells(const Level& level, const Baked& baked, const Layout& layout)
{
    constexpr TileBank::Number unbaked = UINT32_MAX;
    std::vector<TileBank::Number> pictureOfGid(layout.kept.empty() ? 1 : layout.kept.back().endGid(), 0);
    for (const Sheet& sheet : layout.kept)
        std::ranges::transform(sheet.tiles, pictureOfGid.begin() + sheet.firstGid, [&](TileNumber tile) {
            return baked.tiles.findPicture(layout.tiles.pictureOf(tile)).value_or(unbaked);
        });
    Places changed;
    const SparseRaster<TileNumber>& back = baked.cells[planeOf(Half::Back)];
    const SparseRaster<TileNumber>& front = baked.cells[planeOf(Half::Front)];
    // Planes that are baked together store the same strips, and those hold every tile that is drawn.
    back.forEachRun(back.rect(), [&](Cell first, std::span<const TileNumber> backTiles) {
        const Halves<std::span<const TileNumber>> tiles{front.runAt(first), backTiles};
        const Halves<std::span<const std::uint32_t>> gids{layout.cells.front.runAt(first),
                                                          layout.cells.back.runAt(first)};
        for (int x = 0; x < std::ssize(backTiles); ++x)
            if (pictureOfGid[gids.back[x]] != baked.tiles[tiles.back[x]].picture ||
                pictureOfGid[gids.front[x]] != baked.tiles[tiles.front[x]].picture)
                changed.add(Cell::at(first.point() + QPoint(x, 0) + level.map->bounds.topLeft()));
    });
    return changed;
}

/// The game's code may place tiles that the map does not, so other tilesets come along while there is a slot.
void addUnusedTilesets(const Level& level, const Palette& palette, const std::set<std::size_t>& used, Layout& layout)
{
    const tiled::Map& map = *level.map;
    for (std::size_t index = 0; index < map.tilesets.size(); ++index) {
        const Tileset& tileset = *map.tilesets[index].tileset;
        if (used.contains(index) || isSpecial(tileset) || !tileset.sheet)
            continue;
        const Result<void> added = attempt(map.path, [&] {
            if (std::ssize(layout.kept) == maxSheetsOf(level))
                refuse("the engine's four slots are taken");
            Sheet sheet = planSheet(map, index);
            fillSheet(sheet, tileset, level, palette, layout.tiles);
            layout.kept.push_back(std::move(sheet));
        });
        if (!added)
            layout.problems.push_back(
                {ProblemKind::TilesetLeftOut, map.path, 0,
                 text("no layer draws from \"{}\", which is left out: {}", tileset.name, added.error().message)});
    }
    std::ranges::sort(layout.kept, {}, &Sheet::firstGid);
    if (layout.kept.empty())
        layout.kept.push_back({"Blank", 1, map.tileSize, {1, 1}, {blankTile}});
}

} // namespace

Result<Layout> keep(const Level& level, const Baked& baked)
{
    const tiled::Map& map = *level.map;
    return attempt(map.path, [&] {
        Layout layout{.tiles = TileBank(map.tileSize), .cells = merge(level)};
        const std::set<std::size_t> used = usedTilesets(level, layout.cells);
        layout.kept = mapped(used, [&](std::size_t index) { return planSheet(map, index); });
        for (auto sheet = layout.kept.begin(); const std::size_t index : used)
            fillSheet(*sheet++, *map.tilesets[index].tileset, level, baked.needs.start, layout.tiles);
        const Places changed = changedCells(level, baked, layout);
        const QString cells = counted(changed.count, "cell");
        if (changed && level.settings.tiles == TileMode::Auto)
            refuse("the engine's merge would change " + cells, changed);
        addUnusedTilesets(level, baked.needs.start, used, layout);
        const QString loss = "merged by the engine's rule, the picture differs from Tiled's in " + cells;
        if (changed)
            layout.problems.push_back(
                {ProblemKind::MergeLosesArt, map.path, 0, loss, bakingHelp, changed, {{"tiles", "bake"}}});
        return layout;
    });
}

} // namespace tile13::tmx
