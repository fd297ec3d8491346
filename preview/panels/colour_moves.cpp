#include "preview/panels/colour_moves.h"

#include "preview/qt_image.h"

#include <QPainter>

namespace tile13::preview {

ColourMoves::ColourMoves(const LiveAdvice& advice) : m_advice(advice)
{
    setObjectName("colourMoves");
    setFixedHeight(2 * fontMetrics().height());
    setToolTip(tr("The colours that moved furthest: as you drew them, and as DOS shows them"));
    connect(&advice, &LiveAdvice::changed, this, qOverload<>(&QWidget::update));
}

void ColourMoves::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    const QRect captions = painter.boundingRect(rect(), Qt::AlignLeft, tr("Yours \nDOS"));
    painter.drawText(captions, Qt::AlignLeft, tr("Yours \nDOS"));
    QRect swatch(captions.right() + 2, 0, height() / 2, height() / 2);
    for (const view::ColourMove& move : m_advice.current().colours.furthest) {
        if (swatch.right() >= width())
            break;
        painter.fillRect(swatch, toQColor(toRgba(move.from)));
        painter.fillRect(swatch.translated(0, swatch.height()), toQColor(toRgba(move.to)));
        swatch.translate(swatch.width() + 2, 0);
    }
}

} // namespace tile13::preview
