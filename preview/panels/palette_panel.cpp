#include "preview/panels/palette_panel.h"

#include "preview/qt_image.h"
#include "preview/widgets.h"

#include <QCheckBox>
#include <QMouseEvent>
#include <QPainter>

namespace tile13::preview {
namespace {

constexpr int columns = 16;

const Palette* paletteOf(const Stage& stage)
{
    return stage.snapshot() && stage.snapshot()->engine ? &stage.snapshot()->engine->palette : nullptr;
}

class Swatches : public QWidget {
public:
    explicit Swatches(Stage& stage) : m_stage(stage)
    {
        setObjectName("swatches");
        setMinimumSize(columns * 10, columns * 10);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Palette* colours = paletteOf(m_stage);
        if (!colours)
            return;
        QPainter painter(this);
        const std::optional<PaletteRange> chosen = m_stage.display().chosenEntries;
        for (int entry = 0; entry < paletteSize; ++entry) {
            const QRect swatch = pixelsOf(Cell{entry % columns, entry / columns}, swatchSize());
            const bool isChosen = chosen && chosen->contains(entry);
            if (isChosen)
                painter.fillRect(swatch, palette().highlight());
            const int inset = isChosen ? 2 : 0;
            painter.fillRect(swatch.adjusted(inset, inset, -1 - inset, -1 - inset),
                             toQColor(toRgba((*colours)[entry])));
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const int entry = entryAt(event->pos());
        const std::optional<PaletteRange> chosen = m_stage.display().chosenEntries;
        if (!event->modifiers().testFlag(Qt::ShiftModifier))
            m_anchor = entry;
        if (chosen && chosen->first == entry && chosen->last == entry)
            m_stage.set(&Display::chosenEntries, std::nullopt);
        else
            mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const int entry = entryAt(event->pos());
        m_stage.set(&Display::chosenEntries, PaletteRange{std::min(m_anchor, entry), std::max(m_anchor, entry)});
    }

private:
    [[nodiscard]] QSize swatchSize() const { return {width() / columns, std::min(width(), height()) / columns}; }

    [[nodiscard]] int entryAt(QPoint position) const
    {
        const Cell cell = cellAt(position, swatchSize());
        return (std::clamp(cell.y, 0, columns - 1) * columns) + std::clamp(cell.x, 0, columns - 1);
    }

    Stage& m_stage;
    int m_anchor = 0;
};

QString describeChoice(const Stage& stage)
{
    const std::optional<PaletteRange> chosen = stage.display().chosenEntries;
    if (!chosen || !paletteOf(stage))
        return QObject::tr("Click an entry, or drag over a range.");
    if (chosen->first != chosen->last)
        return text("Entries {} to {}", chosen->first, chosen->last);
    const Rgb6 dac = (*paletteOf(stage))[chosen->first];
    return text("Entry {}: DAC {}, {}, {}", chosen->first, dac.r, dac.g, dac.b);
}

} // namespace

PalettePanel::PalettePanel(Stage& stage)
{
    auto* swatches = new Swatches(stage);
    QLabel* caption = plainLabel(describeChoice(stage));
    auto* cycle = new QCheckBox(tr("Cycle the range"));
    cycle->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(swatches, 1);
    layout->addWidget(caption);
    layout->addWidget(cycle);
    connect(cycle, &QCheckBox::clicked, this, [&stage](bool on) { stage.set(&Display::cycles, on); });
    connect(&stage, &Stage::displayChanged, this, [=, &stage] {
        caption->setText(describeChoice(stage));
        cycle->setChecked(stage.display().cycles);
        swatches->update();
    });
}

} // namespace tile13::preview
