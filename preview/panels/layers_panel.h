#pragma once

#include "preview/model/open_map.h"

#include <QWidget>

namespace tile13::preview {

/// The map's layers by what the game makes of them. Unticking one hides it in the preview, and nowhere else.
[[nodiscard]] QWidget* newLayersPanel(OpenMap& openMap);

} // namespace tile13::preview
