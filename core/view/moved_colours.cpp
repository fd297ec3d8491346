#include "core/view/moved_colours.h"

#include "core/view/frame.h"

namespace tile13::view {
namespace {

struct Sighting {
    ColourMove move;
    std::vector<Cell> cells;

    [[nodiscard]] int distance() const { return squaredDistance(move.from, move.to); }
};

/// By the bits of the ink that was wanted.
using Sightings = std::map<std::uint32_t, Sighting>;

void searchCell(const Snapshot& snapshot, const BothPictures& row, Cell cell, Sightings& sightings)
{
    forEachCell(pixelsOf(Cell{cell.x - snapshot.bounds().left(), 0}, snapshot.tileSize()), [&](Cell pixel) {
        const Ink wanted = row.inTiled[pixel];
        const Rgb6 shown = snapshot.dos->palette[toInt(row.inDos[pixel])];
        if (!wanted || row.inDos[pixel] == PaletteIndex::Transparent || wanted.colour() == shown)
            return;
        std::vector<Cell>& cells =
            sightings.try_emplace(wanted.bits(), Sighting{{wanted.colour(), shown}}).first->second.cells;
        if (cells.empty() || cells.back() != cell)
            cells.push_back(cell);
    });
}

} // namespace

MovedColours movedColoursOf(const Snapshot& snapshot, const std::stop_token& stop)
{
    constexpr std::int64_t mostPixels = 16'000'000;
    constexpr std::size_t listed = 24;
    if (!snapshot.dos || !snapshot.scene || std::ranges::none_of(snapshot.problems, movesColours, &Problem::kind))
        return {};

    const CellRect bounds = snapshot.bounds();
    const int step = static_cast<int>(areaOf(snapshot.pixelBounds().size()) / mostPixels) + 1;
    Sightings sightings;
    for (int y = bounds.top(); y <= bounds.bottom() && !stop.stop_requested(); y += step) {
        const CellRect cells(bounds.left(), y, bounds.width(), 1);
        const BothPictures row = bothPicturesOf(snapshot, pixelsOf(cells, snapshot.tileSize()));
        forEachCell(cells, [&](Cell cell) { searchCell(snapshot, row, cell, sightings); });
    }

    std::vector<const Sighting*> sorted = mapped(sightings, [](const auto& entry) { return &entry.second; });
    std::ranges::stable_sort(sorted, std::greater{}, &Sighting::distance);
    MovedColours moved;
    for (const Sighting* sighting : std::span(sorted).first(std::min(sorted.size(), listed))) {
        moved.furthest.push_back(sighting->move);
        append(moved.cells, sighting->cells);
    }
    std::ranges::sort(moved.cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
    moved.cells.erase(std::ranges::unique(moved.cells).begin(), moved.cells.end());
    return moved;
}

} // namespace tile13::view
