#pragma once

#include "core/level/level.h"
#include "core/tiled/scene.h"

namespace tile13 {

/// Gives a map that has no property `cycle` the colour cycles that the files of its art hold.
[[nodiscard]] Level withCyclesOfArt(Level level, const tiled::Scene& scene);

} // namespace tile13
