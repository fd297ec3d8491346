#include "preview/panels/levels_panel.h"

#include "preview/panels/share_bar.h"
#include "preview/signal_colours.h"
#include "preview/widgets.h"
#include "preview/wording.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace tile13::preview {
namespace {

constexpr QSize thumbnailSize(80, 50);
constexpr int margin = 4;

QString problemsOf(const LevelSummary& level)
{
    if (const Problem* error = firstError(level.problems))
        return entryOf(error->kind).title;
    const auto warnings = std::ranges::count(level.problems, Severity::Warning, &Problem::severity);
    return warnings > 0 ? counted(warnings, "warning") : QObject::tr("No problems");
}

/// For the tooltip, and for screen readers.
QString descriptionOf(const LevelSummary& level)
{
    QStringList lines{text("{} becomes {}", QFileInfo(level.path).fileName(), level.dosName)};
    if (level.fullest)
        lines << text("{}: {}%", level.fullest->label, level.fullest->percent());
    for (const Problem& problem : level.problems)
        lines << entryOf(problem.kind).title;
    lines.removeDuplicates();
    return lines.join('\n');
}

class LevelRow : public QStyledItemDelegate {
public:
    LevelRow(const Game& game, QObject* parent) : QStyledItemDelegate(parent), m_game(game) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {thumbnailSize.width(),
                std::max(thumbnailSize.height(), (3 * option.fontMetrics.height()) + 3) + (2 * margin)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (index.row() >= std::ssize(m_game.levels()))
            return;
        const LevelSummary& level = m_game.levels()[index.row()];
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->fillRect(option.rect, translucent(option.palette.color(QPalette::Active, QPalette::Highlight),
                                                       option.state.testFlag(QStyle::State_Selected) ? 70 : 25));
        }
        const QRect picture(option.rect.topLeft() + QPoint(margin, margin), thumbnailSize);
        painter->fillRect(picture, surroundColour);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(picture, level.thumbnail);

        QRect line(QPoint(picture.right() + (2 * margin), picture.top() - 1),
                   QPoint(option.rect.right() - margin, picture.top() + option.fontMetrics.height() - 2));
        painter->setPen(option.palette.text().color());
        paintEnds(*painter, line, index.data().toString(), {});
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.88);
        painter->setFont(small);
        paintFacts(*painter, level, line.translated(0, line.height() + 1), option.palette);
        painter->restore();
    }

private:
    static void paintFacts(QPainter& painter, const LevelSummary& level, QRect line, const QPalette& palette)
    {
        const QColor faint = palette.placeholderText().color();
        const bool isRefused = hasAny(level.problems, Severity::Error);
        const bool isWarned = hasAny(level.problems, Severity::Warning);
        painter.setPen(faint);
        paintEnds(painter, line, level.dosName, {});
        if (!level.isKnown)
            return;
        painter.setPen(isWarned ? colourOf(isRefused ? Severity::Error : Severity::Warning, palette) : faint);
        const QRect rest = line.adjusted(painter.fontMetrics().horizontalAdvance(level.dosName + "  "), 0, 0, 0);
        painter.drawText(rest, Qt::AlignRight,
                         painter.fontMetrics().elidedText(problemsOf(level), Qt::ElideRight, rest.width()));
        if (!level.fullest)
            return;
        line.translate(0, line.height());
        painter.setPen(faint);
        paintEnds(painter, line, level.fullest->label, text("{}%", level.fullest->percent()));
        paintShare(painter, {line.left(), line.bottom() + 1, line.width(), 3}, *level.fullest, isRefused, palette);
    }

    const Game& m_game;
};

} // namespace

LevelsPanel::LevelsPanel(Workbench& workbench) : m_bench(workbench), m_filter(new QLineEdit), m_list(new QListWidget)
{
    m_filter->setObjectName("levelFilter");
    m_filter->setFocusPolicy(Qt::ClickFocus);
    m_filter->hide();
    m_list->setObjectName("levels");
    m_list->setItemDelegate(new LevelRow(workbench.game, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);

    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_filter->clearFocus();
        if (item)
            m_bench.openLevel(item->data(Qt::UserRole).toString());
    });
    connect(m_filter, &QLineEdit::textChanged, this, &LevelsPanel::filter);
    connect(&workbench.game, &Game::listed, this, &LevelsPanel::list);
    connect(&workbench.game, &Game::surveyed, this, &LevelsPanel::describe);
    connect(&workbench.map, &OpenMap::opened, this, &LevelsPanel::markOpenLevel);
}

void LevelsPanel::list()
{
    constexpr int fewLevels = 8;
    const QStringList paths = m_bench.game.paths();
    QStringList shown;
    for (int row = 0; row < m_list->count(); ++row)
        shown << m_list->item(row)->data(Qt::UserRole).toString();
    if (shown != paths) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const QString& path : paths)
            (new QListWidgetItem(baseNameOf(path), m_list))->setData(Qt::UserRole, path);
        m_filter->clear();
        m_filter->setPlaceholderText(text("Find among {}", counted(paths.size(), "level")));
        m_filter->setVisible(paths.size() > fewLevels);
        markOpenLevel();
    }
    describe();
}

void LevelsPanel::describe()
{
    for (int row = 0; const LevelSummary& level : m_bench.game.levels()) {
        QListWidgetItem* item = m_list->item(row++);
        const QString description = descriptionOf(level);
        item->setData(Qt::AccessibleDescriptionRole, description);
        item->setToolTip(plainToolTip(description));
    }
    m_list->viewport()->update();
}

void LevelsPanel::filter()
{
    for (int row = 0; row < m_list->count(); ++row)
        m_list->setRowHidden(row, !m_list->item(row)->text().contains(m_filter->text(), Qt::CaseInsensitive));
}

void LevelsPanel::markOpenLevel()
{
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(static_cast<int>(m_bench.game.paths().indexOf(m_bench.map.path())));
}

} // namespace tile13::preview
