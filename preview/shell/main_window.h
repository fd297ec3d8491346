#pragma once

#include "preview/shell/panel_docks.h"
#include "preview/shell/single_instance.h"

#include <QMainWindow>

class QStackedWidget;

namespace tile13::preview {

class PictureArea;
class RipPage;
class StatusBar;
class Viewport;

/// Holds the workbench and its views, and switches between the welcome page, the picture and the ripper.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Pictures go to the ripper, and anything else is a map or a game.
    void open(const OpenRequest& request);
    void openPaths(const QStringList& paths) { open({paths, m_bench.map.view()}); }
    void openSample();
    void browseForMap();
    void browseForFolder();
    void browseForPictures();

    void say(const QString& message);
    void complain(const Problem& problem);

    [[nodiscard]] Workbench& workbench() { return m_bench; }
    [[nodiscard]] OpenMap& openMap() { return m_bench.map; }
    [[nodiscard]] GameScreen& gameScreen() { return m_bench.screen; }
    [[nodiscard]] ExportJob& exportJob() { return m_bench.exportJob; }
    [[nodiscard]] PictureArea& picture() { return *m_picture; }
    [[nodiscard]] Viewport& viewport();
    [[nodiscard]] PanelDocks& panels() { return m_panels; }

Q_SIGNALS:
    /// Whether the picture is the page that is shown.
    void showsMap(bool shown);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showRipper(const QStringList& pictures);
    void showPage(QWidget* page);
    void showTitle();
    void reportExport(const std::vector<MapReport>& reports);

    Workbench m_bench;
    QStackedWidget* m_pages;
    PictureArea* m_picture;
    RipPage* m_ripPage = nullptr;
    StatusBar* m_status;
    PanelDocks m_panels{*this, makePanels(m_bench)};
};

} // namespace tile13::preview
