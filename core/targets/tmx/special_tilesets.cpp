#include "core/targets/tmx/special_tilesets.h"

#include "core/engine/limits.h"
#include "core/level/objects.h"
#include "core/tiled/sprite.h"

#include <cmath>

namespace tile13::tmx {
namespace {

/// Hands out runs of GIDs that do not overlap.
class GidRuns {
public:
    int take(int preferredFirst, int count)
    {
        const auto overlaps = [&](const std::pair<int, int>& run) {
            return preferredFirst < run.second && run.first < preferredFirst + count;
        };
        const bool isFree =
            preferredFirst > 0 && preferredFirst <= engine::maxFirstGid && std::ranges::none_of(m_runs, overlaps);
        const int first = isFree ? preferredFirst : m_end;
        m_runs.emplace_back(first, first + count);
        m_end = std::max(m_end, first + count);
        return first;
    }

private:
    std::vector<std::pair<int, int>> m_runs;
    int m_end = 1;
};

const tiled::MapTileset* tilesetNamed(const tiled::Map& map, const char* name)
{
    return firstWith(map.tilesets, name, [](const tiled::MapTileset& entry) { return entry.tileset->name; });
}

InkImage inkOf(const tiled::TileSource& source, const Palette& palette)
{
    const tiled::Sprite sprite = tiled::makeSprite(source);
    return toInk(sprite.pixels, sprite.indices, palette);
}

/// The engine never loads this sheet. It is there so that the map stays valid, and shows its blocks in Tiled.
void addBlocksSheet(const Level& level, const Palette& palette, int preferredFirstGid, GidRuns& runs,
                    SpecialTilesets& specials)
{
    const std::span<const BlockType> types = level.blocks.stored();
    const int count = types.empty() ? 1 : std::max(1, toInt(std::ranges::max(types)));
    const QSize tile = sheetGrid(count, level.map->tileSize) ? level.map->tileSize : QSize(16, 16);
    Sheet sheet{blocksTileSetName, 0, tile, sheetGrid(count, tile).value_or(QSize())};
    sheet.firstGid = runs.take(preferredFirstGid, static_cast<int>(areaOf(sheet.grid)));
    specials.blocksPixels = packSheet(sheet.pixelSize(), tile, count, [&](int index) {
        const auto found = level.blockTiles.find(static_cast<BlockType>(index + 1));
        const auto sourceOf = [&] { return found->second.tileset->sourceOf(found->second.id); };
        const auto source =
            found == level.blockTiles.end() ? std::nullopt : attempt({}, sourceOf).value_or(std::nullopt);
        return source ? resized(inkOf(*source, palette), tile) : InkImage(tile, Ink::of(white));
    });
    specials.blocksSheet = sheet;
}

std::optional<int> keptGid(const tiled::Map& map, std::span<const Sheet> kept, tiled::TileRef tile)
{
    const Sheet* sheet = firstWith(kept, map.firstGidOf(tile.tileset), &Sheet::firstGid);
    const bool holdsIt = sheet && sheet->name == tile.tileset->name && tile.id < std::ssize(sheet->tiles);
    // A tile that was padded or scaled to fill its cell is no longer the object's picture.
    const std::optional<tiled::TileSource> source = holdsIt ? tile.tileset->sourceOf(tile.id) : std::nullopt;
    return source && source->rect.size() == sheet->tileSize ? std::optional(sheet->firstGid + tile.id) : std::nullopt;
}

/// The object keeps its own size, so Tiled and the game can draw a shrunken picture as large as before.
InkImage withinPcxLimit(InkImage pixels)
{
    const double scale = std::sqrt(engine::maxSheetPixels / static_cast<double>(areaOf(pixels.size())));
    if (scale >= 1)
        return pixels;
    const auto side = [scale](int length) {
        return std::clamp(static_cast<int>(length * scale), 1, engine::maxSheetPixels);
    };
    const QSize size(side(pixels.width()), side(pixels.height()));
    return resized(std::move(pixels), size);
}

ObjectPicture pictureOf(const tiled::Object& object, tiled::TileRef tile, const Palette& palette, QStringList& shrunken)
{
    const tiled::Tileset& tileset = *tile.tileset;
    const tiled::TileSource source = requirePicture(object, tile);
    const QString name = tileset.sheet ? text("{}-{}", tileset.name, tile.id) : source.picture->name();
    InkImage pixels = withinPcxLimit(inkOf(source, palette));
    if (pixels.size() != source.rect.size())
        shrunken << name;
    return {name, tileset.tile(tile.id) ? tileset.tile(tile.id)->type : QString(), {std::move(pixels)}};
}

void addObjectPictures(const Level& level, const Palette& palette, std::span<const Sheet> kept, GidRuns& runs,
                       SpecialTilesets& specials)
{
    // Tiles of the map's own Objects tileset keep their IDs, which the game's code may know. Others follow them.
    const tiled::MapTileset* own = tilesetNamed(*level.map, objectsTileSetName);
    const tiled::Tileset* ownTileset = own ? own->tileset.get() : nullptr;
    int nextId = own ? attempt({}, [&] { return ownTileset->idCount(); }).value_or(0) : 0;
    QStringList shrunken;
    std::map<std::pair<const tiled::Tileset*, int>, int> ids;
    for (const ObjectGroup& group : level.groups) {
        for (const tiled::Object& object : group.objects) {
            const std::optional<tiled::TileRef> tile = object.tile;
            if (!tile || specials.objectGids.contains({tile->tileset, tile->id}))
                continue;
            const std::optional<int> gid = keptGid(*level.map, kept, *tile);
            specials.objectGids[{tile->tileset, tile->id}] = gid.value_or(0);
            if (!gid) {
                const int id = ids[{tile->tileset, tile->id}] = tile->tileset == ownTileset ? tile->id : nextId++;
                specials.objectPictures[id] = pictureOf(object, *tile, palette, shrunken);
            }
        }
    }
    specials.objectsFirstGid = runs.take(own ? own->firstGid : 0, nextId);
    for (const auto& [tile, id] : ids)
        specials.objectGids[tile] = specials.objectsFirstGid + id;
    if (!shrunken.isEmpty())
        specials.problems.push_back(level.warning(ProblemKind::SpriteShrunk, nullptr,
                                                  text("{} over the {} pixels of a PCX, scaled down: {}",
                                                       counted(shrunken.size(), "object picture"),
                                                       grouped(engine::maxSheetPixels), shrunken.join(", ")),
                                                  "cut such a picture into smaller objects"));
}

} // namespace

SpecialTilesets specialTilesetsOf(const Level& level, const Palette& palette, std::span<const Sheet> kept,
                                  const InkImage& backdrop)
{
    SpecialTilesets specials{.backdrop = {backdrop}};
    GidRuns runs;
    for (const Sheet& sheet : kept)
        runs.take(sheet.firstGid, static_cast<int>(sheet.tiles.size()));
    if (!level.blocks.isEmpty()) {
        const tiled::MapTileset* own = kept.empty() ? nullptr : tilesetNamed(*level.map, blocksTileSetName);
        addBlocksSheet(level, palette, own ? own->firstGid : 0, runs, specials);
    }
    if (kept.empty())
        specials.bakedFirstGid = runs.take(0, maxSheetsOf(level) * sheetCapacity(level.map->tileSize));
    addObjectPictures(level, palette, kept, runs, specials);
    return specials;
}

} // namespace tile13::tmx
