#pragma once

#include "core/base/inputs.h"
#include "core/pipeline/report.h"

#include <stop_token>

namespace tile13 {

struct Batch {
    QStringList maps; ///< Absolute paths.
    QString folder;
    SettingWords flags;
    WriteMode mode;
    std::shared_ptr<tiled::Cache> cache = std::make_shared<tiled::Cache>();

    /// Called from any thread, one call at a time, as each map has been converted.
    std::function<void(int done, int total)> onProgress;

    /// A batch that is stopped before it starts to write writes nothing.
    std::stop_token stop;
    /// For a batch of one: the map that it is a copy of, and whose names it takes.
    QString original;
};

struct BatchReport {
    std::vector<MapReport> maps;
    Inputs inputs;
};

/// Exports maps into one folder, on all cores. A map that fails does not stop the rest; the problem returned
/// is one that stops them all, such as a folder that cannot be written to.
[[nodiscard]] Result<BatchReport> exportMaps(const Batch& batch);

} // namespace tile13
