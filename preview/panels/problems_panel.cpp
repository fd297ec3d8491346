#include "preview/panels/problems_panel.h"

#include "preview/panels/advice_buttons.h"
#include "preview/panels/colour_moves.h"
#include "preview/signal_colours.h"
#include "preview/wording.h"

#include <QJsonArray>
#include <QPainter>

namespace tile13::preview {
namespace {

/// Problems that differ only in their messages, cells and remedies, and so share a card.
struct Topic {
    Problem problem;
    QStringList sentences;
    std::vector<int> lines;
};

std::vector<Topic> topicsOf(const Problems& problems)
{
    std::vector<Topic> topics;
    for (const Problem& problem : problems) {
        const auto same = std::ranges::find_if(topics, [&](const Topic& topic) {
            return topic.problem.kind == problem.kind && topic.problem.severity == problem.severity &&
                   topic.problem.file == problem.file;
        });
        if (same == topics.end()) {
            topics.push_back({problem, {sentenceOf(problem)}, {problem.line}});
            continue;
        }
        same->sentences << sentenceOf(problem);
        same->lines.push_back(problem.line);
        append(same->problem.cells.first, problem.cells.first);
        for (const Remedy& remedy : problem.remedies)
            if (std::ranges::none_of(same->problem.remedies,
                                     [&](const Remedy& known) { return captionOf(known) == captionOf(remedy); }))
                same->problem.remedies.push_back(remedy);
    }
    return topics;
}

class ProblemCard : public QWidget {
public:
    ProblemCard(Workbench& workbench, const Topic& topic)
        : m_bench(workbench), m_lines(topic.lines), m_cells(topic.problem.cells.first),
          m_severity(topic.problem.severity)
    {
        constexpr qsizetype mostSentences = 10;
        const Problem& problem = topic.problem;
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
        QStringList sentences = topic.sentences.mid(0, mostSentences);
        if (topic.sentences.size() > mostSentences)
            sentences << text("And {} more.", topic.sentences.size() - mostSentences);
        layout->addWidget(plainLabel(sentences.join('\n')));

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
            m_bench.screen.goTo(m_cells[m_clicks++ % m_cells.size()]);
        else
            m_bench.link.showLayer(m_bench.map.path(), layerAt(m_lines[m_clicks++ % m_lines.size()]));
    }

private:
    /// The ID of the layer that starts on a line of the map, or 0.
    [[nodiscard]] int layerAt(int line) const
    {
        const std::shared_ptr<const Level>& level = m_bench.map.latest()->level;
        const tiled::Layer* layer =
            level && line > 0 ? firstWith(level->map->layers, line, &tiled::Layer::line) : nullptr;
        return layer ? layer->id : 0;
    }

    Workbench& m_bench;
    std::vector<int> m_lines;
    std::vector<Cell> m_cells;
    Severity m_severity;
    std::size_t m_clicks = 0;
};

void list(QVBoxLayout& rows, Workbench& workbench)
{
    constexpr std::size_t mostCards = 50;

    while (const std::unique_ptr<QLayoutItem> item{rows.takeAt(0)})
        delete item->widget();
    const std::vector<Topic> topics = topicsOf(workbench.map.latest()->problems);
    for (const Topic& topic : std::span(topics).first(std::min(topics.size(), mostCards)))
        rows.addWidget(new ProblemCard(workbench, topic));
    if (topics.empty() || topics.size() > mostCards) {
        QLabel* note =
            plainLabel(topics.empty() ? QObject::tr("No problems.") : text("And {} more.", topics.size() - mostCards));
        note->setMargin(5);
        rows.addWidget(note);
    }
    rows.addStretch();
}

} // namespace

QWidget* newProblemsPanel(Workbench& workbench)
{
    auto* panel = new QWidget;
    auto* rows = new QVBoxLayout(panel);
    rows->setContentsMargins(4, 4, 4, 4);
    // While another map loads, the last one's remedies would be applied to that.
    QObject::connect(&workbench.map, &OpenMap::opened, panel, [panel] { panel->setEnabled(false); });
    QObject::connect(&workbench.map, &OpenMap::changed, panel, [=, &workbench, listed = QJsonValue()]() mutable {
        panel->setEnabled(true);
        if (const QJsonValue now = toJson(workbench.map.latest()->problems); std::exchange(listed, now) != now)
            list(*rows, workbench);
    });
    return panel;
}

} // namespace tile13::preview
