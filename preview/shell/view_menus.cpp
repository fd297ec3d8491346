#include "core/image/decode.h"
#include "preview/panels/inspector.h"
#include "preview/shell/menus.h"
#include "preview/viewport/picture_area.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace tile13::preview {
namespace {

/// A menu whose ticks follow the screen and the open map.
class ScreenMenu : public Menu {
public:
    ScreenMenu(MainWindow& window, const char* title) : Menu(window, title), m_screen(window.gameScreen()) {}

    template <typename IsOn, typename Set>
    QAction* addTick(const char* caption, const char* keys, IsOn isOn, Set set)
    {
        QAction* action = addForMaps(caption, keys, set);
        QObject::connect(&m_screen, &GameScreen::displayChanged, action, [=] { action->setChecked(isOn()); });
        action->setChecked(isOn());
        return action;
    }

    /// Ticking gives the option this value, and unticking gives it `Value{}`.
    template <typename Value>
    QAction* addOption(const char* caption, const char* keys, Value Display::*option, Value value = true)
    {
        return addTick(
            caption, keys, [=, &screen = m_screen] { return screen.display().*option == value; },
            [=, &screen = m_screen](bool on) { screen.set(option, on ? value : Value{}); });
    }

private:
    GameScreen& m_screen;
};

void chooseBackdrop(MainWindow& window)
{
    const QString path = QFileDialog::getOpenFileName(&window, QObject::tr("Choose a Backdrop"),
                                                      QFileInfo(window.openMap().path()).path(), pictureFilter());
    if (path.isEmpty())
        return;
    const Result<Image> picture = attempt(path, [&] { return orFail(decodeImage(Inputs().read(path))); });
    if (picture)
        window.gameScreen().setBackdrop(toRgba(resized(*picture, screenSize)));
    else
        window.complain(picture.error());
}

void addViewMenu(MainWindow& window)
{
    ScreenMenu menu(window, "&View");
    OpenMap& openMap = window.openMap();
    auto* views = new QActionGroup(&window);
    const auto addView = [&](const char* caption, const char* keys, view::View view) {
        return views->addAction(menu.addTick(
            caption, keys, [&openMap, view] { return openMap.view() == view; },
            [&openMap, view](bool /*on*/) { openMap.setView(view); }));
    };
    asTool(addView("As &Exported", "E", view::View::Export), "viewExported", "What DOS draws from the exported files");
    asTool(addView("&As It Is", "A", view::View::AsIs), "viewAsIs",
           "What Dynart's engine makes of your saved file, unconverted");
    asTool(addView("As in &Tiled", "T", view::View::Tiled), "viewTiled", "In true colour, to compare with");
    menu->addSeparator();
    menu.addOption("&Back, Behind the Player", "1", &Display::back);
    menu.addOption("&Front, Over the Player", "2", &Display::front);
    menu.addOption("&4:3, as on a Monitor", "4", &Display::aspect);
    menu.addOption("&Play Animations", "P", &Display::animates);
    menu->addSeparator();
    asTool(menu.addOption("The &Whole Level", "M", &Display::wholeLevel), "wholeLevel",
           "With the screen's rectangle on it");
    asTool(menu.addForMaps("Zoom &In", "", [&window] { window.picture().zoom(1); }), "zoomIn", "Or Ctrl and the wheel")
        ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    asTool(menu.addForMaps("Zoom &Out", "Ctrl+-", [&window] { window.picture().zoom(-1); }), "zoomOut",
           "Or Ctrl and the wheel");
    menu.addForMaps("&Zoom to Fit", "Ctrl+0", [&window] { window.picture().zoom(0); });
    menu->addSeparator();
    menu.addForMaps("Choose a Back&drop…", "", [&window] { chooseBackdrop(window); });
    menu.addForMaps("Use the &Map's Own Backdrop", "", [&window] { window.gameScreen().setBackdrop({}); });
}

void addOverlaysMenu(MainWindow& window)
{
    ScreenMenu menu(window, "Over&lays");
    GameScreen& gameScreen = window.gameScreen();
    asTool(menu.addOption("&Objects", "O", &Display::objects), "objects", "With their pictures and names");
    asTool(menu.addOption("Collision &Blocks", "B", &Display::blocks), "blocks", "The cells that stop the player");
    asTool(menu.addOption("Grid &Lines", "L", &Display::grid), "grid", "The edges of the cells");
    asTool(menu.addOption("Tile &Numbers", "G", &Display::gids), "gids", "Front's GIDs above, and Back's below");
    asTool(menu.addOption("&Collision Shapes", "C", &Display::shapes), "shapes", "Those of Tiled's collision editor");
    asTool(menu.addOption("&Difference from Tiled", "D", &Display::difference), "difference",
           "The cells that DOS draws differently");
    menu->addSeparator();
    menu.addOption("Numbers as &Exported", "Shift+G", &Display::engineGids);
    menu.addOption("Numbers of Bac&k Only", "Ctrl+1", &Display::gidHalves, GidHalves::Back);
    menu.addOption("Numbers of &Front Only", "Ctrl+2", &Display::gidHalves, GidHalves::Front);
    menu->addSeparator();
    menu.addForMaps("Co&py the Inspector's Text", "Ctrl+C",
                    [&gameScreen] { QGuiApplication::clipboard()->setText(describeFocus(gameScreen)); });
    menu.addForMaps("&Release the Cell and All That Is Lit Up", "Esc", [&gameScreen] {
        gameScreen.pin(std::nullopt);
        gameScreen.set(&Display::chosenEntries, std::nullopt);
        gameScreen.set(&Display::highlight, view::Highlight::None);
    });
}

void addMoveMenu(MainWindow& window)
{
    ScreenMenu menu(window, "&Move");
    GameScreen& gameScreen = window.gameScreen();
    // The viewport takes the arrows itself, since it needs their releases too. The menu only shows them.
    for (const Named<QPoint>& arrow : arrows)
        menu.addForMaps(text("{0}\t{0}", arrow.name), "",
                        [&gameScreen, arrow] { gameScreen.scroll(arrow.value, gameScreen.display().scroll); });
    for (const Named<QPoint>& arrow : arrows)
        menu.addForMaps(text("A Screen {0}\tShift+{0}", arrow.name), "",
                        [&gameScreen, arrow] { gameScreen.scroll(arrow.value, ScrollMode::Screen); });
    menu.addForMaps("To the &Top Left", "Home", [&gameScreen] {
        if (gameScreen.snapshot())
            gameScreen.moveTo(gameScreen.snapshot()->pixelBounds().topLeft());
    });
    menu->addSeparator();
    menu.addOption("By Tile, as Dynart's &Engine Does", "", &Display::scroll, ScrollMode::Tile);
    menu.addOption("By S&creen", "Shift+S", &Display::scroll, ScrollMode::Screen);
    menu.addOption("&Smoothly", "S", &Display::scroll, ScrollMode::Pixel);
    menu.addOption("Wrap A&round", "R", &Display::wraps);
    menu->addSeparator();
    asTool(menu.addOption("&Walk, from Above", "W", &Display::walk, WalkMode::TopDown), "walk",
           "Try the collision with the arrows");
    asTool(menu.addOption("Walk, and &Jump with Up or Space", "J", &Display::walk, WalkMode::Platform), "jump",
           "Try the platforms, with gravity");
}

} // namespace

void addViewMenus(MainWindow& window)
{
    addViewMenu(window);
    addOverlaysMenu(window);
    addMoveMenu(window);
}

} // namespace tile13::preview
