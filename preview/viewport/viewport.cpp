#include "preview/viewport/viewport.h"

#include "core/base/game.h"
#include "preview/viewport/monitor.h"
#include "preview/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace tile13::preview {
namespace {

constexpr QColor surround(18, 18, 22);

QPoint directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

Viewport::Viewport(GameScreen& gameScreen) : m_screen(gameScreen), m_overlays(gameScreen), m_failure(plainLabel())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    m_failure->setObjectName("failure");
    m_failure->setParent(this);
    m_failure->setStyleSheet("background: #7a1c1c; color: white; padding: 10px");
    m_failure->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_failure->setFocusPolicy(Qt::NoFocus);
    m_failure->hide();

    connect(&gameScreen, &GameScreen::frameChanged, this, [this] {
        pointAt(m_pointer);
        update();
    });
    connect(&gameScreen.openMap(), &OpenMap::opened, this, &Viewport::showFailure);
    connect(&gameScreen.openMap(), &OpenMap::changed, this, [this] {
        m_overlays.reset();
        showFailure();
    });
    connect(&gameScreen, &GameScreen::focusChanged, this, [this, wasPinned = false]() mutable {
        if (std::exchange(wasPinned, m_screen.isPinned()) || wasPinned)
            update();
    });
}

QSize Viewport::sizeHint() const
{
    return screenSize * 3;
}

void Viewport::showFailure()
{
    const view::Snapshot& latest = *m_screen.openMap().latest();
    const bool failed = !latest.hasPicture() && !latest.problems.empty();
    if (failed) {
        m_failure->setText(describe(latest.problems.front()) +
                           (m_screen.snapshot() ? tr("\nThis is the last picture that loaded.") : QString()));
        m_failure->setGeometry(0, 0, width(), m_failure->heightForWidth(width()));
    }
    m_failure->setVisible(failed);
}

void Viewport::resizeEvent(QResizeEvent* /*event*/)
{
    showFailure();
}

QRect Viewport::monitorRect() const
{
    const QSize available(qFloor(width() * devicePixelRatio()), qFloor(height() * devicePixelRatio()));
    const QSize size = monitorSize(available, m_screen.display().aspect);
    return {QPoint((available.width() - size.width()) / 2, (available.height() - size.height()) / 2), size};
}

void Viewport::paintMonitor(QPainter& painter)
{
    const Display& display = m_screen.display();
    const QSize size = monitorRect().size();
    paintEnlarged(painter, colourFrame(m_screen.frame(), display.cycles ? std::nullopt : display.chosenEntries), size);
    m_overlays.paint(painter, size, devicePixelRatio());
}

QImage Viewport::screenshot()
{
    if (!m_screen.snapshot())
        return {};
    QImage picture(monitorRect().size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    paintMonitor(painter);
    painter.end();
    return picture;
}

void Viewport::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Under a fractional scale the widget starts between device pixels, so this paints in the device's own.
    const QTransform toDevice = painter.deviceTransform();
    const QRect device = toDevice.mapRect(QRectF(rect())).toAlignedRect();
    const QRect target = m_screen.snapshot() ? monitorRect().translated(toDevice.map(QPointF()).toPoint()) : QRect();
    painter.setWorldTransform(toDevice.inverted(), true);
    for (const QRect& margin : QRegion(device) - target)
        painter.fillRect(margin, surround);
    if (m_screen.snapshot()) {
        painter.translate(target.topLeft());
        paintMonitor(painter);
    }
}

QPointF Viewport::toFrame(QPointF position) const
{
    const QRect monitor = monitorRect();
    const QPointF within = (position * devicePixelRatio()) - monitor.topLeft();
    return {within.x() * screenSize.width() / monitor.width(), within.y() * screenSize.height() / monitor.height()};
}

std::optional<QPoint> Viewport::mapPixelAt(QPointF position) const
{
    const QPointF inFrame = toFrame(position);
    const QPoint pixel = m_screen.area().topLeft() + QPoint(qFloor(inFrame.x()), qFloor(inFrame.y()));
    const bool isOnMap = m_screen.snapshot() && m_screen.area().contains(pixel) &&
                         m_screen.snapshot()->pixelBounds().contains(m_screen.wrapped(pixel));
    return isOnMap ? std::optional(m_screen.wrapped(pixel)) : std::nullopt;
}

void Viewport::pointAt(std::optional<QPointF> position)
{
    m_pointer = position;
    m_screen.hover(position ? mapPixelAt(*position) : std::nullopt);
}

void Viewport::steer()
{
    QPoint direction;
    for (const int key : std::as_const(m_heldKeys))
        direction += directionOf(key);
    if (m_heldKeys.contains(Qt::Key_Space) && m_screen.display().walk == WalkMode::Platform)
        direction.setY(-1);
    m_screen.steer(direction);
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    const QPoint direction = directionOf(event->key());
    const Display& display = m_screen.display();
    const ScrollMode mode = event->modifiers().testFlag(Qt::ShiftModifier) ? ScrollMode::Screen : display.scroll;
    if (direction.isNull() && event->key() != Qt::Key_Space) {
        event->ignore();
    } else if (display.walk == WalkMode::Off && mode != ScrollMode::Pixel) {
        m_screen.scroll(direction, mode);
    } else {
        m_heldKeys << event->key();
        steer();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && m_heldKeys.remove(event->key()))
        steer();
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/)
{
    m_heldKeys.clear();
    steer();
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::RightButton)
        m_drag = {event->position(), m_screen.area().topLeft()};
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag && (m_drag->hasMoved ||
                   (event->position() - m_drag->start).manhattanLength() >= QApplication::startDragDistance())) {
        const Drag drag = *m_drag;
        m_drag->hasMoved = true;
        setCursor(Qt::ClosedHandCursor);
        m_screen.moveTo(drag.camera + (toFrame(drag.start) - toFrame(event->position())).toPoint());
    }
    pointAt(event->position());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); !drag || drag->hasMoved)
        return;
    const std::optional<QPoint> pixel = mapPixelAt(event->position());
    const std::optional<QPoint> pinned = m_screen.isPinned() ? m_screen.focus() : std::nullopt;
    const bool isSameCell =
        pixel && pinned &&
        cellAt(*pixel, m_screen.snapshot()->tileSize()) == cellAt(*pinned, m_screen.snapshot()->tileSize());
    m_screen.pin(isSameCell ? std::nullopt : pixel);
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    m_wheelRemainder -=
        event->modifiers().testFlag(Qt::ShiftModifier) ? event->angleDelta().transposed() : event->angleDelta();
    const QPoint notches(m_wheelRemainder.x() / QWheelEvent::DefaultDeltasPerStep,
                         m_wheelRemainder.y() / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder -= notches * int{QWheelEvent::DefaultDeltasPerStep};
    m_screen.scroll(notches, ScrollMode::Tile);
    pointAt(event->position());
}

void Viewport::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

} // namespace tile13::preview
