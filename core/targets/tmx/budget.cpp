#include "core/targets/tmx/budget.h"

#include "core/targets/tmx/sheets.h"

#include <bitset>

namespace tile13::tmx {
namespace {

using engine::TileMap;

std::vector<Share::Part> memoryAtRest(const TileMap& map)
{
    const std::int64_t cells = areaOf(map.size);
    std::vector<Share::Part> parts{{"Back and Front", 4 * cells}, {"collision", map.blocks.isEmpty() ? 0 : cells}};
    for (const engine::TileSet& tileSet : map.tileSets)
        parts.push_back({text("sheet \"{}\"", tileSet.name), areaOf(tileSet.image->size())});
    return parts;
}

Share memoryShare(const char* key, const char* label, std::vector<Share::Part> parts)
{
    Share share{key, label, 0, engine::conventionalMemory, std::move(parts)};
    for (const Share::Part& part : share.parts)
        share.used += part.used;
    return share;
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
    return {{"file_bytes", "File bytes", figures.bytes, engine::maxXmlBytes, figures.fileParts},
            {"cells", "Cells", figures.cells, engine::maxCells},
            {"sheets", "Sheets", figures.sheets, maxSheets},
            {"tiles", "Tiles in use", figures.tiles, std::int64_t{maxSheets} * sheetCapacity(tile)}};
}

std::vector<Share::Part> partsOfFile(const QByteArray& tmx)
{
    // Export starts each of these on a line of its own, and escapes any < in users' text.
    const std::array<Named<const char*>, 5> openings{{{"tilesets", "\n<tileset "},
                                                      {"Back's layers", "\n<layer name=\"Back\""},
                                                      {"Front's layers", "\n<layer name=\"Front\""},
                                                      {"objects", "\n<objectgroup"},
                                                      {"collision", "\n<layer name=\"Blocks\""}}};
    std::map<qsizetype, const char*, std::greater<>> lastFirst{{0, "the map's heading"}};
    for (const auto& [name, opening] : openings)
        if (const qsizetype at = tmx.indexOf(opening); at >= 0)
            lastFirst[at] = name;
    std::vector<Share::Part> parts;
    for (qsizetype end = tmx.size(); const auto& [start, name] : lastFirst) {
        parts.push_back({name, end - start});
        end = start;
    }
    return parts;
}

Budget limitShares(const engine::Loaded& loaded, engine::Dialect dialect, QSize tile)
{
    const TileMap& map = loaded.map;
    const std::map<engine::Gid, int> counts = gidCounts(map.layers);
    std::bitset<paletteSize> used;
    for (const auto& [gid, count] : counts)
        if (const engine::TileSet* tileSet = map.tileSetOf(gid))
            forEachCell(tileSet->sourceOf(gid).value_or(QRect()),
                        [&](Cell pixel) { used[toInt(tileSet->image->indices[pixel])] = true; });
    const Figures figures{loaded.fileBytes, areaOf(map.size), std::ssize(map.tileSets), std::ssize(counts)};
    Budget budget = limitShares(figures, engine::maxSheets(dialect, !map.blocks.isEmpty()), tile);
    budget.push_back(coloursShare(static_cast<int>(used.reset(0).count())));
    return budget;
}

Budget costShares(const engine::Loaded& loaded, QSize tile)
{
    const TileMap& map = loaded.map;
    const QSize screen = cellsUnder({QPoint(), screenSize}, tile).size();
    // While loading, the engine also holds the file, a copy of its text and one layer's parse buffer.
    std::vector<Share::Part> peak = memoryAtRest(map);
    peak.push_back({"the file, while it loads", (2 * loaded.fileBytes) + loaded.longestLayerText});
    return {
        memoryShare("memory_peak", "DOS memory at peak", std::move(peak)),
        memoryShare("memory_rest", "DOS memory at rest", memoryAtRest(map)),
        {"busiest_screen", "Tiles on the busiest screen", busiestScreen(map, screen), 2 * areaOf(screen), {}, false}};
}

} // namespace tile13::tmx
