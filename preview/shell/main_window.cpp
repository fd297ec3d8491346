#include "preview/shell/main_window.h"

#include "core/base/installation.h"
#include "preview/panels/budget_panel.h"
#include "preview/panels/inspector.h"
#include "preview/panels/layers_panel.h"
#include "preview/panels/minimap.h"
#include "preview/panels/palette_panel.h"
#include "preview/panels/problems_panel.h"
#include "preview/panels/sheets_panel.h"
#include "preview/rip/rip_page.h"
#include "preview/shell/menus.h"
#include "preview/shell/recent_files.h"
#include "preview/shell/welcome_page.h"
#include "preview/viewport/viewport.h"
#include "preview/widgets.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStatusBar>

namespace tile13::preview {
namespace {

constexpr int panelWidth = 290;

bool isPicture(const QString& path)
{
    return QDir::match(pictureWildcards, QFileInfo(path).fileName());
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow() : m_pages(new QStackedWidget), m_viewport(new Viewport(m_screen)), m_status(plainLabel())
{
    setWindowIcon(QIcon(resourcePath("icons/tile13.png")));
    setAcceptDrops(true);
    m_pages->addWidget(m_viewport);
    setCentralWidget(m_pages);
    m_status->setObjectName("status");
    m_status->setWordWrap(false);
    statusBar()->addPermanentWidget(m_status);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);

    addPanel("Minimap", new Minimap(m_screen));
    addPanel("Inspector", scrolling(new Inspector(m_screen)));
    addPanel("Layers", new LayersPanel(m_map));
    addPanel("Palette", new PalettePanel(m_screen));
    addPanel("Sheets", scrolling(new SheetsPanel(m_screen)));
    addPanel("Problems", scrolling(new ProblemsPanel(m_screen)));
    addPanel("Budget", scrolling(new BudgetPanel(m_map)));
    addFileMenu(*this);
    addViewMenus(*this);
    addWindowMenus(*this);

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1270, 680).boundedTo(screen()->availableSize()));
    resetLayout();
    restoreState(settings.value("layout").toByteArray());

    connect(&m_screen, &GameScreen::frameChanged, this, &MainWindow::showStatus);
    connect(&m_exportJob, &ExportJob::finished, this, &MainWindow::reportExport);
}

MainWindow::~MainWindow()
{
    // They refer to the stage and the document, which go before Qt would delete them.
    qDeleteAll(m_panels);
    delete m_pages;
}

QDockWidget* MainWindow::addPanel(const char* name, QWidget* content)
{
    auto* dock = new QDockWidget(tr(name), this);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->installEventFilter(this);
    return m_panels.emplace_back(dock);
}

void MainWindow::resetLayout()
{
    const std::array<QList<QDockWidget*>, 3> rows{m_panels.sliced(0, 1), m_panels.sliced(1, 4), m_panels.sliced(5, 2)};
    QList<QDockWidget*> leaders;
    for (const QList<QDockWidget*>& row : rows) {
        row.first()->setFloating(false);
        addDockWidget(Qt::RightDockWidgetArea, leaders.emplace_back(row.first()));
    }
    for (const QList<QDockWidget*>& row : rows) {
        for (QDockWidget* dock : row.sliced(1)) {
            dock->setFloating(false);
            tabifyDockWidget(row.first(), dock);
        }
        for (QDockWidget* dock : row)
            dock->show();
        row.first()->raise();
    }
    resizeDocks({leaders.first()}, {panelWidth}, Qt::Horizontal);
    resizeDocks(leaders, {110, 215, 305}, Qt::Vertical);
}

void MainWindow::showPage(QWidget* page)
{
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    if (page == m_viewport && !m_layout.isEmpty()) {
        restoreState(std::exchange(m_layout, {}));
    } else if (page != m_viewport && m_layout.isEmpty()) {
        m_layout = saveState();
        for (QDockWidget* dock : std::as_const(m_panels))
            dock->hide();
    }
    page->setFocus();
    showStatus();
    Q_EMIT showsMap(page == m_viewport);
}

