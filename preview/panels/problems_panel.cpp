#include "preview/panels/problems_panel.h"

#include "preview/panels/advice_buttons.h"
#include "preview/panels/colour_moves.h"
#include "preview/signal_colours.h"
#include "preview/wording.h"

#include <QJsonArray>
#include <QPainter>

namespace tile13::preview {
namespace {

class ProblemCard : public QWidget {
public:
    ProblemCard(Workbench& workbench, const Problem& problem)
        : m_screen(workbench.screen), m_cells(problem.cells.first), m_severity(problem.severity)
    {
        setObjectName(problem.name());
        setToolTip(text("The manual lists this {} as {}", nameOf(problem.severity), problem.name()));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(11, 6, 6, 6);
        layout->setSpacing(3);

        QLabel* heading = plainLabel(entryOf(problem.kind).title);
        QFont bold;
        bold.setBold(true);
        heading->setFont(bold);
        layout->addWidget(heading);
        layout->addWidget(plainLabel(sentenceOf(problem)));

        QStringList details{hintOf(problem)};
        if (problem.file != workbench.map.path() || (problem.line > 0 && problem.severity == Severity::Error))
            details.prepend(placeOf(problem));
        if (!m_cells.empty()) {
            details << text("Click to go to {}.", m_cells.size() > 1 ? "its cells in turn" : "its cell");
            setCursor(Qt::PointingHandCursor);
        }
        if (details.removeAll(QString()); !details.isEmpty()) {
            QLabel* small = plainLabel(details.join('\n'));
            small->setForegroundRole(QPalette::PlaceholderText);
            layout->addWidget(small);
        }
        // Only a note says that the level's own picture is exact.
        if (view::movesColours(problem.kind) && problem.severity != Severity::Note) {
            layout->addWidget(new ColourMoves(workbench.advice));
            addHighlightButton(*layout, workbench, view::Highlight::MovedColours);
        }
        for (const Remedy& remedy : problem.remedies)
            addRemedyButton(*layout, workbench, remedy);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.fillRect(0, 0, 4, height(), colourOf(m_severity, palette()));
    }

    void mousePressEvent(QMouseEvent* /*event*/) override
    {
        if (!m_cells.empty())
            m_screen.goTo(m_cells[m_clicks++ % m_cells.size()]);
    }

private:
    GameScreen& m_screen;
    std::vector<Cell> m_cells;
    Severity m_severity;
    std::size_t m_clicks = 0;
};

} // namespace

ProblemsPanel::ProblemsPanel(Workbench& workbench) : m_bench(workbench), m_rows(new QVBoxLayout(this))
{
    m_rows->setContentsMargins(4, 4, 4, 4);
    connect(&workbench.map, &OpenMap::changed, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh()
{
    constexpr std::size_t mostRows = 50;
    const Problems& problems = m_bench.map.latest()->problems;
    if (const QJsonValue listed = toJson(problems); std::exchange(m_listed, listed) == listed)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)})
        delete item->widget();
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostRows)))
        m_rows->addWidget(new ProblemCard(m_bench, problem));
    if (problems.empty() || problems.size() > mostRows) {
        QLabel* note =
            plainLabel(problems.empty() ? tr("No problems.") : text("And {} more.", problems.size() - mostRows));
        note->setMargin(5);
        m_rows->addWidget(note);
    }
    m_rows->addStretch();
}

} // namespace tile13::preview
