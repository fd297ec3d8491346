#include "preview/shell/menus.h"
#include "preview/shell/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMessageBox>

namespace tile13::preview {
namespace {

void addThemes(Menu& menu, QActionGroup& themes)
{
    constexpr std::array<Named<Theme>, 3> captions{
        {{"S&ystem Theme", Theme::System}, {"&Light Theme", Theme::Light}, {"&Dark Theme", Theme::Dark}}};
    for (const Named<Theme>& theme : captions)
        themes.addAction(menu.add(theme.name, {}, [theme](bool /*on*/) { applyTheme(theme.value); }))
            ->setChecked(theme.value == storedTheme());
}

} // namespace

void addWindowMenus(MainWindow& window)
{
    Menu menu(window, "&Window");
    for (const QDockWidget* panel : window.panels().all()) {
        menu->addAction(panel->toggleViewAction());
        QObject::connect(&window, &MainWindow::showsMap, panel->toggleViewAction(), &QAction::setEnabled);
    }
    menu.addForMaps("&Hide or Show the Panels", "H", [&window] { window.panels().toggle(); });
    menu.addForMaps("&Reset the Layout", {}, [&window] { window.panels().reset(); });
    menu->addSeparator();
    menu.add("Always on &Top", "Ctrl+T", [&window](bool on) {
        window.setWindowFlag(Qt::WindowStaysOnTopHint, on);
        window.show();
    });
    menu.add("&Full Screen", "F11", [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    addThemes(menu, *new QActionGroup(&window));

    Menu(window, "&Help").add("&About tile13", {}, [&window] {
        QMessageBox::about(&window, QObject::tr("About tile13"),
                           QObject::tr("tile13 " TILE13_VERSION
                                       " shows Tiled maps as a DOS game will draw them, and exports them for "
                                       "it.\n\nMIT licence. The manual: man tile13"));
    });
}

} // namespace tile13::preview
