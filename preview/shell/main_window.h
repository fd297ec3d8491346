#pragma once

#include "preview/export/export_job.h"
#include "preview/model/game_screen.h"
#include "preview/shell/single_instance.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace tile13::preview {

class RipPage;
class Viewport;

/// Holds the document and its views, and switches between the welcome page, the viewport and the ripper.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Pictures go to the ripper, and anything else is a map.
    void open(const OpenRequest& request);
    void openPaths(const QStringList& paths) { open({paths, m_map.view()}); }
    void browseForMap();
    void browseForPictures();

    void say(const QString& message);
    void complain(const Problem& problem);
    void resetLayout();

    [[nodiscard]] OpenMap& openMap() { return m_map; }
    [[nodiscard]] GameScreen& gameScreen() { return m_screen; }
    [[nodiscard]] ExportJob& exportJob() { return m_exportJob; }
    [[nodiscard]] Viewport& viewport() { return *m_viewport; }
    [[nodiscard]] const QList<QDockWidget*>& panels() const { return m_panels; }

Q_SIGNALS:
    /// Whether the viewport is the page that is shown.
    void showsMap(bool shown);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(const char* name, QWidget* content);
    void showPage(QWidget* page);
    void showStatus();
    void reportExport(const MapReport& report);

    OpenMap m_map;
    GameScreen m_screen{m_map};
    ExportJob m_exportJob{m_map};
    QStackedWidget* m_pages;
    Viewport* m_viewport;
    RipPage* m_ripPage = nullptr;
    QLabel* m_status;
    QList<QDockWidget*> m_panels;
    QByteArray m_layout; ///< Of the panels, while a page other than the viewport has them hidden.
};

} // namespace tile13::preview
