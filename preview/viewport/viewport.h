#pragma once

#include "preview/viewport/overlays.h"

#include <QLabel>
#include <QSet>

namespace tile13::preview {

/// The game's screen, enlarged by whole device pixels, with the overlays on it. It takes the arrows and the mouse.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(GameScreen& gameScreen);

    /// The enlarged frame with its overlays, as it is shown. Null where there is no picture.
    [[nodiscard]] QImage screenshot();

    /// Where that is in the widget, in device pixels.
    [[nodiscard]] QRect monitorRect() const;

    /// In whole steps about a place in the widget. With none, the picture is the largest that fits.
    void zoom(int steps, QPointF about);

    /// The keys that `other` has no use for come here, even from a floating panel.
    void takeKeysOf(QWidget& other) { other.installEventFilter(this); }

    [[nodiscard]] QSize sizeHint() const override { return screenSize * 3; }

Q_SIGNALS:
    void doubleClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { pointAt(std::nullopt); }

private:
    struct Drag {
        QPointF start;
        QPoint camera;
        QPoint pan;
        bool hasMoved = false;
    };

    [[nodiscard]] QSize deviceSize() const;
    [[nodiscard]] QSize monitorSize() const;
    [[nodiscard]] QPoint allowedPan(QPoint wanted) const;

    /// In pixels of the frame.
    [[nodiscard]] QPointF toFrame(QPointF position) const;
    [[nodiscard]] std::optional<QPoint> mapPixelAt(QPointF position) const;
    void paintMonitor(QPainter& painter);
    void pointAt(std::optional<QPointF> position);
    void steer();

    GameScreen& m_screen;
    Overlays m_overlays;
    std::optional<int> m_zoom;
    QPoint m_pan; ///< Of a picture that is larger than the widget: from the centre, in device pixels.
    QSet<int> m_heldKeys;
    std::optional<QPointF> m_pointer;
    std::optional<Drag> m_drag;
    QPoint m_wheelRemainder;
};

} // namespace tile13::preview
