#include "preview/rip/picture_view.h"

#include "preview/signal_colours.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QRubberBand>

#include <cmath>

namespace tile13::preview {

PictureView::PictureView(QString caption) : m_caption(std::move(caption))
{
    setMinimumSize(120, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setImage(QImage image)
{
    m_image = std::move(image);
    update();
}

void PictureView::allowSelection()
{
    m_band = new QRubberBand(QRubberBand::Rectangle, this);
    setCursor(Qt::CrossCursor);
}

QRectF PictureView::target() const
{
    const double fit =
        devicePixelRatio() * std::min(room().width() / m_image.width(), room().height() / m_image.height());
    QRectF place(QPointF(), QSizeF(m_image.size()) * (fit >= 1 ? std::floor(fit) : fit) / devicePixelRatio());
    place.moveCenter(room().center());
    return place;
}

QPoint PictureView::pixelAt(QPointF position) const
{
    const QPointF pixel = (position - target().topLeft()) * m_image.width() / target().width();
    return {std::clamp(static_cast<int>(pixel.x()), 0, m_image.width() - 1),
            std::clamp(static_cast<int>(pixel.y()), 0, m_image.height() - 1)};
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignHCenter, m_caption);
    painter.fillRect(room(), surroundColour);
    if (m_image.isNull())
        return;
    painter.fillRect(target(), QBrush(QColor(70, 70, 80), Qt::Dense6Pattern));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target().width() * devicePixelRatio() < m_image.width());
    painter.drawImage(target(), m_image);
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    if (m_band && event->button() == Qt::LeftButton)
        m_pressedAt = event->position();
}

void PictureView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt)
        return;
    m_band->setGeometry(QRectF(*m_pressedAt, event->position()).normalized().toRect());
    m_band->show();
}

void PictureView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<QPointF> from = std::exchange(m_pressedAt, {});
    if (!from)
        return;
    m_band->hide();
    if (m_image.isNull())
        return;
    if ((event->position() - *from).manhattanLength() >= QApplication::startDragDistance())
        Q_EMIT selected(QRect::span(pixelAt(*from), pixelAt(event->position())));
    else if (target().contains(*from))
        Q_EMIT picked(pixelAt(*from));
}

} // namespace tile13::preview
