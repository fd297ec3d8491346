#pragma once

#include "core/tiled/map.h"

namespace tile13::tiled {

/// Reads an orthogonal map, in XML or JSON, with its tilesets and templates. `inputs` learns of every file that
/// was asked for, even when reading fails.
[[nodiscard]] Result<Map> readMap(const QString& path, Inputs& inputs,
                                  const std::shared_ptr<Cache>& cache = std::make_shared<Cache>());

} // namespace tile13::tiled
