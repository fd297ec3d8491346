#pragma once

#include "core/targets/tmx/engine_level.h"

namespace tile13::view {

/// Has the engine load the user's own file. The image that a tileset names stands in for a missing PCX.
[[nodiscard]] std::unique_ptr<tmx::EngineLevel> loadAsIs(const QString& path, const Settings& settings, Inputs& inputs,
                                                         const std::shared_ptr<tiled::Cache>& cache);

} // namespace tile13::view
