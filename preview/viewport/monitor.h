#pragma once

#include "preview/model/game_screen.h"
#include "preview/signal_colours.h"

#include <QPainter>

// From the 8-bit frame to the display's pixels.

namespace tile13::preview {

inline constexpr int mostZoom = 16;

/// Marks the screen on a picture of the level, so that it shows on any art.
void paintScreenRectangle(QPainter& painter, const QRectF& screen);

/// The largest whole multiple of the screen that fits, in device pixels. With `aspect` it is 4:3.
[[nodiscard]] QSize monitorSize(QSize available, bool aspect);

/// The frame in its palette. With `lit`, all but those entries are dimmed.
[[nodiscard]] QImage colourFrame(const Image& frame, std::optional<PaletteRange> lit = {});

/// Paints `frame` at `size`, which is a whole multiple of its width. Where the height is not, a row that two of the
/// frame's rows share is blended by area, which is what scaling up by nearest neighbour and down linearly gives.
void paintEnlarged(QPainter& painter, const QImage& frame, QSize size);

} // namespace tile13::preview
