#include "core/view/tile_use.h"

#include "core/image/tile_table.h"

#include <numeric>

namespace tile13::view {
namespace {

/// The distinct pictures of all sections.
struct Inventory {
    TileTable<PaletteIndex> pictures;
    std::vector<int> uses;
    std::vector<QHash<int, TileNumber>> numbers; ///< For each section, by the number that its cells hold.
};

Inventory inventoryOf(const DosLevel& level)
{
    Inventory all;
    for (std::size_t section = 0; section < level.sections.size(); ++section) {
        QHash<int, TileNumber>& numbers = all.numbers.emplace_back();
        for (const DosLevel::Sheet& sheet : level.sheetsOf(section)) {
            for (int i = 0; i < std::ssize(sheet.tiles); ++i) {
                if (sheet.uses[i] == 0)
                    continue;
                const TileNumber number = numbers[sheet.firstNumber + i] = all.pictures.add(sheet.tiles[i]);
                all.uses.resize(all.pictures.size());
                all.uses[number] += sheet.uses[i];
            }
        }
    }
    return all;
}

bool differsInAtMost(std::span<const PaletteIndex> one, std::span<const PaletteIndex> other, std::int64_t pixels)
{
    if (one.size() != other.size())
        return false;
    for (std::size_t i = 0; i < one.size() && pixels >= 0; ++i)
        pixels -= one[i] != other[i] ? 1 : 0;
    return pixels >= 0;
}

std::vector<bool> findTwins(const Inventory& all, const std::stop_token& stop)
{
    // Every tile is held against the most used ones only, which keeps the search linear.
    constexpr std::size_t mostModels = 2'000;
    constexpr int drawnPixelsForEachThatMayDiffer = 24;
    std::vector<TileNumber> byUse(all.uses.size());
    std::iota(byUse.begin(), byUse.end(), 0);
    std::ranges::stable_sort(byUse, std::greater{}, [&](TileNumber tile) { return all.uses[tile]; });

    std::vector<bool> isTwin(byUse.size());
    std::vector<std::span<const PaletteIndex>> models;
    for (const TileNumber tile : byUse) {
        const std::span<const PaletteIndex> own = all.pictures[tile].values();
        const std::int64_t allowed =
            (std::ssize(own) - std::ranges::count(own, PaletteIndex::Transparent)) / drawnPixelsForEachThatMayDiffer;
        isTwin[tile] = !stop.stop_requested() && std::ranges::any_of(models, [&](std::span<const PaletteIndex> model) {
            return differsInAtMost(own, model, allowed);
        });
        if (!isTwin[tile] && models.size() < mostModels)
            models.push_back(own);
    }
    return isTwin;
}

void countColours(const Inventory& all, const DosLevel& level, TileUse& use)
{
    PaletteEntries entries;
    const auto add = [&entries](const IndexedImage& picture) {
        for (const PaletteIndex index : picture.values())
            entries.set(toInt(index));
        return static_cast<int>(entries.reset(0).count());
    };
    for (TileNumber tile = 0; tile < all.pictures.size(); ++tile)
        use.colours = add(all.pictures[tile]);
    if (level.backdrop)
        use.backdropColours = add(level.backdrop->indices) - use.colours;
}

QString layerAt(const Snapshot& snapshot, Half half, Cell cell)
{
    const std::optional<Winner> winner = snapshot.level ? snapshot.level->winnerAt(half, cell) : std::nullopt;
    return winner ? text("layer \"{}\"", snapshot.level->map->layers[winner->layer].name) : "pictures and large tiles";
}

/// Calls `visit(tile, half, cell)` for each cell that shows a tile.
template <typename Visit>
void forEachPlaced(const DosLevel& level, const Inventory& all, const std::stop_token& stop, Visit visit)
{
    for (std::size_t section = 0; section < level.sections.size() && !stop.stop_requested(); ++section) {
        const CellRect& cells = level.sections[section];
        for (const Half half : drawingOrder)
            forEachCell(cells, [&](Cell cell) {
                const int number = level.tileIn(section, half, Cell::at(cell.point() - cells.topLeft()));
                if (const auto tile = all.numbers[section].constFind(number); tile != all.numbers[section].cend())
                    visit(*tile, half, cell);
            });
    }
}

} // namespace

TileUse tileUseOf(const Snapshot& snapshot, const std::stop_token& stop)
{
    const DosLevel& level = *snapshot.dos;
    const Inventory all = inventoryOf(level);
    const std::vector<bool> isTwin = findTwins(all, stop);
    TileUse use;
    countColours(all, level, use);

    std::vector<bool> isSeen(all.uses.size());
    std::map<QString, std::int64_t> byLayer;
    forEachPlaced(level, all, stop, [&](TileNumber tile, Half half, Cell cell) {
        const bool isNew = !isSeen[tile];
        isSeen[tile] = true;
        const auto addTo = [&](TileGroup& group) {
            group.tiles += isNew ? 1 : 0;
            group.cells.push_back(cell);
        };
        if (isNew)
            ++byLayer[layerAt(snapshot, half, cell)];
        if (all.uses[tile] == 1)
            addTo(use.rare);
        if (isTwin[tile])
            addTo(use.twins);
    });
    for (const auto& [name, tiles] : byLayer)
        use.tilesByLayer.push_back({name, tiles});
    return use;
}

} // namespace tile13::view
