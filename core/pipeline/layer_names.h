#pragma once

#include "core/pipeline/prepare.h"

namespace tile13 {

/// The layer names of its settings that a level lacks.
[[nodiscard]] QStringList unmatchedLayerNames(const Level& level);

/// Those of `names` that no map of the project has, reading no more maps than it takes. `inputs` learns of them.
[[nodiscard]] QStringList namesThatNoMapHas(const Project& project, QStringList names, BuildCache& cache,
                                            Inputs& inputs);

} // namespace tile13
