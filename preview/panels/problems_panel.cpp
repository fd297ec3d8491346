#include "preview/panels/problems_panel.h"

#include "preview/widgets.h"

#include <QFileInfo>
#include <QJsonArray>

namespace tile13::preview {
namespace {

QString captionOf(const Remedy& remedy)
{
    if (remedy.value == u"true" || remedy.value == u"false")
        return text("Turn {} {}", remedy.setting, remedy.value == u"true" ? "on" : "off");
    return text("Set {} to {}", remedy.setting, remedy.value);
}

class ProblemRow : public QFrame {
public:
    ProblemRow(GameScreen& gameScreen, const Problem& problem) : m_screen(gameScreen), m_cells(problem.cells.first)
    {
        setObjectName(problem.name());
        setFrameShape(QFrame::StyledPanel);
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(3);

        constexpr std::array colours{"#4a90d9", "#c98400", "#e04848"};
        QLabel* heading = plainLabel(text("{}: {}", nameOf(problem.severity), problem.name()));
        heading->setStyleSheet(text("font-weight: bold; color: {}", colours[static_cast<int>(problem.severity)]));
        layout->addWidget(heading);
        layout->addWidget(plainLabel(problem.message));

        QStringList details;
        if (problem.line > 0 || problem.file != gameScreen.openMap().path())
            details << QFileInfo(problem.file).fileName() +
                           (problem.line > 0 ? text(", line {}", problem.line) : QString());
        if (!problem.help.isEmpty())
            details << problem.help;
        if (!m_cells.empty()) {
            details << text("Click to go to {}", m_cells.size() > 1 ? "its cells in turn" : "its cell");
            setCursor(Qt::PointingHandCursor);
        }
        if (!details.isEmpty()) {
            QLabel* small = plainLabel(details.join('\n'));
            small->setForegroundRole(QPalette::PlaceholderText);
            layout->addWidget(small);
        }
        for (const Remedy& remedy : problem.remedies)
            addButton(layout, withoutMnemonics(captionOf(remedy)), this,
                      [&gameScreen, remedy] { gameScreen.openMap().apply(remedy); });
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override
    {
        if (!m_cells.empty())
            m_screen.goTo(m_cells[m_clicks++ % m_cells.size()]);
    }

private:
    GameScreen& m_screen;
    std::vector<Cell> m_cells;
    std::size_t m_clicks = 0;
};

} // namespace

ProblemsPanel::ProblemsPanel(GameScreen& gameScreen) : m_screen(gameScreen), m_rows(new QVBoxLayout(this))
{
    m_rows->setContentsMargins(4, 4, 4, 4);
    connect(&gameScreen.openMap(), &OpenMap::changed, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh()
{
    constexpr std::size_t mostRows = 50;
    const Problems& problems = m_screen.openMap().latest()->problems;
    if (const QJsonValue listed = toJson(problems); std::exchange(m_listed, listed) == listed)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)})
        delete item->widget();
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostRows)))
        m_rows->addWidget(new ProblemRow(m_screen, problem));
    if (problems.empty() || problems.size() > mostRows)
        m_rows->addWidget(plainLabel(problems.empty()
                                         ? tr("No problems.")
                                         : text("tile13 check lists the other {}.", problems.size() - mostRows)));
    m_rows->addStretch();
}

} // namespace tile13::preview
