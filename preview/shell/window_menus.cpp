#include "preview/shell/menus.h"
#include "preview/shell/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>

namespace tile13::preview {
namespace {

void addThemes(QMenu& menu)
{
    auto* themes = new QActionGroup(&menu);
    for (const auto& [caption, theme] : std::array<Named<Theme>, 3>{
             {{"S&ystem Theme", Theme::System}, {"&Light Theme", Theme::Light}, {"&Dark Theme", Theme::Dark}}})
        themes
            ->addAction(
                addCommand(menu, QObject::tr(caption), {}, [chosen = theme](bool /*on*/) { applyTheme(chosen); }))
            ->setChecked(theme == storedTheme());
}

} // namespace

void addWindowMenus(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(QObject::tr("&Window"));
    for (const QDockWidget* panel : window.panels().all())
        menu.addAction(forMaps(window, panel->toggleViewAction()));
    forMaps(window, addCommand(menu, QObject::tr("&Hide or Show the Panels"), Qt::Key_H,
                               [&window] { window.panels().toggle(); }));
    forMaps(window, addCommand(menu, QObject::tr("&Reset the Layout"), {}, [&window] { window.panels().reset(); }));
    menu.addSeparator();
    addCommand(menu, QObject::tr("Always on &Top"), QString("Ctrl+T"), [&window](bool on) {
        window.setWindowFlag(Qt::WindowStaysOnTopHint, on);
        window.show();
    });
    addCommand(menu, QObject::tr("&Full Screen"), Qt::Key_F11,
               [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    menu.addSeparator();
    addThemes(menu);

    addCommand(*window.menuBar()->addMenu(QObject::tr("&Help")), QObject::tr("&About tile13"), {}, [&window] {
        QMessageBox::about(&window, QObject::tr("About tile13"),
                           QObject::tr("tile13 " TILE13_VERSION
                                       " shows Tiled maps as a DOS game will draw them, and exports them for "
                                       "it.\n\nMIT licence. The manual: man tile13"));
    });
}

} // namespace tile13::preview
