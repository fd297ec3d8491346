#include "preview/shell/panel_docks.h"

#include <QDockWidget>
#include <QEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace tile13::preview {
namespace {

constexpr int leastScale = 2;

/// Stands in for the title bar of a panel whose tab has its title, so that it can still be dragged.
class Grip : public QWidget {
public:
    Grip() { setCursor(Qt::OpenHandCursor); }
    [[nodiscard]] QSize sizeHint() const override { return {0, 7}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        for (int x = -16; x <= 16; x += 4)
            painter.fillRect((width() / 2) + x, 3, 2, 1, palette().placeholderText());
    }
};

/// Whether the picture would be large enough but for the panels.
bool isInTheWay(QSize space)
{
    return arrangementFor(space).scaleIn(space) < leastScale && scaleIn(space) >= leastScale;
}

bool isOfLayout(const QByteArray& layout, const QDockWidget& dock)
{
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << dock.objectName();
    return layout.contains(name);
}

} // namespace

PanelDocks::PanelDocks(QMainWindow& window, std::vector<Panel> panels) : m_window(window), m_panels(std::move(panels))
{
    m_titles.setSingleShot(true);
    connect(&m_titles, &QTimer::timeout, this, &PanelDocks::dropRepeatedTitles);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(QMainWindow::AllowTabbedDocks);
    window.installEventFilter(this);
    for (const Panel& panel : m_panels) {
        QDockWidget* dock = m_docks.emplace_back(new QDockWidget(QMainWindow::tr(panel.name), &window));
        dock->setObjectName(panel.name);
        dock->setWidget(panel.content);
        dock->hide();
        window.addDockWidget(Qt::RightDockWidgetArea, dock);
        if (panel.onShown)
            connect(dock, &QDockWidget::visibilityChanged, this, panel.onShown);
        connect(dock, &QDockWidget::visibilityChanged, &m_titles, qOverload<>(&QTimer::start));
        connect(dock, &QDockWidget::dockLocationChanged, &m_titles, qOverload<>(&QTimer::start));
    }
}

PanelDocks::~PanelDocks()
{
    // They refer to the workbench, which goes before Qt would delete them.
    for (QDockWidget* dock : std::as_const(m_docks))
        dock->disconnect(this);
    qDeleteAll(m_docks);
}

QSize PanelDocks::space() const
{
    int bars = m_window.menuBar()->sizeHint().height() + m_window.statusBar()->minimumHeight();
    for (const QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bars += bar->sizeHint().height();
    return m_window.size() - QSize(0, bars);
}

QList<QDockWidget*> PanelDocks::docksOf(const Arrangement::Stack& stack) const
{
    QList<QDockWidget*> docks;
    for (qsizetype i = 0; i < m_docks.size(); ++i)
        if (std::ranges::count(stack.groups, m_panels[i].group) > 0)
            docks << m_docks[i];
    return docks;
}

void PanelDocks::setWanted(bool wanted)
{
    m_isWanted = wanted;
    rearrange();
}

void PanelDocks::toggle()
{
    const auto showsAny = [this] { return std::ranges::any_of(m_docks, &QWidget::isVisible); };
    if (showsAny()) {
        m_wish = Wish::Hidden;
        rearrange();
        std::ranges::for_each(m_docks, &QWidget::hide);
        return;
    }
    m_wish = isInTheWay(space()) ? Wish::Shown : Wish::AsRoomAllows;
    rearrange();
    if (m_current && !showsAny())
        layOut(*m_current);
}

void PanelDocks::reset()
{
    m_wish = Wish::AsRoomAllows;
    rearrange();
    if (m_current)
        layOut(*m_current);
}

void PanelDocks::store()
{
    if (m_current)
        QSettings().setValue(m_current->key, m_window.saveState());
}

void PanelDocks::bringForward(const QString& name)
{
    for (QDockWidget* dock : std::as_const(m_docks))
        if (dock->objectName() == name)
            dock->raise();
}

bool PanelDocks::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && space() != m_space) {
        const Arrangement* before = m_current;
        rearrange();
        if (m_current && m_current == before)
            giveWay(m_current->scaleIn(m_space));
    }
    return false;
}

void PanelDocks::rearrange()
{
    m_space = space();
    const Arrangement* best = &arrangementFor(m_space);
    if (!m_isWanted || m_wish == Wish::Hidden || (m_wish == Wish::AsRoomAllows && isInTheWay(m_space)))
        best = nullptr;
    if (best == m_current)
        return;
    QList<QDockWidget*> inFront = m_current ? m_docks : QList<QDockWidget*>();
    inFront.removeIf([](const QDockWidget* dock) { return dock->visibleRegion().isEmpty(); });
    store();
    m_current = best;
    if (!best) {
        std::ranges::for_each(m_docks, &QWidget::hide);
        return;
    }
    restore(*best);
    std::ranges::for_each(inFront, &QWidget::raise);
}

