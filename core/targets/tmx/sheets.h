#pragma once

#include "core/engine/limits.h"
#include "core/level/bake.h"
#include "core/level/level.h"
#include "core/level/tile_bank.h"

namespace tile13::tmx {

/// One tileset of an exported map.
struct Sheet {
    QString name;
    int firstGid = 1;
    QSize tileSize;
    QSize grid;
    std::vector<TileNumber> tiles;
    bool isKept = false; ///< Whether it is one of the map's own tilesets.
    QString stem;        ///< Of its file, once its pixels are known.

    [[nodiscard]] QSize pixelSize() const { return pixelsOf(CellRect(QPoint(), grid), tileSize).size(); }
    [[nodiscard]] int endGid() const { return firstGid + static_cast<int>(areaOf(grid)); }
};

/// GIDs for some cells, and the sheets that give them their meaning.
struct Tiling {
    Halves<Raster<std::uint32_t>> gids;
    std::vector<Sheet> sheets;
};

/// Sheets for some tiles, and the GID that each has there.
struct Packing {
    std::vector<Sheet> sheets;
    std::vector<std::uint32_t> gids;
};

[[nodiscard]] int tileCountOf(std::span<const Sheet> sheets);

[[nodiscard]] inline int maxSheetsOf(const Level& level)
{
    return engine::maxSheets(level.settings.dialect, !level.blocks.isEmpty());
}

/// How many tiles of this size one sheet holds.
[[nodiscard]] int sheetCapacity(QSize tile);

/// The squarest grid that the engine accepts for `count` tiles, or nothing where there is none.
[[nodiscard]] std::optional<QSize> sheetGrid(int count, QSize tile);

/// An animation as one list of still tiles, which is all that a TMX can say.
[[nodiscard]] std::vector<TileFrame> timelineOf(const TileBank& bank, TileNumber tile);

/// Numbers distinct tiles from `firstGid`, commonest first, onto as many sheets as they need. The frames of an
/// animation are on its own sheet. The first of `tiles` is the blank one.
[[nodiscard]] Packing packTiles(std::span<const TileCount> tiles, const TileBank& bank, int firstGid);

} // namespace tile13::tmx
