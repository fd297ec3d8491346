#pragma once

#include "core/level/scenery.h"

namespace tile13 {

/// Exchanges the halves of a map that is laid out as the engine's manual describes, unless the settings have decided,
/// and warns where Front still hides most of Back.
[[nodiscard]] Level withHalvesSettled(Level level, Scenery& scenery);

/// The warning for a level whose Front covers this share, over half, of Back's pixels.
[[nodiscard]] Problem frontHidesBack(const Level& level, double share);

} // namespace tile13
