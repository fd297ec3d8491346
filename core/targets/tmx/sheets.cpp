#include "core/targets/tmx/sheets.h"

#include "core/base/problem.h"
#include "core/engine/limits.h"

#include <QVarLengthArray>

#include <numeric>

namespace tile13::tmx {

namespace {

constexpr std::size_t mostFrames = 512;

[[noreturn]] void failOnAnimation()
{
    fail({.kind = ProblemKind::MapTooLarge,
          .message = "the animations of one cell have more frames together than a tileset can hold",
          .help = "give them the same frame times; --target t13 has no such limit",
          .remedies = {{"target", "t13"}}});
}

std::int64_t lengthOf(std::span<const TileFrame> frames)
{
    return std::max<std::int64_t>(
        1, std::accumulate(frames.begin(), frames.end(), std::int64_t{0},
                           [](std::int64_t sum, const TileFrame& frame) { return sum + frame.milliseconds; }));
}

std::int64_t periodOf(const TileBank& bank, TileNumber tile)
{
    std::int64_t period = lengthOf(bank.framesOf(tile));
    for (const TileFrame& frame : bank.framesOf(tile)) {
        period = period > INT_MAX ? period : std::lcm(period, periodOf(bank, frame.tile));
        if (period > INT_MAX)
            failOnAnimation();
    }
    return period;
}

/// The still tile that shows at a time, and for how much longer.
TileFrame restOfFrame(const TileBank& bank, TileNumber tile, std::int64_t time)
{
    std::int64_t into = time % lengthOf(bank.framesOf(tile));
    for (const TileFrame& frame : bank.framesOf(tile)) {
        if (const int length = std::max(frame.milliseconds, 1); into < length) {
            const TileFrame inner = restOfFrame(bank, frame.tile, time);
            return {std::min(inner.milliseconds, length - static_cast<int>(into)), inner.tile};
        }
        into -= frame.milliseconds;
    }
    return {INT_MAX, tile};
}

/// A tile, and those of its frames that the sheet lacks.
QVarLengthArray<TileNumber, 8> tilesToAdd(const TileBank& bank, TileNumber tile, const Sheet* sheet)
{
    QVarLengthArray<TileNumber, 8> tiles{tile};
    for (const TileFrame& frame : timelineOf(bank, tile))
        if (std::ranges::count(tiles, frame.tile) == 0 && (!sheet || std::ranges::count(sheet->tiles, frame.tile) == 0))
            tiles.push_back(frame.tile);
    return tiles;
}

} // namespace

int tileCountOf(std::span<const Sheet> sheets)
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

std::vector<TileFrame> timelineOf(const TileBank& bank, TileNumber tile)
{
    const std::vector<TileFrame>& own = bank.framesOf(tile);
    if (std::ranges::all_of(own, [&](const TileFrame& frame) { return bank[frame.tile].animation == 0; }))
        return own;

    std::vector<TileFrame> timeline;
    for (std::int64_t time = 0, period = periodOf(bank, tile); time < period; time += timeline.back().milliseconds) {
        if (timeline.size() == mostFrames)
            failOnAnimation();
        timeline.push_back(restOfFrame(bank, tile, time));
    }
    return timeline;
}

Packing packTiles(std::span<const TileCount> tiles, const TileBank& bank, int firstGid)
{
    const QSize tile = bank.pictureOf(blankTile).size();
    std::vector<std::size_t> order(tiles.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t number) { return tiles[number].cells; });
    // The engine wants a tileset even for an empty map.
    if (order.empty())
        order.push_back(0);

    Packing packing{.gids = std::vector<std::uint32_t>(tiles.size())};
    const int capacity = sheetCapacity(tile);
    for (int gid = firstGid; const std::size_t number : order) {
        const TileNumber placed = tiles[number].tile;
        QVarLengthArray<TileNumber, 8> more =
            tilesToAdd(bank, placed, packing.sheets.empty() ? nullptr : &packing.sheets.back());
        if (packing.sheets.empty() || std::ssize(packing.sheets.back().tiles) + more.size() > capacity) {
            packing.sheets.push_back({text("Tiles{}", packing.sheets.size() + 1), gid, tile});
            more = tilesToAdd(bank, placed, nullptr);
        }
        if (more.size() > capacity)
            failOnAnimation();
        append(packing.sheets.back().tiles, more);
        packing.gids[number] = std::exchange(gid, gid + static_cast<int>(more.size()));
    }
    for (Sheet& sheet : packing.sheets)
        sheet.grid = sheetGrid(static_cast<int>(sheet.tiles.size()), tile).value_or(QSize());
    packing.gids.front() = 0;
    return packing;
}

} // namespace tile13::tmx
