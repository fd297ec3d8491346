#pragma once

#include "core/level/level.h"
#include "core/project/project.h"

namespace tile13 {

[[nodiscard]] std::optional<Palette> readFixedPalette(const Settings& settings, Inputs& inputs);

/// `inputs` learns of every file that was asked for, even when this fails.
[[nodiscard]] Result<Level> readLevel(const ProjectMap& map, const Settings& settings, Inputs& inputs,
                                      const std::shared_ptr<tiled::Cache>& cache,
                                      const std::function<void(QSize)>& onSize = {});

} // namespace tile13
