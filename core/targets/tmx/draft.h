#pragma once

#include "core/targets/target.h"

namespace tile13::tmx {

/// Keeps the level's GIDs where the settings and the map allow it, and otherwise bakes new ones.
[[nodiscard]] Draft draftOf(std::shared_ptr<const Level> level, Scenery& scenery);

} // namespace tile13::tmx
