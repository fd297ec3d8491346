#pragma once

#include "preview/signal_colours.h"

#include <QPainter>

namespace tile13::preview {

/// Paints a limit's bar into `bar`.
inline void paintShare(QPainter& painter, const QRect& bar, const Share& share, bool isRefused, const QPalette& palette)
{
    painter.fillRect(bar, QColor(128, 128, 136, 70));
    const auto filled = static_cast<int>(bar.width() * std::min<std::int64_t>(share.percent(), 100) / 100);
    painter.fillRect(QRect(bar.topLeft(), QSize(std::max(filled, 1), bar.height())),
                     colourOf(share, isRefused, palette));
}

/// Paints one line: `right` whole, and as much of `left` as there is room for.
inline void paintEnds(QPainter& painter, const QRect& line, const QString& left, const QString& right)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int room = line.width() - metrics.horizontalAdvance(right + ' ');
    painter.drawText(line, Qt::AlignLeft | Qt::TextSingleLine, metrics.elidedText(left, Qt::ElideRight, room));
    painter.drawText(line, Qt::AlignRight | Qt::TextSingleLine, right);
}

} // namespace tile13::preview
