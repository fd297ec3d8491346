#include "core/engine/tile_map.h"

#include <cstring>

namespace tile13::engine {

void TileSet::setImage(std::shared_ptr<const Image> sheet)
{
    image = std::move(sheet);
    const IndexedImage& indices = image->indices;
    const QSize grid(std::min(columns, indices.width() / tileSize.width()),
                     std::min(maxRows, indices.height() / tileSize.height()));
    tiles.assign(areaOf({columns, grid.height()}), {});
    forEachCell({QPoint(), grid}, [&](Cell place) {
        const QPoint corner = pixelOf(place, tileSize);
        Tile& tile = tiles[(place.y * columns) + place.x] = {&indices[Cell::at(corner)], true};
        for (int y = 0; y < tileSize.height() && tile.isSolid; ++y)
            tile.isSolid = !std::memchr(&indices.at(corner.x(), corner.y() + y), 0, tileSize.width());
    });
}

std::optional<BlockType> blockTypeOf(Gid gid, Gid blocksFirstGid)
{
    const auto type = static_cast<std::uint16_t>(toInt(gid) - toInt(blocksFirstGid) + 1);
    if (gid == Gid::Empty || type > maxBlockType)
        return std::nullopt;
    return static_cast<BlockType>(type);
}

bool isBlockType(const TileMap& map, Cell cell, BlockType type)
{
    return map.blocks.contains(cell.point()) && map.blocks[cell] == type;
}

} // namespace tile13::engine
