#include "preview/panels/minimap.h"

#include "preview/signal_colours.h"
#include "preview/viewport/monitor.h"

#include <QMouseEvent>
#include <QPainter>

namespace tile13::preview {

Minimap::Minimap(GameScreen& gameScreen) : m_screen(gameScreen)
{
    setMinimumSize(120, 60);
    setCursor(Qt::PointingHandCursor);
    connect(&gameScreen.openMap(), &OpenMap::changed, this, qOverload<>(&QWidget::update));
    connect(&gameScreen, &GameScreen::frameChanged, this, [this, shown = QRect()]() mutable {
        if (std::exchange(shown, m_screen.area()) != shown)
            update();
    });
}

QTransform Minimap::projection() const
{
    const QRectF map = m_screen.snapshot()->pixelBounds();
    const double scale = std::min((width() - 8) / map.width(), (height() - 8) / map.height());
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-map.center().x(), -map.center().y());
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const view::Snapshot* snapshot = m_screen.snapshot();
    if (!snapshot)
        return;
    const QTransform toWidget = projection();
    const QRectF map = toWidget.mapRect(QRectF(snapshot->pixelBounds()));
    QPainter painter(this);
    painter.fillRect(map, Qt::black);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(map, m_screen.openMap().overview());
    if (snapshot->dos && snapshot->dos->sections.size() > 1) {
        painter.setPen(QPen(sectionColour, 0));
        for (const CellRect& cells : snapshot->dos->sections)
            painter.drawRect(toWidget.mapRect(QRectF(pixelsOf(cells, snapshot->tileSize()))));
    }
    constexpr QSizeF smallest(8, 5);
    const QRectF exact = toWidget.mapRect(QRectF(m_screen.area())) & map;
    QRectF screen(QPointF(), exact.size().expandedTo(smallest));
    screen.moveCenter(exact.center());
    paintScreenRectangle(painter, screen);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (m_screen.snapshot())
        m_screen.centreOn(projection().inverted().map(event->position()).toPoint());
}

} // namespace tile13::preview
