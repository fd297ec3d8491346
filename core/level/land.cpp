#include "core/level/land.h"

#include "core/level/objects.h"

namespace tile13 {
namespace {

constexpr QSize patchSize(16, 16);
constexpr std::int64_t vastCells = 1'000'000;

/// The patches of a level that have anything in them.
std::vector<QPoint> patchesOf(const Level& level, std::span<const Plane> planes,
                              std::span<const SparseRaster<TileNumber>> cells)
{
    const tiled::Map& map = *level.map;
    Raster<std::uint8_t> isUsed(cellsUnder({QPoint(), map.bounds.size()}, patchSize).size());
    const auto addAll = [&]<typename Value>(const SparseRaster<Value>& grid, QPoint at) {
        grid.forEachRun({-at, map.bounds.size()}, [&](Cell first, std::span<const Value> run) {
            for (int x = 0; x < std::ssize(run); ++x)
                if (run[x] != Value{})
                    isUsed[cellAt(at + first.point() + QPoint(x, 0), patchSize)] = 1;
        });
    };
    for (const tiled::Layer& layer : map.layers)
        addAll(*layer.cells, layer.origin.point() - map.bounds.topLeft());
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
        if (planes[plane].area == map.pixelBounds())
            addAll(cells[plane], {});
    addAll(level.blocks, {});
    for (const ObjectIndex objects(level); const ObjectIndex::Entry& entry : objects.all())
        isUsed[cellAt(entry.cell.point(), patchSize)] = 1;

    std::vector<QPoint> patches;
    forEachCell(isUsed.rect(), [&](Cell patch) {
        if (isUsed[patch] != 0)
            patches.push_back(patch.point());
    });
    return patches;
}

/// Cuts across the longer side, at the widest gap and else near the middle, until each part is small or well filled.
Land landAround(std::span<QPoint> patches, const CellRect& whole)
{
    constexpr std::int64_t smallArea = 64;
    constexpr std::int64_t mostAreaForEachPatch = 8;
    QRect bounds;
    for (const QPoint patch : patches)
        bounds |= QRect(patch, patch);
    const CellRect cells = pixelsOf(bounds, patchSize) & whole;
    if (areaOf(bounds.size()) <= std::max(smallArea, mostAreaForEachPatch * std::ssize(patches)))
        return {cells};
    const auto along = [isWide = bounds.width() > bounds.height()](QPoint point) {
        return isWide ? point.x() : point.y();
    };
    const auto merit = [&](std::size_t cut) {
        return std::pair(along(patches[cut]) - along(patches[cut - 1]),
                         -std::abs(along(patches[cut]) - along(bounds.center())));
    };
    std::ranges::sort(patches, {}, along);
    std::size_t best = 1;
    for (std::size_t cut = 2; cut < patches.size(); ++cut)
        best = merit(cut) > merit(best) ? cut : best;
    Land land{cells};
    for (const std::span<QPoint> part : {patches.first(best), patches.subspan(best)})
        land.parts.push_back(landAround(part, whole));
    return land;
}

} // namespace

Land landOf(const Level& level, std::span<const Plane> planes, std::span<const SparseRaster<TileNumber>> cells)
{
    const CellRect whole(QPoint(), level.map->bounds.size());
    if (!level.map->infinite || areaOf(whole.size()) <= vastCells)
        return {whole};
    std::vector<QPoint> patches = patchesOf(level, planes, cells);
    return {whole, landAround(patches, whole).parts};
}

} // namespace tile13
