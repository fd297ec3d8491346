#pragma once

#include "preview/model/workbench.h"

#include <QWidget>

namespace tile13::preview {

/// A card for each problem that `tile13 check` would list. A click goes to a problem's cells in turn, and a button
/// applies a remedy.
[[nodiscard]] QWidget* newProblemsPanel(Workbench& workbench);

} // namespace tile13::preview
