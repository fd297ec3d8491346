#include "preview/panels/budget_panel.h"

#include <QPainter>

namespace tile13::preview {
namespace {

constexpr int margin = 8;

QColor colourOf(double share)
{
    if (share > 1)
        return {224, 72, 72};
    return share > 0.85 ? QColor(225, 160, 30) : QColor(70, 170, 100);
}

} // namespace

BudgetPanel::BudgetPanel(const OpenMap& openMap) : m_map(openMap)
{
    connect(&openMap, &OpenMap::changed, this, [this] {
        const view::Snapshot* snapshot = m_map.shown().get();
        const std::size_t rows =
            snapshot && snapshot->dos ? snapshot->budget.size() + (snapshot->dos->sections.size() > 1 ? 1 : 0) : 0;
        setMinimumHeight((static_cast<int>(rows) * rowHeight()) + margin);
        update();
    });
}

void BudgetPanel::paintEvent(QPaintEvent* /*event*/)
{
    const view::Snapshot* snapshot = m_map.shown().get();
    if (!snapshot || !snapshot->dos)
        return;
    QPainter painter(this);
    QRect line(margin, margin, width() - (2 * margin), fontMetrics().height());
    for (const Share& share : snapshot->budget) {
        const QString figures = text("{} / {}", grouped(share.used), grouped(share.limit));
        painter.drawText(line, Qt::AlignLeft,
                         fontMetrics().elidedText(share.label, Qt::ElideRight,
                                                  line.width() - fontMetrics().horizontalAdvance(figures + ' ')));
        painter.drawText(line, Qt::AlignRight, figures);
        const double part =
            static_cast<double>(share.used) / static_cast<double>(std::max<std::int64_t>(share.limit, 1));
        const QRect bar(line.left(), line.bottom() + 2, line.width(), 5);
        painter.fillRect(bar, palette().mid());
        painter.fillRect(QRect(bar.topLeft(), QSize(qRound(bar.width() * std::min(part, 1.0)), bar.height())),
                         colourOf(part));
        line.translate(0, rowHeight());
    }
    if (const std::size_t sections = snapshot->dos->sections.size(); sections > 1)
        painter.drawText(line, Qt::AlignLeft, text("The most in any of {} sections", sections));
}

} // namespace tile13::preview
