#pragma once

#include "preview/viewport/overlays.h"

#include <QLabel>
#include <QSet>

namespace tile13::preview {

/// The game's screen, enlarged by whole device pixels, with the overlays on it. It takes the arrows and the mouse.
class Viewport : public QWidget {
public:
    explicit Viewport(GameScreen& gameScreen);

    /// The enlarged frame with its overlays, as it is shown. Null where there is no picture.
    [[nodiscard]] QImage screenshot();

    /// Where that is in the widget, in device pixels.
    [[nodiscard]] QRect monitorRect() const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        QPointF start;
        QPoint camera;
        bool hasMoved = false;
    };

    /// In pixels of the frame.
    [[nodiscard]] QPointF toFrame(QPointF position) const;
    [[nodiscard]] std::optional<QPoint> mapPixelAt(QPointF position) const;
    void paintMonitor(QPainter& painter);
    void pointAt(std::optional<QPointF> position);
    void steer();
    void showFailure();

    GameScreen& m_screen;
    Overlays m_overlays;
    QLabel* m_failure;
    QSet<int> m_heldKeys;
    std::optional<QPointF> m_pointer;
    std::optional<Drag> m_drag;
    QPoint m_wheelRemainder;
};

} // namespace tile13::preview
