#include "core/targets/tmx/sheets.h"

#include "core/engine/limits.h"

#include <numeric>

namespace tile13 {

int Tiling::tileCount() const
{
    return std::accumulate(sheets.begin(), sheets.end(), 0,
                           [](int sum, const Sheet& sheet) { return sum + static_cast<int>(sheet.tiles.size()); });
}

int sheetCapacity(QSize tile)
{
    // With tiny tiles, this keeps every tileset that follows four sheets below the highest safe firstgid.
    constexpr int mostTiles = 7'900;
    int capacity = static_cast<int>(std::min<std::int64_t>(mostTiles, engine::maxSheetPixels / areaOf(tile)));
    while (capacity > 0 && !sheetGrid(capacity, tile))
        --capacity;
    return capacity;
}

std::optional<QSize> sheetGrid(int count, QSize tile)
{
    const auto longerSide = [tile](QSize grid) {
        return std::max(grid.width() * tile.width(), grid.height() * tile.height());
    };
    std::optional<QSize> best;
    for (int columns = 1; columns <= std::min(count, engine::maxColumns); ++columns) {
        const QSize grid(columns, ceilDiv(count, columns));
        const bool fits = grid.height() <= engine::maxRows && areaOf(grid) * areaOf(tile) <= engine::maxSheetPixels;
        if (fits && (!best || longerSide(grid) < longerSide(*best)))
            best = grid;
    }
    return best;
}

Tiling packTiles(Halves<Raster<TileNumber>> cells, QSize tile, int firstGid)
{
    Numbering present;
    std::vector<std::uint32_t> counts{0};
    present.add(blankTile);
    for (const Half half : drawingOrder) {
        for (TileNumber& cell : cells[half].values()) {
            cell = present.add(cell);
            if (cell == counts.size())
                counts.push_back(0);
            ++counts[cell];
        }
    }
    std::vector<Numbering::Number> order(counts.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_sort(order, std::greater{}, [&](Numbering::Number number) { return counts[number]; });
    // The engine wants a tileset even for an empty map.
    if (order.empty())
        order.push_back(0);

    Tiling tiling{.gids = std::move(cells)};
    std::vector<std::uint32_t> gidOf(counts.size());
    const std::size_t capacity = sheetCapacity(tile);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const int gid = firstGid + static_cast<int>(rank);
        if (rank % capacity == 0) {
            const int count = static_cast<int>(std::min(capacity, order.size() - rank));
            tiling.sheets.push_back(
                {text("Tiles{}", tiling.sheets.size() + 1), gid, tile, sheetGrid(count, tile).value_or(QSize())});
        }
        tiling.sheets.back().tiles.push_back(Numbering::low(present.keys()[order[rank]]));
        gidOf[order[rank]] = gid;
    }
    gidOf.front() = 0;
    for (const Half half : drawingOrder)
        for (std::uint32_t& cell : tiling.gids[half].values())
            cell = gidOf[cell];
    return tiling;
}

} // namespace tile13
