#include "preview/panels/sheets_panel.h"

#include "preview/qt_image.h"

#include <QPaintEvent>
#include <QPainter>

namespace tile13::preview {

SheetsPanel::SheetsPanel(const GameScreen& gameScreen) : m_screen(gameScreen)
{
    connect(&gameScreen.openMap(), &OpenMap::changed, this, qOverload<>(&QWidget::update));
    connect(&gameScreen, &GameScreen::frameChanged, this, [this, shown = part()]() mutable {
        if (std::exchange(shown, part()) != shown)
            update();
    });
}

const view::EngineView::Part* SheetsPanel::part() const
{
    const view::Snapshot* snapshot = m_screen.snapshot();
    if (!snapshot || !snapshot->engine)
        return nullptr;
    return snapshot->engine->partAt(cellAt((m_screen.area() & snapshot->pixelBounds()).center(), snapshot->tileSize()));
}

void SheetsPanel::paintEvent(QPaintEvent* event)
{
    // The tiles flow to the panel's width, since a sheet's own columns would leave no room for the counts.
    constexpr QSize slot(34, 34);
    constexpr int margin = 6;
    const view::EngineView::Part* shown = part();
    if (!shown)
        return;
    const std::map<engine::Gid, int> counts = view::gidCounts(shown->loaded.map);
    const int columns = std::max(1, (width() - (2 * margin)) / slot.width());
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    int top = margin;
    for (const engine::TileSet& tileSet : shown->loaded.map.tileSets) {
        painter.setFont(font());
        painter.setPen(palette().windowText().color());
        painter.drawText(margin, top + fontMetrics().ascent(),
                         text("{}: {}x{}, from GID {}", tileSet.name, tileSet.image->size().width(),
                              tileSet.image->size().height(), toInt(tileSet.firstGid)));
        top += fontMetrics().height() + 2;
        painter.setFont(small);
        painter.setPen(Qt::white);

        const QImage sheet = toQImage(*tileSet.image);
        const auto gidOf = [&](int index) { return engine::clampedGid(toInt(tileSet.firstGid) + index); };
        int index = 0;
        for (; const std::optional<QRect> source = gidOf(index) != gidOf(index + 1) ? tileSet.sourceOf(gidOf(index))
                                                                                    : std::nullopt;
             ++index) {
            const QRect place = sheetRect(index, columns, slot).translated(margin, top).adjusted(0, 0, -2, -2);
            if (!place.intersects(event->rect()))
                continue;
            painter.fillRect(place, QColor(40, 40, 48));
            painter.drawImage(place, sheet, *source);
            const auto uses = counts.find(gidOf(index));
            if (uses == counts.end() || shown->loaded.map.tileSetOf(uses->first) != &tileSet) {
                painter.fillRect(place, QColor(40, 40, 48, 180));
                continue;
            }
            const QString count = QString::number(uses->second);
            const QRect box = painter.boundingRect(place, Qt::AlignRight | Qt::AlignBottom, count);
            painter.fillRect(box.adjusted(-1, 1, 0, 0), QColor(0, 0, 0, 190));
            painter.drawText(box, count);
        }
        top += (ceilDiv(index, columns) * slot.height()) + margin;
    }
    setMinimumHeight(top);
}

} // namespace tile13::preview
