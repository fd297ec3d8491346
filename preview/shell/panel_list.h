#pragma once

#include "preview/model/workbench.h"

class QWidget;

namespace tile13::preview {

/// Panels of one group share a place, as tabs.
enum class PanelGroup : std::uint8_t { Place, Game, Detail, Advice };

struct Panel {
    const char* name; ///< Its title, and what stored layouts know it by.
    PanelGroup group;
    QWidget* content;
    std::function<void(bool)> onShown; ///< For one whose content costs something to keep up to date.
};

/// Every panel of the window.
[[nodiscard]] std::vector<Panel> makePanels(Workbench& workbench);

} // namespace tile13::preview
