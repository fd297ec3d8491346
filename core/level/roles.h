#pragma once

#include "core/level/level.h"

namespace tile13 {

[[nodiscard]] std::vector<Role> rolesOf(const tiled::Map& map, const Settings& settings, Half firstHalf);

/// Whether a name from the settings, in which * and ? match, is that of one of the map's tile layers.
[[nodiscard]] bool hasLayerNamed(const tiled::Map& map, const QString& pattern);

/// A warning for each layer that is taken for art, and looks like collision.
[[nodiscard]] Problems unmarkedCollision(const Level& level);

} // namespace tile13
