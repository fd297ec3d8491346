#pragma once

#include "core/level/ink.h"
#include "core/level/level.h"
#include "core/tiled/scene.h"

namespace tile13::tmx {

/// The image layers with parallax 0,0 as one screen. Empty where there is none.
[[nodiscard]] InkImage bakeBackdrop(const Level& level, const tiled::Scene& scene, const Palette& palette);

/// What is lost because the engine neither animates nor moves layers apart.
[[nodiscard]] Problems motionWarnings(const Level& level, const tiled::Scene& scene);

} // namespace tile13::tmx
