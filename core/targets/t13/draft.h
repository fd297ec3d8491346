#pragma once

#include "core/targets/target.h"

namespace tile13::t13 {

/// Keeps a level's planes apart and its tiles animated. Its one limit is DOS memory.
[[nodiscard]] Draft draftOf(std::shared_ptr<const Level> level, Scenery& scenery);

} // namespace tile13::t13
