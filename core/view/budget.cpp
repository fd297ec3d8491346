#include "core/view/budget.h"

#include "core/engine/draw.h"
#include "core/engine/limits.h"

namespace tile13::view {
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

Budget budgetOf(const engine::Loaded& loaded, QSize tile)
{
    const TileMap& map = loaded.map;
    const std::map<engine::Gid, int> counts = gidCounts(map);
    std::array<bool, paletteSize> used{};
    for (const auto& [gid, count] : counts)
        if (const engine::TileSet* tileSet = map.tileSetOf(gid))
            forEachCell(tileSet->sourceOf(gid).value_or(QRect()),
                        [&](Cell pixel) { used[toInt(tileSet->image->indices[pixel])] = true; });

    const QSize screen = cellsUnder({QPoint(), screenSize}, tile).size();
    // While loading, the engine also holds the file, a copy of its text and one layer's parse buffer.
    const std::int64_t peak = memoryAtRest(map) + (2 * loaded.fileBytes) + loaded.longestLayerText;
    return {{"file_bytes", "File bytes", loaded.fileBytes, engine::maxXmlBytes},
            {"cells", "Cells", areaOf(map.size), engine::maxCells},
            {"sheets", "Sheets", std::ssize(map.tileSets), engine::maxTileSets},
            {"tiles", "Tiles in use", std::ssize(counts), std::int64_t{engine::maxTileSets} * sheetCapacity(tile)},
            {"colours", "Colours in use", std::count(used.begin() + 1, used.end(), true), paletteSize - 1},
            {"memory_peak", "DOS memory at peak", peak, engine::conventionalMemory},
            {"memory_rest", "DOS memory at rest", memoryAtRest(map), engine::conventionalMemory},
            {"busiest_screen", "Tiles on the busiest screen", busiestScreen(map, screen), 2 * areaOf(screen)}};
}

} // namespace

std::map<engine::Gid, int> gidCounts(const TileMap& map)
{
    std::vector<int> all;
    for (const Half half : drawingOrder) {
        for (const engine::Gid gid : map.layers[half].values()) {
            if (toInt(gid) >= std::ssize(all))
                all.resize(toInt(gid) + 1);
            ++all[toInt(gid)];
        }
    }
    std::map<engine::Gid, int> counts;
    for (std::size_t gid = 1; gid < all.size(); ++gid)
        if (all[gid] > 0)
            counts.emplace_hint(counts.end(), static_cast<engine::Gid>(gid), all[gid]);
    return counts;
}

Budget budgetOf(const EngineView& view)
{
    Budget most;
    for (const EngineView::Part& part : view.parts) {
        Budget own = budgetOf(part.loaded, view.tileSize);
        for (std::size_t i = 0; i < most.size(); ++i)
            own[i].used = std::max(own[i].used, most[i].used);
        most = std::move(own);
    }
    return most;
}

QJsonObject toJson(const Budget& budget)
{
    QJsonObject json;
    for (const Share& share : budget)
        json[share.key] = QJsonObject{{"used", qint64{share.used}}, {"limit", qint64{share.limit}}};
    return json;
}

} // namespace tile13::view
