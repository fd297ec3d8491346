#pragma once

#include "preview/shell/panel_list.h"

namespace tile13::preview {

/// One way to set the panels around the picture.
struct Arrangement {
    struct Stack {
        Qt::DockWidgetArea area;
        std::vector<PanelGroup> groups;
        int length; ///< Along its edge, in proportion to the others there.
    };

    const char* key; ///< Under which the user's version of it is stored.
    QSize room;      ///< The least that its panels take from the picture.
    int leastWidth;  ///< Of the window.
    std::vector<Stack> stacks;

    /// How many times the screen fits in what the panels leave of `space`.
    [[nodiscard]] int scaleIn(QSize space) const;
};

/// The one that leaves the largest picture in `space`.
[[nodiscard]] const Arrangement& arrangementFor(QSize space);

/// How many times the screen fits in `space`.
[[nodiscard]] int scaleIn(QSize space);

} // namespace tile13::preview
