#include "core/targets/tmx/keep.h"

#include "core/engine/limits.h"
#include "core/tiled/sprite.h"

#include <set>

namespace tile13::tmx {
namespace {

using tiled::Layer;
using tiled::Tileset;

Problem obstacle(const QString& reason, const Places& cells = {})
{
    return {.kind = ProblemKind::CannotKeep,
            .message = reason,
            .help = "--tiles bake draws the map exactly, with new GIDs",
            .cells = cells,
            .remedies = {{"tiles", "bake"}}};
}

bool isSpecial(const Tileset& tileset)
{
    return tileset.name == blocksTileSetName || tileset.name == objectsTileSetName;
}

/// The sheet for a tileset, as yet without its tiles.
Result<Sheet> planSheet(const tiled::Map& map, std::size_t index)
{
    const Tileset& tileset = *map.tilesets[index].tileset;
    const int firstGid = map.tilesets[index].firstGid;
    const auto refuse = [&](const QString& why) {
        return tl::unexpected(obstacle(text("tileset \"{}\" {}", tileset.name, why)));
    };
    if (isSpecial(tileset))
        return refuse("is drawn in a layer, and the engine never draws one of that name");
    if (!tileset.offset.isNull())
        return refuse("has a tile offset");
    if (tileset.sheet && tileset.tileSize != map.tileSize && !tileset.scalesToGrid)
        return refuse("has tiles of another size than the map's");
    if (firstGid > engine::maxFirstGid)
        return refuse(text("starts at GID {}, past the engine's {}", grouped(firstGid), grouped(engine::maxFirstGid)));

    // A sheet that has grown loses its later GIDs to the next tileset.
    const int owned = index + 1 < map.tilesets.size() ? map.tilesets[index + 1].firstGid - firstGid : INT_MAX;
    const int count = std::min({tileset.idCount(), owned, engine::maxGid - firstGid});
    std::optional<QSize> grid = sheetGrid(count, map.tileSize);
    if (!grid)
        return refuse(text("has {} pixels; the engine takes at most {}", grouped(count * areaOf(map.tileSize)),
                           grouped(engine::maxSheetPixels)));
    if (const QSize own = tileset.sheet ? tileset.sheetGrid() : QSize();
        own.isValid() && areaOf(own) == count && own.width() <= engine::maxColumns && own.height() <= engine::maxRows)
        grid = own;
    return Sheet{tileset.name, firstGid, map.tileSize, *grid, std::vector<TileNumber>(count, blankTile), true};
}

void fillSheet(Sheet& sheet, const Tileset& tileset, const Level& level, const Palette& palette, TileBank& bank)
{
    const auto first = static_cast<TileNumber>(bank.size());
    const QRect cell(QPoint(), sheet.tileSize);
    for (int id = 0; id < std::ssize(sheet.tiles); ++id) {
        const tiled::Sprite sprite =
            tiled::makeTileSprite({&tileset, id}, id, {}, sheet.tileSize).value_or(tiled::Sprite());
        if (!sprite.pixels.isEmpty() && !cell.contains(QRect(sprite.offset, sprite.pixels.size())))
            fail(obstacle(text("tileset \"{}\" has tiles that are larger than the map's", tileset.name)));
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
        fail(obstacle(text("\"{}\" is an image layer", layer.name)));
    if (style.opacity < 1 || style.tint != white || style.blendMode != BlendMode::Normal ||
        !style.offset.toPoint().isNull())
        fail(obstacle(text("layer \"{}\" has opacity, a tint, a blend mode or an offset", layer.name)));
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
        fail(obstacle(text("the engine cannot draw {}", counted(flipped.count, "flipped tile")), flipped));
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
            fail(obstacle(text("GID {} does not fit the engine's 16 bits", grouped(Numbering::low(gid)))));
        if (gid != 0)
            used.insert(
                std::ranges::upper_bound(map.tilesets, static_cast<int>(gid), {}, &tiled::MapTileset::firstGid) -
                map.tilesets.begin() - 1);
    }
    if (std::ssize(used) > maxSheetsOf(level))
        fail(obstacle(
            text("the map draws from {} tilesets; the engine has room for {}", used.size(), maxSheetsOf(level))));
    return used;
}

Places changedCells(const Level& level, const Baked& baked, const Kept& kept)
{
    constexpr TileBank::Number unbaked = UINT32_MAX;
    std::vector<TileBank::Number> pictureOfGid(kept.sheets.empty() ? 1 : kept.sheets.back().endGid(), 0);
    for (const Sheet& sheet : kept.sheets)
        std::ranges::transform(sheet.tiles, pictureOfGid.begin() + sheet.firstGid, [&](TileNumber tile) {
            return baked.tiles.findPicture(kept.tiles.pictureOf(tile)).value_or(unbaked);
        });
    Places changed;
    const SparseRaster<TileNumber>& back = baked.cells[planeOf(Half::Back)];
    const SparseRaster<TileNumber>& front = baked.cells[planeOf(Half::Front)];
    // Planes that are baked together store the same strips, and those hold every tile that is drawn.
    back.forEachRun(back.rect(), [&](Cell first, std::span<const TileNumber> backTiles) {
        const Halves<std::span<const TileNumber>> tiles{front.runAt(first), backTiles};
        const Halves<std::span<const std::uint32_t>> gids{kept.gids.front.runAt(first), kept.gids.back.runAt(first)};
        for (int x = 0; x < std::ssize(backTiles); ++x)
            if (pictureOfGid[gids.back[x]] != baked.tiles[tiles.back[x]].picture ||
                pictureOfGid[gids.front[x]] != baked.tiles[tiles.front[x]].picture)
                changed.add(Cell::at(first.point() + QPoint(x, 0) + level.map->bounds.topLeft()));
    });
    return changed;
}

/// The game's code may place tiles that the map does not, so other tilesets come along while there is a slot.
void addUnusedTilesets(const Level& level, const Palette& palette, const std::set<std::size_t>& used, Kept& kept)
{
    const tiled::Map& map = *level.map;
    for (std::size_t index = 0; index < map.tilesets.size(); ++index) {
        const Tileset& tileset = *map.tilesets[index].tileset;
        if (used.contains(index) || isSpecial(tileset) || !tileset.sheet)
            continue;
        const Result<void> added = attempt(map.path, [&] {
            if (std::ssize(kept.sheets) == maxSheetsOf(level))
                fail(obstacle("the engine's four slots are taken"));
            Sheet sheet = orFail(planSheet(map, index));
            fillSheet(sheet, tileset, level, palette, kept.tiles);
            kept.sheets.push_back(std::move(sheet));
        });
        if (!added)
            kept.notes.push_back(
                {ProblemKind::TilesetLeftOut, map.path, 0,
                 text("no layer draws from \"{}\", which is left out: {}", tileset.name, added.error().message)});
    }
    std::ranges::sort(kept.sheets, {}, &Sheet::firstGid);
    if (kept.sheets.empty())
        kept.sheets.push_back({"Blank", 1, map.tileSize, {1, 1}, {blankTile}});
}

} // namespace

Result<Kept> keep(const Level& level, const Baked& baked, bool onlyIfExact)
{
    const tiled::Map& map = *level.map;
    return attempt(map.path, [&] {
        Kept kept{TileBank(map.tileSize), merge(level)};
        const std::set<std::size_t> used = usedTilesets(level, kept.gids);
        for (const std::size_t index : used)
            kept.sheets.push_back(orFail(planSheet(map, index)));
        for (auto sheet = kept.sheets.begin(); const std::size_t index : used)
            fillSheet(*sheet++, *map.tilesets[index].tileset, level, baked.needs.start, kept.tiles);

        kept.changed = changedCells(level, baked, kept);
        if (kept.changed && onlyIfExact)
            fail(obstacle(text("the engine's merge would change {}", counted(kept.changed.count, "cell")),
                          kept.changed));
        addUnusedTilesets(level, baked.needs.start, used, kept);
        return kept;
    });
}

} // namespace tile13::tmx
