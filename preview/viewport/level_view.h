#pragma once

#include "preview/viewport/overlays.h"

#include <QWidget>

namespace tile13::preview {

/// The whole level at rest, at any zoom, with the screen's rectangle on it. Dragging that moves the screen, and
/// dragging elsewhere moves the level.
class LevelView : public QWidget {
public:
    explicit LevelView(GameScreen& gameScreen);

    /// In steps about a place in the widget. With none, the level fits the widget again.
    void zoom(int steps, QPointF about);

    /// From map pixels to the widget. Needs a picture.
    [[nodiscard]] QTransform projection() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Framing {
        double scale = 1;
        QPointF centre; ///< In map pixels.
    };

    struct Drag {
        QPointF start;
        QPointF origin; ///< Of what is dragged: the screen's corner, or the framing's centre.
        bool movesScreen = false;
        bool hasMoved = false;
    };

    [[nodiscard]] Framing fitted() const;
    [[nodiscard]] Framing framing() const { return m_framing ? *m_framing : fitted(); }
    [[nodiscard]] std::optional<QPoint> mapPixelAt(QPointF position) const;
    [[nodiscard]] const QImage& pictureOf(const QRect& area, QSize size);

    GameScreen& m_screen;
    Overlays m_overlays;
    std::optional<Framing> m_framing;
    std::optional<Drag> m_drag;
    int m_wheelRemainder = 0;
    QRect m_drawnArea;
    QImage m_drawn;
};

} // namespace tile13::preview
