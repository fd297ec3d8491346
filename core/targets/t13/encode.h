#pragma once

#include "core/targets/t13/contents.h"

#include <QByteArray>

#include <tl/expected.hpp>

namespace tile13::t13 {

inline constexpr int maxTileSide = 255;
inline constexpr int maxGridSide = 65'535;      ///< In cells, of the level and of each plane.
inline constexpr int maxRecords = 65'535;       ///< Of each kind, and the pixels on a sprite's side.
inline constexpr int maxNesting = 32;           ///< Animations within animations.
inline constexpr int maxTextBytes = 65'519;     ///< Of one string, in UTF-8.
inline constexpr int maxCoordinate = 8'388'607; ///< In pixels either way, of objects and planes.

/// What a level can have too much of.
enum class Limit : std::uint8_t {
    TileSize,
    GridSize,
    Tiles, ///< The pictures of frames and the pieces of sprites count too.
    Planes,
    Cycles,
    Frames,  ///< Of one animation: their number, their nesting, or a period of over 2^32 ms.
    Objects, ///< Objects, the points of one, or sprites.
    Properties,
    Text,
    Coordinate,
};

/// Bytes of DOS memory.
struct Memory {
    std::int64_t pictures = 0; ///< With the table of tiles.
    std::int64_t grids = 0;
    std::int64_t blocks = 0;
    std::int64_t animations = 0; ///< The lists of frames; what they show is among the pictures.
    std::int64_t tileData = 0;
    std::int64_t objects = 0;
    std::int64_t sprites = 0;
    std::int64_t other = 0; ///< The palette, the level's own data, and what DOS adds to each allocation.

    [[nodiscard]] std::int64_t total() const
    {
        return pictures + grids + blocks + animations + tileData + objects + sprites + other;
    }
};

struct Encoded {
    tl::expected<QByteArray, Limit> file;
    Memory memory; ///< What loading the file takes. It is known for contents that are past a limit too.
};

/// Indices in `contents` are in range, and its pictures and blocks have the sizes that it states.
[[nodiscard]] Encoded encode(const Contents& contents);

} // namespace tile13::t13
