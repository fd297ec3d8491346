#pragma once

#include "core/rip/library.h"

// The tileset and the maps that a rip writes for Tiled.

namespace tile13::rip {

inline constexpr const char* tilesetFile = "TILES.TSX";
inline constexpr const char* sheetFile = "TILES.PNG";

/// The seed's tileset, if there is one, with nothing changed but its counts and its image. `hasEdits` marks it as
/// holding the user's work, which the manifest cannot tell once the files have been written again.
[[nodiscard]] QByteArray tsxOf(const Library& library, QSize sheetSize, const Seed* seed, bool hasEdits);
[[nodiscard]] bool isMarkedAsEdited(const File& tileset);

/// Those of the picture's colour cycles whose entries `sheet` has as the picture has them.
[[nodiscard]] std::vector<ColourCycle> keptCycles(const Library& library, const Image& picture, const Image& sheet);

[[nodiscard]] QByteArray tmxOf(const RippedPicture& picture, QSize tile, std::span<const ColourCycle> cycles);

} // namespace tile13::rip
