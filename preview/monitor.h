#pragma once

#include "preview/stage.h"

// From the 8-bit frame to the display's pixels.

namespace tile13::preview {

/// The largest whole multiple of the screen that fits, in device pixels. With `aspect` it is 4:3.
[[nodiscard]] QSize monitorSize(QSize available, bool aspect);

/// The frame in its palette. With `lit`, all but those entries are dimmed.
[[nodiscard]] QImage colourFrame(const Image& frame, std::optional<PaletteRange> lit = {});

/// Fills `monitor`, which is a whole multiple of `frame` in width. Where its height is not, a row that two of the
/// frame's rows share is blended by area, which is what scaling up by nearest neighbour and down linearly gives.
void enlarge(const QImage& frame, QImage& monitor);

} // namespace tile13::preview
