#include "preview/viewport/level_view.h"

#include "core/view/overview.h"
#include "preview/qt_image.h"
#include "preview/viewport/monitor.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace tile13::preview {

LevelView::LevelView(GameScreen& gameScreen) : m_screen(gameScreen), m_overlays(gameScreen)
{
    setObjectName("levelView");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&gameScreen.openMap(), &OpenMap::opened, this, [this] { m_framing.reset(); });
    connect(&gameScreen.openMap(), &OpenMap::changed, this, [this] {
        m_overlays.reset();
        m_drawn = {};
    });
    connect(&gameScreen, &GameScreen::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&gameScreen, &GameScreen::picked, this, qOverload<>(&QWidget::update));
}

LevelView::Framing LevelView::fitted() const
{
    constexpr int margin = 16;
    const QRectF map = m_screen.snapshot()->pixelBounds();
    const double scale = std::min((width() - margin) / map.width(), (height() - margin) / map.height());
    return {scale > 1 ? std::floor(scale) : scale, map.center()};
}

QTransform LevelView::projection() const
{
    const auto [scale, centre] = framing();
    const QPoint origin = (QRectF(rect()).center() - (centre * scale)).toPoint();
    return QTransform::fromTranslate(origin.x(), origin.y()).scale(scale, scale);
}

void LevelView::zoom(int steps, QPointF about)
{
    if (!m_screen.snapshot())
        return;
    // Powers of two, so that every pixel of the level is as large as the next.
    const double level = std::log2(framing().scale);
    const double scale =
        std::min(std::exp2((steps > 0 ? std::floor(level) : std::ceil(level)) + steps), double{mostZoom});
    const QPointF held = projection().inverted().map(about);
    if (steps == 0 || scale <= fitted().scale)
        m_framing.reset();
    else
        m_framing = {scale, held - ((about - QRectF(rect()).center()) / scale)};
    update();
}

const QImage& LevelView::pictureOf(const QRect& area, QSize size)
{
    const QSize wanted = size.boundedTo(area.size());
    if (std::exchange(m_drawnArea, area) != area || m_drawn.size() != wanted) {
        // Two samples each way smooth a picture that is shrunk.
        const QSize sampled = (wanted * 2).boundedTo(area.size());
        m_drawn = toQImage({.pixels = view::sampleOf(*m_screen.snapshot(), area, sampled)});
        if (!m_drawn.isNull())
            m_drawn = m_drawn.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return m_drawn;
}

void LevelView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), surroundColour);
    if (!m_screen.snapshot())
        return;
    const QTransform toWidget = projection();
    const QRect area = toWidget.inverted().mapRect(QRectF(rect())).toAlignedRect() & m_screen.snapshot()->pixelBounds();
    const QRect target = toWidget.mapRect(QRectF(area)).toRect();
    if (target.isEmpty())
        return;
    painter.drawImage(target, pictureOf(area, target.size() * devicePixelRatio()));
    painter.save();
    painter.translate(target.topLeft());
    m_overlays.paint(painter, area, target.size(), 1);
    painter.restore();
    paintScreenRectangle(painter, toWidget.mapRect(QRectF(m_screen.area())));
}

std::optional<QPoint> LevelView::mapPixelAt(QPointF position) const
{
    if (!m_screen.snapshot())
        return std::nullopt;
    const QPointF exact = projection().inverted().map(position);
    const QPoint pixel(qFloor(exact.x()), qFloor(exact.y()));
    return m_screen.snapshot()->pixelBounds().contains(pixel) ? std::optional(pixel) : std::nullopt;
}

void LevelView::mousePressEvent(QMouseEvent* event)
{
    if (!m_screen.snapshot() || event->button() == Qt::RightButton)
        return;
    const std::optional<QPoint> pixel = mapPixelAt(event->position());
    const bool movesScreen = event->button() == Qt::LeftButton && pixel && m_screen.area().contains(*pixel);
    m_drag = {event->position(), movesScreen ? m_screen.area().topLeft() : framing().centre, movesScreen};
}

void LevelView::mouseMoveEvent(QMouseEvent* event)
{
    m_screen.hover(mapPixelAt(event->position()));
    if (!m_drag || !m_screen.snapshot())
        return;
    const QPointF moved = event->position() - m_drag->start;
    m_drag->hasMoved = m_drag->hasMoved || moved.manhattanLength() >= QApplication::startDragDistance();
    const Drag drag = *m_drag;
    const double scale = framing().scale;
    if (drag.hasMoved && drag.movesScreen) {
        m_screen.moveTo((drag.origin + (moved / scale)).toPoint());
    } else if (drag.hasMoved) {
        m_framing = {scale, drag.origin - (moved / scale)};
        update();
    }
}

void LevelView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && !drag->hasMoved) {
        m_screen.pick(mapPixelAt(event->position()));
        update();
    }
}

void LevelView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<QPoint> pixel = mapPixelAt(event->position())) {
        m_screen.centreOn(*pixel);
        m_screen.set(&Display::wholeLevel, false);
    }
}

void LevelView::wheelEvent(QWheelEvent* event)
{
    m_wheelRemainder += event->angleDelta().y();
    if (const int notches = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
        zoom(notches, event->position());
    }
}

void LevelView::leaveEvent(QEvent* /*event*/)
{
    m_screen.hover(std::nullopt);
}

} // namespace tile13::preview
