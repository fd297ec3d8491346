#pragma once

#include "core/tiled/gid.h"

#include <QByteArray>

namespace tile13::rip {

/// The binary level, whose format is in docs/ripping.md.
struct LevelFile {
    QSize tileSize;
    int tileCount = 0;
    bool hasMirrors = false;
    Raster<tiled::Gid> cells; ///< Each tile's number + 1.
};

[[nodiscard]] QByteArray encodeLevel(const LevelFile& level);

/// Fails unless the file is whole and every cell is one of its tiles.
[[nodiscard]] LevelFile decodeLevel(const QByteArray& bytes);

} // namespace tile13::rip
