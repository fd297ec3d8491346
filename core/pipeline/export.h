#pragma once

#include "core/base/inputs.h"
#include "core/pipeline/report.h"
#include "core/project/selection.h"

namespace tile13 {

struct BuildOptions;

struct ExportReport {
    std::vector<MapReport> maps; ///< The chosen ones, and any other that had to be written again.
    bool lacksFolder = false;    ///< Some map has no output folder, and so nothing was written.
};

/// Exports the selection, each map into its own output folder. A map that fails does not stop the rest; the problem
/// returned is one that stops them all, such as a folder that cannot be written to. `inputs` learns of all that the
/// export depended on, even when it fails.
[[nodiscard]] Result<ExportReport> exportMaps(const Selection& selection, WriteMode mode, Inputs& inputs,
                                              const BuildOptions& options);

/// The same, for a caller that only wants the files.
[[nodiscard]] Result<ExportReport> exportMaps(const Selection& selection, WriteMode mode = {});

} // namespace tile13
