#include "preview/rip/picture_view.h"

#include <QPainter>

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

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignHCenter, m_caption);
    const QRectF room = rect().adjusted(0, fontMetrics().height() + 4, 0, 0);
    painter.fillRect(room, QColor(18, 18, 22));
    if (m_image.isNull())
        return;
    const double fit = devicePixelRatio() * std::min(room.width() / m_image.width(), room.height() / m_image.height());
    QRectF target(QPointF(), QSizeF(m_image.size()) * (fit >= 1 ? std::floor(fit) : fit) / devicePixelRatio());
    target.moveCenter(room.center());
    painter.fillRect(target, QBrush(QColor(70, 70, 80), Qt::Dense6Pattern));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fit < 1);
    painter.drawImage(target, m_image);
}

} // namespace tile13::preview
