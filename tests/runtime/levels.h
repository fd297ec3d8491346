#pragma once

#include "core/targets/t13/encode.h"
#include "core/targets/t13/loaded_level.h"

#include <QStringList>

namespace tile13::t13::test {

/// Each digit is an index, and a dot is 0.
[[nodiscard]] IndexedImage pictureOf(const QStringList& rows);
[[nodiscard]] Raster<TileNumber> gridOf(const QStringList& rows);
[[nodiscard]] std::vector<std::string> rowsOf(const IndexedImage& image);

/// Tiles of 1x1, where tile n is index n.
[[nodiscard]] Contents dotLevel(const QStringList& rows);

/// A few hundred bytes, besides the palette, with something in every chunk.
[[nodiscard]] Contents levelWithEverything();

/// Planes that wrap and move, with pictures of every form and nested animations. Parallax goes in tenths.
[[nodiscard]] Contents randomLevel(int seed, QSize tileSize);

/// 250 KB of pictures, 140 KB of cells, and a table of 9,000 tiles.
[[nodiscard]] Contents hugeLevel();

[[nodiscard]] QByteArray fileOf(const Contents& contents);
[[nodiscard]] LoadedLevel loaded(const Contents& contents);

/// Both halves, on index 0.
[[nodiscard]] IndexedImage drawn(const LoadedLevel& level, QSize size, const View& view);

/// The same, worked out pixel by pixel from the contents, with no help from the encoder or the runtime.
[[nodiscard]] IndexedImage expected(const Contents& contents, QSize size, const View& view);

} // namespace tile13::t13::test
