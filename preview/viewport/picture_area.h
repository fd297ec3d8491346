#pragma once

#include "preview/viewport/level_view.h"
#include "preview/viewport/viewport.h"

#include <QStackedWidget>

namespace tile13::preview {

/// Shows the game's screen or the whole level, and over either why the map does not load.
class PictureArea : public QStackedWidget {
public:
    explicit PictureArea(GameScreen& gameScreen);

    [[nodiscard]] Viewport& viewport() { return *m_viewport; }

    /// About the centre. With no steps, the picture fits again.
    void zoom(int steps);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFailure();

    GameScreen& m_screen;
    Viewport* m_viewport;
    LevelView* m_level;
    QLabel* m_failure;
};

} // namespace tile13::preview
