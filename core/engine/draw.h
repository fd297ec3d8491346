#pragma once

#include "core/engine/tile_map.h"

namespace tile13::engine {

/// The manual's DrawTileMapLayer: draws the cells of `window`, clipped to `frame`, leaving index 0 undrawn.
/// The engine always starts at the frame's top left; `at` moves the start, for scrolling by pixels.
/// A GID outside its image, for which the engine draws whatever is in memory, is drawn as stripes.
void drawLayer(const TileMap& map, Half half, const CellRect& window, IndexedImage& frame, QPoint at = {});

/// The window that fills a frame of `size` from `camera`, going by the first tileset as the engine's viewer does.
[[nodiscard]] CellRect windowAt(const TileMap& map, Cell camera, QSize size);

/// The manual's PutImage: draws all but index 0.
void putImage(IndexedImage& frame, const IndexedImage& image, QPoint at);

} // namespace tile13::engine
