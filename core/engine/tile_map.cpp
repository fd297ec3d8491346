#include "core/engine/tile_map.h"

namespace tile13::engine {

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
