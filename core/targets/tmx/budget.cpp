#include "core/targets/tmx/budget.h"

#include "core/targets/tmx/sheets.h"

namespace tile13::tmx {
namespace {

using engine::TileMap;

std::int64_t memoryAtRest(const TileMap& map)
{
    std::int64_t bytes = areaOf(map.size) * (map.blocks.isEmpty() ? 4 : 5);
    for (const engine::TileSet& tileSet : map.tileSets)
        bytes += areaOf(tileSet.image->size());
    return bytes;
}

/// The most tiles, of both halves, that any position of the camera draws.
int busiestScreen(const TileMap& map, QSize window)
{
    Raster<int> sums(map.size);
    const auto sum = [&](int x, int y) { return sums.valueAt({x, y}); };
    int most = 0;
    forEachCell(sums.rect(), [&](Cell cell) {
        const auto [x, y] = cell;
        const int tiles = (map.layers.front[cell] != engine::Gid::Empty ? 1 : 0) +
                          (map.layers.back[cell] != engine::Gid::Empty ? 1 : 0);
        sums[cell] = tiles + sum(x - 1, y) + sum(x, y - 1) - sum(x - 1, y - 1);
        most = std::max(most, sums[cell] - sum(x - window.width(), y) - sum(x, y - window.height()) +
                                  sum(x - window.width(), y - window.height()));
    });
    return most;
}

} // namespace

Budget limitShares(const Figures& figures, int maxSheets, QSize tile)
{
    return {{"file_bytes", "File bytes", figures.bytes, engine::maxXmlBytes},
            {"cells", "Cells", figures.cells, engine::maxCells},
            {"sheets", "Sheets", figures.sheets, maxSheets},
            {"tiles", "Tiles in use", figures.tiles, std::int64_t{maxSheets} * sheetCapacity(tile)},
            {"colours", "Colours in use", figures.colours, paletteSize - 1}};
}

Figures figuresOf(const engine::Loaded& loaded)
{
    const TileMap& map = loaded.map;
    const std::map<engine::Gid, int> counts = gidCounts(map.layers);
    std::array<bool, paletteSize> used{};
    for (const auto& [gid, count] : counts)
        if (const engine::TileSet* tileSet = map.tileSetOf(gid))
            forEachCell(tileSet->sourceOf(gid).value_or(QRect()),
                        [&](Cell pixel) { used[toInt(tileSet->image->indices[pixel])] = true; });
    return {loaded.fileBytes, areaOf(map.size), std::ssize(map.tileSets), std::ssize(counts),
            std::count(used.begin() + 1, used.end(), true)};
}

Budget costShares(const engine::Loaded& loaded, QSize tile)
{
    const TileMap& map = loaded.map;
    const QSize screen = cellsUnder({QPoint(), screenSize}, tile).size();
    // While loading, the engine also holds the file, a copy of its text and one layer's parse buffer.
    const std::int64_t peak = memoryAtRest(map) + (2 * loaded.fileBytes) + loaded.longestLayerText;
    return {{"memory_peak", "DOS memory at peak", peak, engine::conventionalMemory},
            {"memory_rest", "DOS memory at rest", memoryAtRest(map), engine::conventionalMemory},
            {"busiest_screen", "Tiles on the busiest screen", busiestScreen(map, screen), 2 * areaOf(screen)}};
}

} // namespace tile13::tmx
