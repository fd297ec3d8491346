#pragma once

#include "core/base/inputs.h"
#include "core/tiled/map.h"

namespace tile13::tiled {

/// What a map's file does not say about itself.
struct Context {
    QString original; ///< Where the file is an editor's copy: the map that it stands for, whose path it takes.
    QString project;  ///< The .tiled-project that it belongs to, if any.

    /// Hears the size in cells before any are decoded, and may fail.
    std::function<void(QSize)> onSize;
};

/// Reads an orthogonal map, in XML or JSON, with its tilesets and templates. `inputs` learns of every file that
/// was asked for, even when reading fails.
[[nodiscard]] Result<Map> readMap(const QString& path, Inputs& inputs,
                                  const std::shared_ptr<Cache>& cache = std::make_shared<Cache>(),
                                  const Context& context = {});

struct Reading;

/// The same as part of a reading that is under way, which is how a map that stands for an image is read.
[[nodiscard]] Result<Map> readMap(File file, Reading& reading, const Context& context = {});

} // namespace tile13::tiled
