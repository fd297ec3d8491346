#include "preview/viewport/viewport.h"

#include "core/base/game.h"
#include "preview/viewport/monitor.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace tile13::preview {
namespace {

QPoint directionOf(int key)
{
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left}, int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

} // namespace

Viewport::Viewport(GameScreen& gameScreen) : m_screen(gameScreen), m_overlays(gameScreen)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);

    connect(&gameScreen, &GameScreen::frameChanged, this, [this] {
        if (isVisible())
            pointAt(m_pointer);
        update();
    });
    connect(&gameScreen.openMap(), &OpenMap::changed, this, [this] { m_overlays.reset(); });
    connect(&gameScreen, &GameScreen::focusChanged, this, [this, wasPinned = false]() mutable {
        if (std::exchange(wasPinned, m_screen.isPinned()) || wasPinned)
            update();
    });
}

QSize Viewport::deviceSize() const
{
    return {qFloor(width() * devicePixelRatio()), qFloor(height() * devicePixelRatio())};
}

QSize Viewport::monitorSize() const
{
    const bool aspect = m_screen.display().aspect;
    return m_zoom ? preview::monitorSize({}, aspect) * *m_zoom : preview::monitorSize(deviceSize(), aspect);
}

QPoint Viewport::allowedPan(QPoint wanted) const
{
    const QSize most = ((monitorSize() - deviceSize()) / 2).expandedTo({0, 0});
    return {std::clamp(wanted.x(), -most.width(), most.width()), std::clamp(wanted.y(), -most.height(), most.height())};
}

QRect Viewport::monitorRect() const
{
    const QSize spare = deviceSize() - monitorSize();
    return {QPoint(spare.width() / 2, spare.height() / 2) + allowedPan(m_pan), monitorSize()};
}

void Viewport::zoom(int steps, QPointF about)
{
    const QSize before = monitorSize();
    const QPointF fromCentre = (about * devicePixelRatio()) - QRectF(monitorRect()).center();
    m_pan = allowedPan(m_pan);
    m_zoom.reset();
    const int fit = monitorSize().width() / screenSize.width();
    if (const int scale = std::clamp((before.width() / screenSize.width()) + steps, 1, mostZoom);
        steps != 0 && scale != fit)
        m_zoom = scale;
    const double growth = static_cast<double>(monitorSize().width()) / before.width();
    m_pan = allowedPan(m_pan - (fromCentre * (growth - 1)).toPoint());
    update();
}

void Viewport::paintMonitor(QPainter& painter)
{
    const Display& display = m_screen.display();
    const QSize size = monitorRect().size();
    paintEnlarged(painter, colourFrame(m_screen.frame(), display.cycles ? std::nullopt : display.chosenEntries), size);
    m_overlays.paint(painter, m_screen.area(), size, devicePixelRatio());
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
        painter.fillRect(margin, surroundColour);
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

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        focusOutEvent(nullptr);
    return (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) &&
           QCoreApplication::sendEvent(this, event);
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
        m_drag = {event->position(), m_screen.area().topLeft(), allowedPan(m_pan)};
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag && (m_drag->hasMoved ||
                   (event->position() - m_drag->start).manhattanLength() >= QApplication::startDragDistance())) {
        const Drag drag = *m_drag;
        m_drag->hasMoved = true;
        setCursor(Qt::ClosedHandCursor);
        // A zoomed picture moves to its edge first, and then the screen takes over.
        const QPoint wanted = drag.pan + ((event->position() - drag.start) * devicePixelRatio()).toPoint();
        m_pan = allowedPan(wanted);
        m_screen.moveTo(drag.camera + (toFrame({}) - toFrame(QPointF(wanted - m_pan) / devicePixelRatio())).toPoint());
        update();
    }
    pointAt(event->position());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && !drag->hasMoved)
        m_screen.pick(mapPixelAt(event->position()));
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_screen.pin(mapPixelAt(event->position()));
    Q_EMIT doubleClicked();
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    m_wheelRemainder -=
        event->modifiers().testFlag(Qt::ShiftModifier) ? event->angleDelta().transposed() : event->angleDelta();
    const QPoint notches(m_wheelRemainder.x() / QWheelEvent::DefaultDeltasPerStep,
                         m_wheelRemainder.y() / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder -= notches * int{QWheelEvent::DefaultDeltasPerStep};
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        m_screen.scroll(notches, ScrollMode::Tile);
    else if (notches.y() != 0)
        zoom(-notches.y(), event->position());
    pointAt(event->position());
}

} // namespace tile13::preview
