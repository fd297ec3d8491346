#pragma once

#include "preview/model/workbench.h"
#include "preview/widgets.h"

// The buttons that problems and limits have in common.

namespace tile13::preview {

void addRemedyButton(QBoxLayout& layout, Workbench& workbench, const Remedy& remedy);

/// Lights some cells up, and stays pressed while they are.
void addHighlightButton(QBoxLayout& layout, Workbench& workbench, view::Highlight highlight);

} // namespace tile13::preview
