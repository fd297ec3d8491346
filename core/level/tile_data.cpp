#include "core/level/tile_data.h"

#include "core/level/fold_layer.h"

namespace tile13 {
namespace {

bool hasData(const tiled::MapTileset& entry)
{
    return std::ranges::any_of(entry.tileset->tiles, [](const auto& tile) {
        return !tile.second.type.isEmpty() || !tile.second.properties.empty();
    });
}

TileData over(const tiled::Tile& upper, const TileData& lower)
{
    TileData data{upper.type.isEmpty() ? lower.type : upper.type, upper.properties};
    std::ranges::copy_if(lower.properties, std::back_inserter(data.properties), [&](const tiled::Property& property) {
        return !findProperty(upper.properties, property.name);
    });
    return data;
}

} // namespace

SparseRaster<TileBank::Number> dataOfCells(const tiled::Map& map, const Plane& plane, TileBank& bank)
{
    if (std::ranges::none_of(map.tilesets, hasData))
        return {};
    SparseRaster<TileBank::Number> cells(cellsUnder({QPoint(), plane.area.size()}, map.tileSize).size());

    for (const std::size_t index : plane.layers) {
        const tiled::Layer& layer = map.layers[index];
        const QPoint shift = nearestCell(layer.style.offset.toPoint() - plane.area.topLeft(), map.tileSize).point();
        foldLayer(cells, layer, layer.origin.point() + shift, [&](TileBank::Number below, tiled::Gid gid) {
            const tiled::Tile* tile = map.detailsOf(gid);
            return tile ? bank.addData(over(*tile, bank.data(below))) : below;
        });
    }
    return cells;
}

} // namespace tile13
