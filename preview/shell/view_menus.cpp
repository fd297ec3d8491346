#include "core/image/decode.h"
#include "preview/panels/inspector.h"
#include "preview/shell/menus.h"
#include "preview/viewport/picture_area.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenuBar>

namespace tile13::preview {
namespace {

/// A menu whose ticks follow the screen and the open map.
class ScreenMenu {
public:
    ScreenMenu(MainWindow& window, const char* title)
        : m_window(window), m_menu(*window.menuBar()->addMenu(QObject::tr(title)))
    {
    }

    template <typename Run>
    QAction* command(const char* caption, const char* keys, Run run)
    {
        return forMaps(m_window, addCommand(m_menu, QObject::tr(caption), QString(keys), run));
    }

    template <typename IsOn, typename Set>
    QAction* toggle(const char* caption, const char* keys, IsOn isOn, Set set)
    {
        QAction* action = command(caption, keys, set);
        const auto follow = [action, isOn] { action->setChecked(isOn()); };
        QObject::connect(&m_window.gameScreen(), &GameScreen::displayChanged, action, follow);
        follow();
        return action;
    }

    QAction* toggle(const char* caption, const char* keys, bool Display::*option)
    {
        GameScreen& gameScreen = m_window.gameScreen();
        return toggle(
            caption, keys, [&gameScreen, option] { return gameScreen.display().*option; },
            [&gameScreen, option](bool on) { gameScreen.set(option, on); });
    }

    /// Choosing the ticked one again goes back to the default.
    template <typename Value>
    QAction* choice(const char* caption, const char* keys, Value Display::*option, Value value)
    {
        GameScreen& gameScreen = m_window.gameScreen();
        return toggle(
            caption, keys, [&gameScreen, option, value] { return gameScreen.display().*option == value; },
            [&gameScreen, option, value](bool on) { gameScreen.set(option, on ? value : Display().*option); });
    }

    void separator() { m_menu.addSeparator(); }

private:
    MainWindow& m_window;
    QMenu& m_menu;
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
        return views->addAction(menu.toggle(
            caption, keys, [&openMap, view] { return openMap.view() == view; },
            [&openMap, view](bool /*on*/) { openMap.setView(view); }));
    };
    asTool(addView("As &Exported", "E", view::View::Export), "viewExported", "What DOS draws from the exported files");
    asTool(addView("&As It Is", "A", view::View::AsIs), "viewAsIs",
           "What Dynart's engine makes of your saved file, unconverted");
    asTool(addView("As in &Tiled", "T", view::View::Tiled), "viewTiled", "In true colour, to compare with");
    menu.separator();
    menu.toggle("&Back, Behind the Player", "1", &Display::back);
    menu.toggle("&Front, Over the Player", "2", &Display::front);
    menu.toggle("&4:3, as on a Monitor", "4", &Display::aspect);
    menu.toggle("&Play Animations", "P", &Display::animates);
    menu.separator();
    asTool(menu.toggle("The &Whole Level", "M", &Display::wholeLevel), "wholeLevel",
           "With the screen's rectangle on it");
    asTool(menu.command("Zoom &In", "", [&window] { window.picture().zoom(1); }), "zoomIn", "Or Ctrl and the wheel")
        ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    asTool(menu.command("Zoom &Out", "Ctrl+-", [&window] { window.picture().zoom(-1); }), "zoomOut",
           "Or Ctrl and the wheel");
    menu.command("&Zoom to Fit", "Ctrl+0", [&window] { window.picture().zoom(0); });
    menu.separator();
    menu.command("Choose a Back&drop…", "", [&window] { chooseBackdrop(window); });
    menu.command("Use the &Map's Own Backdrop", "", [&window] { window.gameScreen().setBackdrop({}); });
}

void addOverlaysMenu(MainWindow& window)
{
    ScreenMenu menu(window, "Over&lays");
    GameScreen& gameScreen = window.gameScreen();
    asTool(menu.toggle("&Objects", "O", &Display::objects), "objects", "With their pictures and names");
    asTool(menu.toggle("Collision &Blocks", "B", &Display::blocks), "blocks", "The cells that stop the player");
    asTool(menu.toggle("Grid &Lines", "L", &Display::grid), "grid", "The edges of the cells");
    asTool(menu.toggle("Tile &Numbers", "G", &Display::gids), "gids", "Front's GIDs above, and Back's below");
    asTool(menu.toggle("&Collision Shapes", "C", &Display::shapes), "shapes", "Those of Tiled's collision editor");
    asTool(menu.toggle("&Difference from Tiled", "D", &Display::difference), "difference",
           "The cells that DOS draws differently");
    menu.separator();
    menu.toggle("Numbers as &Exported", "Shift+G", &Display::engineGids);
    menu.choice("Numbers of Bac&k Only", "Ctrl+1", &Display::gidHalves, GidHalves::Back);
    menu.choice("Numbers of &Front Only", "Ctrl+2", &Display::gidHalves, GidHalves::Front);
    menu.separator();
    menu.command("Co&py the Inspector's Text", "Ctrl+C",
                 [&gameScreen] { QGuiApplication::clipboard()->setText(describeFocus(gameScreen)); });
    menu.command("&Release the Cell and All That Is Lit Up", "Esc", [&gameScreen] {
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
        menu.command(qPrintable(text("{0}\t{0}", arrow.name)), "",
                     [&gameScreen, arrow] { gameScreen.scroll(arrow.value, gameScreen.display().scroll); });
    for (const Named<QPoint>& arrow : arrows)
        menu.command(qPrintable(text("A Screen {0}\tShift+{0}", arrow.name)), "",
                     [&gameScreen, arrow] { gameScreen.scroll(arrow.value, ScrollMode::Screen); });
    menu.command("To the &Top Left", "Home", [&gameScreen] {
        if (gameScreen.snapshot())
            gameScreen.moveTo(gameScreen.snapshot()->pixelBounds().topLeft());
    });
    menu.separator();
    menu.choice("By Tile, as Dynart's &Engine Does", "", &Display::scroll, ScrollMode::Tile);
    menu.choice("By S&creen", "Shift+S", &Display::scroll, ScrollMode::Screen);
    menu.choice("&Smoothly", "S", &Display::scroll, ScrollMode::Pixel);
    menu.toggle("Wrap A&round", "R", &Display::wraps);
    menu.separator();
    asTool(menu.choice("&Walk, from Above", "W", &Display::walk, WalkMode::TopDown), "walk",
           "Try the collision with the arrows");
    asTool(menu.choice("Walk, and &Jump with Up or Space", "J", &Display::walk, WalkMode::Platform), "jump",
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
