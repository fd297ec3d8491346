#pragma once

#include "core/targets/tmx/engine_level.h"

namespace tile13::view {

/// What Tiled's document says that the engine will ignore or misread.
[[nodiscard]] Problems documentQuirks(const Level& level);

/// What goes wrong in the map that the engine has loaded from the user's own file. `level` may be null.
[[nodiscard]] Problems loadedQuirks(const tmx::EngineLevel& view, const Level* level, const QString& path);

} // namespace tile13::view
