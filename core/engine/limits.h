#pragma once

#include "core/engine/dialect.h"

// What the engine inherits from Turbo Pascal's 64 KB heap blocks, 255-byte strings and fixed arrays.

namespace tile13::engine {

using tile13::screenSize;

inline constexpr int maxXmlBytes = 65'500;
inline constexpr int maxAttributes = 8;
inline constexpr int maxValueBytes = 255;
inline constexpr int maxCells = 32'760;
inline constexpr int maxTileSets = 4;
inline constexpr int maxSheetPixels = 65'520;
inline constexpr int maxTileSide = 255;
inline constexpr int maxColumns = 255;
inline constexpr int maxRows = 256;
inline constexpr int maxFirstGid = 32'767;
inline constexpr int maxGid = 65'535;

/// How many sheets a map can draw from. In release 1.0.0 the Blocks tileset takes one of the slots.
[[nodiscard]] constexpr int maxSheets(Dialect dialect, bool hasBlocks)
{
    return maxTileSets - (dialect == Dialect::Source && hasBlocks ? 1 : 0);
}

/// All that DOS has for the program, its data and the map.
inline constexpr int conventionalMemory = 640 * 1024;

} // namespace tile13::engine