void PanelDocks::layOut(const Arrangement& arrangement)
{
    for (QDockWidget* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    QList<QDockWidget*> leaders;
    QList<int> lengths;
    for (const Arrangement::Stack& stack : arrangement.stacks) {
        m_window.addDockWidget(stack.area, leaders.emplace_back(docksOf(stack).first()));
        lengths << stack.length * m_space.height();
    }
    for (const Arrangement::Stack& stack : arrangement.stacks) {
        const QList<QDockWidget*> docks = docksOf(stack);
        for (QDockWidget* dock : docks.sliced(1))
            m_window.tabifyDockWidget(docks.first(), dock);
        std::ranges::for_each(docks, &QWidget::show);
        docks.first()->raise();
    }
    dropRepeatedTitles();

    // What a picture of whole pixels cannot use goes to the panels, up to a point.
    constexpr QSize most(340, 420);
    constexpr int separator = 8;
    const bool isBelow = arrangement.room.width() == 0;
    const QSize spare = m_space - (screenSize * std::max(arrangement.scaleIn(m_space), 1));
    const int sides = arrangement.stacks.front().area == arrangement.stacks.back().area ? 1 : 2;
    const int depth = isBelow ? std::min(spare.height(), most.height()) : std::min(spare.width() / sides, most.width());
    m_window.resizeDocks(leaders, QList<int>(leaders.size(), depth - separator),
                         isBelow ? Qt::Vertical : Qt::Horizontal);
    m_window.resizeDocks(leaders, lengths, isBelow ? Qt::Horizontal : Qt::Vertical);
}

void PanelDocks::restore(const Arrangement& arrangement)
{
    layOut(arrangement);
    const QByteArray layout = QSettings().value(arrangement.key).toByteArray();
    if (layout.isEmpty() || !m_window.restoreState(layout))
        return;
    // A panel that is newer than the layout joins its group.
    for (const Arrangement::Stack& stack : arrangement.stacks) {
        const QList<QDockWidget*> docks = docksOf(stack);
        for (QDockWidget* dock : docks) {
            if (isOfLayout(layout, *dock))
                continue;
            m_window.addDockWidget(stack.area, dock);
            if (dock != docks.first() && !docks.first()->isFloating())
                m_window.tabifyDockWidget(docks.first(), dock);
        }
    }
    dropRepeatedTitles();
    giveWay(std::min(arrangement.scaleIn(m_space), leastScale));
}

/// Narrows the panels until the picture has this scale.
void PanelDocks::giveWay(int scale)
{
    // The window has yet to lay itself out at its new size.
    QTimer::singleShot(0, this, [this, scale] {
        const QSize lack = (screenSize * scale) - m_window.centralWidget()->size();
        for (const Qt::Orientation across : {Qt::Horizontal, Qt::Vertical}) {
            const auto along = [across](QSize size) { return across == Qt::Horizontal ? size.width() : size.height(); };
            const Qt::DockWidgetArea area =
                across == Qt::Horizontal ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea;
            const auto dock = std::ranges::find_if(m_docks, [&](QDockWidget* one) {
                return !one->isFloating() && !one->visibleRegion().isEmpty() && m_window.dockWidgetArea(one) == area;
            });
            if (along(lack) > 0 && dock != m_docks.end())
                m_window.resizeDocks({*dock}, {along((*dock)->size()) - along(lack)}, across);
        }
    });
}

void PanelDocks::dropRepeatedTitles()
{
    for (QDockWidget* dock : std::as_const(m_docks)) {
        const bool hasTab =
            !dock->isFloating() && !std::ranges::all_of(m_window.tabifiedDockWidgets(dock), &QWidget::isHidden);
        if (QWidget* grip = dock->titleBarWidget();
            hasTab != (grip != nullptr) && QGuiApplication::mouseButtons() == Qt::NoButton) {
            dock->setTitleBarWidget(hasTab ? new Grip : nullptr);
            delete grip;
        } else if (hasTab != (grip != nullptr)) {
            // It is being dragged by that very bar.
            constexpr int retryMilliseconds = 100;
            QTimer::singleShot(retryMilliseconds, &m_titles, qOverload<>(&QTimer::start));
        }
    }
}

} // namespace tile13::preview
