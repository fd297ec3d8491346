#include "preview/panels/budget_panel.h"

#include "preview/panels/advice_buttons.h"
#include "preview/panels/share_bar.h"
#include "preview/wording.h"

#include <QEvent>

namespace tile13::preview {
namespace {

/// The largest parts of a share, a line each.
class PartsTable : public QWidget {
public:
    explicit PartsTable(std::vector<Share::Part> parts) : m_parts(std::move(parts))
    {
        constexpr std::size_t mostLines = 7;
        while (m_parts.size() > mostLines) {
            const std::int64_t last = m_parts.back().used;
            m_parts.pop_back();
            m_parts.back() = {"smaller parts", m_parts.back().used + last};
        }
        setObjectName("parts");
        setFixedHeight(static_cast<int>(m_parts.size()) * fontMetrics().height());
        QStringList lines;
        for (const Share::Part& part : m_parts)
            lines << text("{}: {}", part.name, grouped(part.used));
        setAccessibleDescription(lines.join('\n'));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(palette().placeholderText().color());
        for (QRect line(0, 0, width(), fontMetrics().height()); const Share::Part& part : m_parts) {
            paintEnds(painter, line, part.name, grouped(part.used));
            line.translate(0, line.height());
        }
    }

private:
    std::vector<Share::Part> m_parts;
};

QWidget* widgetFor(const view::Lesson& lesson, Workbench& workbench)
{
    auto* widget = new QWidget;
    widget->setObjectName("lesson");
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins(14, 0, 0, 6);
    layout->setSpacing(4);
    layout->addWidget(new PartsTable(lesson.share.parts));
    for (const view::Saving& saving : lesson.savings) {
        layout->addWidget(plainLabel(saving.sentence));
        if (saving.remedy)
            addRemedyButton(*layout, workbench, *saving.remedy);
        else
            addHighlightButton(*layout, workbench, saving.highlight);
    }
    if (lesson.share.parts.empty() && lesson.savings.empty())
        layout->addWidget(plainLabel(lesson.share.isLimit ? QObject::tr("Nothing here is worth saving.")
                                                          : QObject::tr("Not a limit: fewer tiles draw faster.")));
    return widget;
}

} // namespace

class BudgetPanel::Bar : public QAbstractButton {
public:
    Bar()
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(fontMetrics().height() + 9);
    }

    void present(const Share& share, bool isRefused)
    {
        m_share = share;
        m_isRefused = isRefused;
        setObjectName(share.key);
        setText(share.label);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QRect line(14, 0, width() - 14, fontMetrics().height());
        painter.drawText(0, fontMetrics().ascent(), isChecked() ? "▾" : "▸");
        paintEnds(painter, line, text(), tile13::text("{} / {}", grouped(m_share.used), grouped(m_share.limit)));
        paintShare(painter, {line.left(), line.bottom() + 2, line.width(), 4}, m_share, m_isRefused, palette());
    }

private:
    Share m_share{};
    bool m_isRefused = false;
};

BudgetPanel::BudgetPanel(Workbench& workbench)
    : m_bench(workbench), m_rows(new QVBoxLayout(this)), m_verdict(plainLabel())
{
    m_verdict->setObjectName("verdict");
    m_rows->setSpacing(4);
    m_rows->addWidget(m_verdict);
    m_rows->addStretch();
    connect(&workbench.map, &OpenMap::changed, this, [this] {
        showVerdict();
        showBars();
    });
    connect(&workbench.advice, &LiveAdvice::changed, this, &BudgetPanel::showLesson);
}

void BudgetPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showVerdict();
}

void BudgetPanel::showVerdict()
{
    const view::Snapshot& snapshot = *m_bench.map.latest();
    const Problem* error = firstError(snapshot.problems);
    const std::size_t sections = snapshot.dos ? snapshot.dos->sections.size() : 0;
    const bool missesFiles = snapshot.needsOtherFiles();
    if (error)
        m_verdict->setText(text("{}. {}.", snapshot.view == view::View::AsIs ? "The engine fails" : "Export refuses",
                                entryOf(error->kind).title));
    else if (missesFiles)
        m_verdict->setText(tr("The engine cannot load it until it is exported."));
    else if (sections > 1)
        m_verdict->setText(text("It fits in {} sections. These are the fullest.", sections));
    else
        m_verdict->setText(sections == 1 ? tr("The level fits.") : QString());
    setTextColour(*m_verdict, error || missesFiles ? colourOf(Severity::Error, palette()) : colourOfAllWell(palette()));
}

void BudgetPanel::showBars()
{
    const view::Snapshot& snapshot = *m_bench.map.latest();
    Budget budget = snapshot.budget;
    std::ranges::stable_partition(budget, [](const Share& share) { return share.used > share.limit; });
    const bool hasSameBars = std::ranges::equal(
        budget, m_bars, [](const Share& share, const Bar* bar) { return bar->objectName() == share.key; });
    for (; m_bars.size() > budget.size(); m_bars.pop_back())
        delete m_bars.back();
    while (m_bars.size() < budget.size()) {
        Bar* bar = m_bars.emplace_back(new Bar);
        m_rows->insertWidget(m_rows->count() - 1, bar);
        connect(bar, &Bar::clicked, this, [this, bar](bool isOpen) {
            m_chosen = isOpen ? bar->objectName() : QString();
            showLesson();
        });
    }
    for (std::size_t i = 0; i < budget.size(); ++i)
        m_bars[i]->present(budget[i], hasAny(snapshot.problems, Severity::Error));
    if (!hasSameBars)
        showLesson();
}

void BudgetPanel::showLesson()
{
    delete std::exchange(m_lesson, nullptr);
    const Share* fullest = fullestOf(m_bench.map.latest()->budget);
    const QString key = m_chosen.value_or(fullest ? fullest->key : "");
    const std::vector<view::Lesson>& lessons = m_bench.advice.current().lessons;
    const auto lesson = std::ranges::find_if(lessons, [&](const view::Lesson& one) { return key == one.share.key; });
    for (Bar* bar : m_bars) {
        bar->setChecked(bar->objectName() == key);
        if (bar->isChecked() && lesson != lessons.end())
            m_rows->insertWidget(m_rows->indexOf(bar) + 1, m_lesson = widgetFor(*lesson, m_bench));
    }
}

} // namespace tile13::preview
