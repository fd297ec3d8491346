#include "preview/panels/palette_panel.h"

#include "preview/qt_image.h"
#include "preview/widgets.h"

#include <QCheckBox>
#include <QMouseEvent>
#include <QPainter>

namespace tile13::preview {
namespace {

constexpr int columns = 16;

const Palette* paletteOf(const GameScreen& gameScreen)
{
    return gameScreen.snapshot() && gameScreen.snapshot()->dos ? &gameScreen.snapshot()->dos->palette : nullptr;
}

class Swatches : public QWidget {
public:
    explicit Swatches(GameScreen& gameScreen) : m_screen(gameScreen)
    {
        setObjectName("swatches");
        setMinimumSize(columns * 10, columns * 6);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Palette* colours = paletteOf(m_screen);
        if (!colours)
            return;
        QPainter painter(this);
        const std::optional<PaletteRange> chosen = m_screen.display().chosenEntries;
        for (int entry = 0; entry < paletteSize; ++entry) {
            const QRect swatch = pixelsOf(Cell{entry % columns, entry / columns}, swatchSize());
            const bool isChosen = chosen && chosen->contains(entry);
            if (isChosen)
                painter.fillRect(swatch, palette().highlight());
            const int inset = isChosen ? 2 : 0;
            painter.fillRect(swatch.adjusted(inset, inset, -1 - inset, -1 - inset),
                             toQColor(toRgba((*colours)[entry])));
            if (m_screen.snapshot()->settings.reserved[entry])
                painter.fillRect(swatch.adjusted(0, 0, -1, -1), QBrush(Qt::gray, Qt::BDiagPattern));
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const int entry = entryAt(event->pos());
        const std::optional<PaletteRange> chosen = m_screen.display().chosenEntries;
        if (!event->modifiers().testFlag(Qt::ShiftModifier))
            m_anchor = entry;
        if (chosen && chosen->first == entry && chosen->last == entry)
            m_screen.set(&Display::chosenEntries, std::nullopt);
        else
            mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const int entry = entryAt(event->pos());
        m_screen.set(&Display::chosenEntries, PaletteRange{std::min(m_anchor, entry), std::max(m_anchor, entry)});
    }

private:
    [[nodiscard]] QSize swatchSize() const { return {width() / columns, std::min(width(), height()) / columns}; }

    [[nodiscard]] int entryAt(QPoint position) const
    {
        const Cell cell = cellAt(position, swatchSize());
        return (std::clamp(cell.y, 0, columns - 1) * columns) + std::clamp(cell.x, 0, columns - 1);
    }

    GameScreen& m_screen;
    int m_anchor = 0;
};

QString describeChoice(const GameScreen& gameScreen)
{
    const std::optional<PaletteRange> chosen = gameScreen.display().chosenEntries;
    if (!chosen || !paletteOf(gameScreen))
        return QObject::tr("Click an entry, or drag over a range.");
    if (chosen->first != chosen->last)
        return text("Entries {} to {}", chosen->first, chosen->last);
    const Rgb6 dac = (*paletteOf(gameScreen))[chosen->first];
    return text("Entry {}: DAC {}, {}, {}{}", chosen->first, dac.r, dac.g, dac.b,
                gameScreen.snapshot()->settings.reserved[chosen->first] ? "; reserved" : "");
}

} // namespace

PalettePanel::PalettePanel(GameScreen& gameScreen)
{
    auto* swatches = new Swatches(gameScreen);
    QLabel* caption = plainLabel(describeChoice(gameScreen));
    auto* cycle = new QCheckBox(tr("Cycle the range"));
    cycle->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(swatches, 1);
    layout->addWidget(caption);
    layout->addWidget(cycle);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(2);
    connect(cycle, &QCheckBox::clicked, this, [&gameScreen](bool on) { gameScreen.set(&Display::cycles, on); });
    connect(&gameScreen, &GameScreen::displayChanged, this, [=, &gameScreen] {
        caption->setText(describeChoice(gameScreen));
        cycle->setChecked(gameScreen.display().cycles);
        swatches->update();
    });
}

} // namespace tile13::preview
