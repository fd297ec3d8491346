#pragma once

#include "core/base/inputs.h"
#include "core/engine/tile_map.h"
#include "core/tiled/element.h"

#include <functional>

namespace tile13::engine {

/// Where the engine finds its files.
struct Disk {
    std::function<std::optional<File>(const QString& path)> file;

    /// The sheet in a PCX, or null where there is no such file.
    std::function<std::shared_ptr<const Image>(const QString& path)> sheet;
};

/// The real file system, read as DOS reads it. `inputs` must outlive the result.
[[nodiscard]] Disk realDisk(Inputs& inputs);

struct LoadOptions {
    Dialect dialect = Dialect::Source;

    /// The manual's ObjectGroupProc.
    std::function<void(const tiled::Element& objectGroup)> onObjectGroup;

    /// Leaves `TileSet::image` null where the engine would fail for want of a PCX, so that a picture can stand in.
    bool allowsMissingSheets = false;
};

/// A map as the engine holds it, with what loading it took and lost.
struct Loaded {
    TileMap map;
    Problems quirks;
    std::int64_t fileBytes = 0;
    std::int64_t longestLayerText = 0;
};

/// The manual's LoadTileMap. Each way in which the engine fails, or would damage its memory, is a problem.
[[nodiscard]] Result<Loaded> loadTileMap(const QString& path, const Disk& disk, const LoadOptions& options = {});

} // namespace tile13::engine
