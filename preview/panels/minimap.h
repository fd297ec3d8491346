#pragma once

#include "preview/model/game_screen.h"

#include <QWidget>

namespace tile13::preview {

/// The whole map, with a rectangle for the screen that can be dragged.
class Minimap : public QWidget {
public:
    explicit Minimap(GameScreen& gameScreen);

    [[nodiscard]] QSize sizeHint() const override { return {280, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// From map pixels to the widget. Needs a picture.
    [[nodiscard]] QTransform projection() const;

    GameScreen& m_screen;
};

} // namespace tile13::preview
