#pragma once

#include "preview/model/game_screen.h"

#include <QWidget>

namespace tile13::preview {

/// The 256 entries. A click lights up an entry's pixels; a drag chooses a range, which can be cycled.
class PalettePanel : public QWidget {
public:
    explicit PalettePanel(GameScreen& gameScreen);
};

} // namespace tile13::preview
