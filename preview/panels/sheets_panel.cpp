#include "preview/panels/sheets_panel.h"

#include "core/image/palette.h"
#include "preview/qt_image.h"

#include <QPaintEvent>
#include <QPainter>

namespace tile13::preview {

SheetsPanel::SheetsPanel(const GameScreen& gameScreen) : m_screen(gameScreen)
{
    connect(&gameScreen.openMap(), &OpenMap::changed, this, qOverload<>(&QWidget::update));
    connect(&gameScreen, &GameScreen::frameChanged, this, [this, shown = section()]() mutable {
        const std::optional<std::size_t> before = std::exchange(shown, section());
        if (shown != before)
            update();
    });
}

std::optional<std::size_t> SheetsPanel::section() const
{
    const view::Snapshot* snapshot = m_screen.snapshot();
    if (!snapshot || !snapshot->dos)
        return std::nullopt;
    return snapshot->dos->sectionAt(cellAt((m_screen.area() & snapshot->pixelBounds()).center(), snapshot->tileSize()));
}

void SheetsPanel::paintEvent(QPaintEvent* event)
{
    // The tiles flow to the panel's width, since a sheet's own columns would leave no room for the counts.
    constexpr QSize slot(34, 34);
    constexpr int margin = 6;
    const std::optional<std::size_t> shown = section();
    if (!shown)
        return;
    const DosLevel& level = *m_screen.snapshot()->dos;
    ColourTable table = toColourTable(level.palette);
    table.front() = {};
    const int columns = std::max(1, (width() - (2 * margin)) / slot.width());
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    int top = margin;
    for (const DosLevel::Sheet& sheet : level.sheetsOf(*shown)) {
        painter.setFont(font());
        painter.setPen(palette().windowText().color());
        painter.drawText(margin, top + fontMetrics().ascent(), sheet.caption);
        top += fontMetrics().height() + 2;
        painter.setFont(small);
        painter.setPen(Qt::white);

        for (int index = 0; index < std::ssize(sheet.tiles); ++index) {
            const QRect place = sheetRect(index, columns, slot).translated(margin, top).adjusted(0, 0, -2, -2);
            if (!place.intersects(event->rect()))
                continue;
            painter.fillRect(place, QColor(40, 40, 48));
            painter.drawImage(place, toQImage({sheet.tiles[index], table}));
            if (sheet.uses[index] == 0) {
                painter.fillRect(place, QColor(40, 40, 48, 180));
                continue;
            }
            const QString count = QString::number(sheet.uses[index]);
            const QRect box = painter.boundingRect(place, Qt::AlignRight | Qt::AlignBottom, count);
            painter.fillRect(box.adjusted(-1, 1, 0, 0), QColor(0, 0, 0, 190));
            painter.drawText(box, count);
        }
        top += (ceilDiv(static_cast<int>(sheet.tiles.size()), columns) * slot.height()) + margin;
    }
    setMinimumHeight(top);
}

} // namespace tile13::preview
