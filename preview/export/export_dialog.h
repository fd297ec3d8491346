#pragma once

#include "preview/model/workbench.h"

namespace tile13::preview {

/// The few choices that matter, the rest folded away, and the export itself. What is chosen here also changes the
/// preview.
void showExportDialog(Workbench& workbench, QWidget& parent);

} // namespace tile13::preview
