#include "core/level/tile_data.h"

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

Raster<TileBank::Number> dataOfCells(const tiled::Map& map, const Plane& plane, TileBank& bank)
{
    if (std::ranges::none_of(map.tilesets, hasData))
        return {};
    Raster<TileBank::Number> cells(cellsUnder({QPoint(), plane.area.size()}, map.tileSize).size());
    Numbering steps;
    std::vector<TileBank::Number> results;
    for (const std::size_t index : plane.layers) {
        const tiled::Layer& layer = map.layers[index];
        const QPoint shift = nearestCell(layer.style.offset.toPoint() - plane.area.topLeft(), map.tileSize).point();
        layer.forEachTile(cells.rect().translated(-shift), [&](Cell placed, tiled::Gid gid) {
            TileBank::Number& data = cells[Cell::at(placed.point() + shift)];
            const Numbering::Number step = steps.add(Numbering::pair(data, gid.number()));
            if (step == results.size()) {
                const tiled::Tile* tile = map.detailsOf(gid);
                results.push_back(tile ? bank.addData(over(*tile, bank.data(data))) : data);
            }
            data = results[step];
        });
    }
    return cells;
}

} // namespace tile13
