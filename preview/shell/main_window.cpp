#include "preview/shell/main_window.h"

#include "core/base/installation.h"
#include "preview/rip/rip_page.h"
#include "preview/shell/menus.h"
#include "preview/shell/recent_files.h"
#include "preview/shell/status_bar.h"
#include "preview/shell/welcome_page.h"
#include "preview/viewport/picture_area.h"
#include "preview/wording.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace tile13::preview {
namespace {

bool isPicture(const QString& path)
{
    return QString(imageWildcards).split(' ').contains("*." + QFileInfo(path).suffix().toLower());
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

MainWindow::MainWindow()
    : m_pages(new QStackedWidget), m_picture(new PictureArea(m_bench.screen)), m_status(new StatusBar(m_bench))
{
    setWindowIcon(QPixmap(resourcePath("icons/tile13.png"), "PNG"));
    setAcceptDrops(true);
    m_pages->addWidget(m_picture);
    setCentralWidget(m_pages);
    setStatusBar(m_status);
    for (QDockWidget* dock : m_panels.all())
        viewport().takeKeysOf(*dock);
    addFileMenu(*this);
    addGameMenu(*this);
    addViewMenus(*this);
    addWindowMenus(*this);
    preview::addToolBar(*this);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1280, 700).boundedTo(screen()->availableSize()));

    connect(&m_bench.map, &OpenMap::opened, this, [this] {
        showTitle();
        if (!focusWidget())
            m_pages->currentWidget()->setFocus();
    });
    connect(&m_bench.map, &OpenMap::changed, this, &MainWindow::showTitle);
    connect(&m_bench.exportJob, &ExportJob::finished, this, &MainWindow::reportExport);
    connect(&m_bench.playJob, &PlayJob::failed, this, [this](const Problem& problem) {
        reportExport({{m_bench.map.path(), {}, {problem}}});
    });
    connect(&viewport(), &Viewport::doubleClicked, this, [this] { m_bench.go(m_bench.door()); });
    connect(&m_bench, &Workbench::followedTiled, this, [this] {
        if (m_pages->currentWidget() != m_ripPage && m_pages->currentWidget() != m_picture)
            showPage(m_picture);
    });
}

MainWindow::~MainWindow()
{
    // They refer to the workbench, which goes before Qt would delete them.
    delete m_status;
    delete m_pages;
}

Viewport& MainWindow::viewport()
{
    return m_picture->viewport();
}

void MainWindow::showPage(QWidget* page)
{
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    // A stack is as wide as its widest page, even a hidden one, unless told to ignore that.
    m_pages->currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_pages->setCurrentWidget(page);
    m_panels.setWanted(page == m_picture);
    m_status->setShowsMap(page == m_picture);
    page->setFocus();
    showTitle();
    Q_EMIT showsMap(page == m_picture);
}

void MainWindow::showTitle()
{
    QString subject = m_pages->currentWidget() == m_ripPage ? tr("Rip tiles") : QString();
    if (m_pages->currentWidget() == m_picture)
        subject = QFileInfo(m_bench.map.path()).fileName().replace("[*]", "[*][*]") +
                  (m_bench.map.showsUnsaved() ? tr(" (unsaved)") : QString());
    setWindowTitle(subject.isEmpty() ? "tile13" : subject + " - tile13");
}

void MainWindow::open(const OpenRequest& request)
{
    m_status->clearMessage();
    if (request.paths.isEmpty()) {
        showPage(newWelcomePage(*this, request.flags));
    } else if (std::ranges::all_of(request.paths, isPicture)) {
        showRipper(request.paths);
    } else {
        const QString path = absolutePath(*std::ranges::find_if_not(request.paths, isPicture));
        if (request.view != m_bench.map.view())
            m_bench.map.setView(request.view);
        m_bench.open(path, request.flags);
        addRecentFile(path);
        showPage(m_picture);
        if (isGame(path))
            m_panels.bringForward("Levels");
    }
}

void MainWindow::openSample()
{
    m_bench.map.setView(view::View::Export);
    m_bench.open(resourcePath("sample/lantern.tiled-project"), {{"target", {"t13"}}}, resourcePath("sample/ridge.tmx"));
    showPage(m_picture);
    m_panels.bringForward("Levels");
}

void MainWindow::showRipper(const QStringList& pictures)
{
    if (!m_ripPage) {
        m_ripPage = new RipPage;
        connect(m_ripPage, &RipPage::mapRequested, this, [this](const QString& path) { openPaths({path}); });
        connect(m_ripPage, &RipPage::closed, this,
                [this] { showPage(m_bench.map.path().isEmpty() ? newWelcomePage(*this, {}) : m_picture); });
    }
    m_ripPage->open(pictures);
    showPage(m_ripPage);
}

void MainWindow::browseForMap()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open a Map or a Game"), QFileInfo(recentFiles().value(0)).path(),
        tr("Tiled's maps, projects and worlds (*.tmx *.tmj *.json *.TMX *.tiled-project *.world);;All files (*)"));
    if (!path.isEmpty())
        openPaths({path});
}

void MainWindow::browseForFolder()
{
    const QString path = QFileDialog::getExistingDirectory(this, tr("Open a Folder of Levels"),
                                                           QFileInfo(recentFiles().value(0)).path());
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

void MainWindow::say(const QString& message)
{
    m_status->say(message);
}

void MainWindow::complain(const Problem& problem)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "tile13", {}, QMessageBox::Ok, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(inPlainWords(problem));
    box->open();
}

void MainWindow::reportExport(const std::vector<MapReport>& reports)
{
    say(outcomeOf(reports, m_bench.map.showsUnsaved()));
    // An export that follows a save must not interrupt, and the dialog shows its own.
    const auto failed = std::ranges::find_if_not(reports, &MapReport::succeeded);
    if (failed != reports.end() && isActiveWindow() && !QApplication::activeModalWidget() &&
        !m_bench.exportJob.exportsOnSave())
        complain(*firstError(failed->problems));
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
    QSettings().setValue("geometry", saveGeometry());
    m_panels.store();
}

} // namespace tile13::preview