void MainWindow::open(const OpenRequest& request)
{
    statusBar()->clearMessage();
    if (request.paths.isEmpty()) {
        auto* welcome = new WelcomePage;
        connect(welcome, &WelcomePage::openRequested, this, [this, request](const QString& path) {
            open({{path}, m_map.view(), request.flags});
        });
        connect(welcome, &WelcomePage::browseRequested, this, &MainWindow::browseForMap);
        connect(welcome, &WelcomePage::ripRequested, this, &MainWindow::browseForPictures);
        setWindowTitle("tile13");
        showPage(welcome);
    } else if (std::ranges::all_of(request.paths, isPicture)) {
        if (!m_ripPage) {
            m_ripPage = new RipPage;
            connect(m_ripPage, &RipPage::mapRequested, this, [this](const QString& path) { openPaths({path}); });
            connect(m_ripPage, &RipPage::closed, this,
                    [this] { openPaths(m_map.path().isEmpty() ? QStringList() : QStringList{m_map.path()}); });
        }
        m_ripPage->open(request.paths);
        setWindowTitle(tr("Rip tiles - tile13"));
        showPage(m_ripPage);
    } else {
        const QString path = *std::ranges::find_if_not(request.paths, isPicture);
        if (request.view != m_map.view())
            m_map.setView(request.view);
        m_map.open(path, request.flags);
        addRecentFile(m_map.path());
        setWindowTitle(QFileInfo(path).fileName().replace("[*]", "[*][*]") + " - tile13");
        showPage(m_viewport);
    }
}

void MainWindow::browseForMap()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a Map"), QFileInfo(recentFiles().value(0)).path(),
                                                      tr("Tiled maps (*.tmx *.tmj *.json *.TMX);;All files (*)"));
    if (!path.isEmpty())
        openPaths({path});
}

void MainWindow::browseForPictures()
{
    if (const QStringList paths =
            QFileDialog::getOpenFileNames(this, tr("Rip Tiles from Pictures"), {}, pictureFilter());
        !paths.isEmpty())
        openPaths(paths);
}

void MainWindow::showStatus()
{
    const view::Snapshot* snapshot = m_screen.snapshot();
    if (!snapshot || m_pages->currentWidget() != m_viewport) {
        m_status->clear();
        return;
    }
    const Cell camera = cellAt(m_screen.area().topLeft(), snapshot->tileSize());
    const Display& display = m_screen.display();
    QStringList parts{text("{} view", nameOf(view::viewNames, snapshot->view)),
                      text("{} engine", nameOf(engine::dialectNames, snapshot->settings.dialect))};
    for (const Half half : drawingOrder)
        if (!(half == Half::Front ? display.front : display.back))
            parts << text("{} hidden", nameOf(halfNames, half));
    if (snapshot->hasSwappedHalves())
        parts << "halves swapped";
    if (m_map.overridesLayers())
        parts << "layers toggled";
    if (m_screen.probe())
        parts << "walking";
    parts << text("camera {}, {}", camera.x, camera.y)
          << text("{}×{} cells", snapshot->bounds().width(), snapshot->bounds().height())
          << counted(std::ssize(m_map.latest()->problems), "problem");
    m_status->setText("   " + parts.join("  ·  ") + ' ');
}

void MainWindow::say(const QString& message)
{
    const int room = width() - m_status->sizeHint().width() - (4 * fontMetrics().height());
    statusBar()->showMessage(fontMetrics().elidedText(message, Qt::ElideRight, room));
}

void MainWindow::complain(const Problem& problem)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "tile13", {}, QMessageBox::Ok, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(describe(problem));
    box->open();
}

void MainWindow::reportExport(const MapReport& report)
{
    const auto error = std::ranges::find(report.problems, Severity::Error, &Problem::severity);
    if (error == report.problems.end()) {
        say(text("Exported at {}: {} written", QTime::currentTime().toString(),
                 counted(report.written.size(), "file")));
        return;
    }
    say(text("Not done: {}", error->message));
    // An export that follows a save must not interrupt, and the dialog shows its own.
    if (isActiveWindow() && !QApplication::activeModalWidget() && !m_exportJob.exportsOnSave())
        complain(*error);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // A key that a panel has no use for goes to the viewport, even from a floating one.
    if (qobject_cast<QDockWidget*>(watched) &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease))
        return QCoreApplication::sendEvent(m_viewport, event);
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // A copy, lest a file manager take the drop for a move.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openPaths(localPaths(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* /*event*/)
{
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", m_layout.isEmpty() ? saveState() : m_layout);
}

} // namespace tile13::preview
