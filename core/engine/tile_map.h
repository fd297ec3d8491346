#pragma once

#include "core/engine/dialect.h"
#include "core/engine/limits.h"
#include "core/image/image.h"

#include <memory>
#include <optional>

namespace tile13::engine {

/// A GID as the engine holds it: 16 bits, with no room for flips.
enum class Gid : std::uint16_t { Empty = 0 };

[[nodiscard]] constexpr int toInt(Gid gid)
{
    return static_cast<int>(gid);
}

using tile13::toInt;

/// The manual's TTileSet.
struct TileSet {
    QString name;
    Gid firstGid{};
    QSize tileSize;
    int columns = 0;
    QString imagePath;                  ///< As the map names it, before its extension becomes .PCX.
    std::shared_ptr<const Image> image; ///< Indexed, and given by `setImage`. The engine ignores its colour table.

    /// What drawing a tile takes, worked out once.
    struct Tile {
        /// Its top left in the image, or null where the engine would read past it.
        const PaletteIndex* pixels = nullptr;
        bool isSolid = false;
    };
    std::vector<Tile> tiles;

    void setImage(std::shared_ptr<const Image> sheet);

    [[nodiscard]] Tile tileOf(Gid gid) const
    {
        const auto index = static_cast<std::size_t>(toInt(gid) - toInt(firstGid));
        return index < tiles.size() ? tiles[index] : Tile();
    }

    /// Where `gid` lies in the image, or nothing where the engine would read past it.
    [[nodiscard]] std::optional<QRect> sourceOf(Gid gid) const
    {
        return tileOf(gid).pixels ? std::optional(sheetRect(toInt(gid) - toInt(firstGid), columns, tileSize))
                                  : std::nullopt;
    }
};

/// The manual's TTileMap.
struct TileMap {
    QSize size;
    std::vector<TileSet> tileSets;
    Halves<Raster<Gid>> layers;
    Raster<BlockType> blocks; ///< Empty where the map has no blocks layer.
    Gid blocksFirstGid{};

    /// The last tileset that starts at or below `gid`. With four at most, a scan is the fastest search.
    [[nodiscard]] const TileSet* tileSetOf(Gid gid) const
    {
        const TileSet* owner = nullptr;
        for (const TileSet& tileSet : tileSets)
            owner = tileSet.firstGid <= gid ? &tileSet : owner;
        return owner;
    }
};

/// The block type that the engine stores for `gid`, or nothing where it leaves the cell alone.
/// It subtracts in 16 bits, so a GID below the Blocks tileset wraps and is usually dropped.
[[nodiscard]] std::optional<BlockType> blockTypeOf(Gid gid, Gid blocksFirstGid);

/// The manual's IsBlockType: false outside the map, and for a map without blocks.
[[nodiscard]] bool isBlockType(const TileMap& map, Cell cell, BlockType type);

/// Larger values, which every flipped tile is, clamp.
[[nodiscard]] constexpr Gid clampedGid(std::uint32_t value)
{
    return static_cast<Gid>(std::min<std::uint32_t>(value, maxGid));
}

} // namespace tile13::engine
