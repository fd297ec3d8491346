#include "core/engine/tile_map.h"

#include "core/engine/limits.h"
#include "core/image/tile_table.h"

namespace tile13::engine {

std::optional<QRect> TileSet::sourceOf(Gid gid) const
{
    const int index = toInt(gid) - toInt(firstGid);
    if (!image || index < 0 || index >= columns * maxRows)
        return std::nullopt;
    const QRect source = sheetRect(index, columns, tileSize);
    const bool inside = source.right() < image->indices.width() && source.bottom() < image->indices.height();
    return inside ? std::optional(source) : std::nullopt;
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
    return map.blocks.rect().contains(cell.point()) && map.blocks[cell] == type;
}

Gid clampedGid(std::uint32_t value)
{
    return static_cast<Gid>(std::min<std::uint32_t>(value, maxGid));
}

} // namespace tile13::engine
