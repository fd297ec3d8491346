#pragma once

#include "preview/stage.h"

#include <QWidget>

namespace tile13::preview {

/// The 256 entries. A click lights up an entry's pixels; a drag chooses a range, which can be cycled.
class PalettePanel : public QWidget {
public:
    explicit PalettePanel(Stage& stage);
};

} // namespace tile13::preview
