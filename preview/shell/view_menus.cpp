#include "core/engine/limits.h"
#include "core/image/decode.h"
#include "preview/panels/inspector.h"
#include "preview/shell/menus.h"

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

    void toggle(const char* caption, const char* keys, bool Display::*option)
    {
        GameScreen& gameScreen = m_window.gameScreen();
        toggle(
            caption, keys, [&gameScreen, option] { return gameScreen.display().*option; },
            [&gameScreen, option](bool on) { gameScreen.set(option, on); });
    }

    /// Choosing the ticked one again goes back to the default.
    template <typename Value>
    void choice(const char* caption, const char* keys, Value Display::*option, Value value)
    {
        GameScreen& gameScreen = m_window.gameScreen();
        toggle(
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
        views->addAction(menu.toggle(
            caption, keys, [&openMap, view] { return openMap.view() == view; },
            [&openMap, view](bool /*on*/) { openMap.setView(view); }));
    };
    addView("As &Exported", "E", view::View::Export);
    addView("&As It Is", "A", view::View::AsIs);
    addView("As in &Tiled", "T", view::View::Tiled);
    menu.separator();
    menu.toggle("&Back", "1", &Display::back);
    menu.toggle("&Front", "2", &Display::front);
    menu.toggle("&4:3, as on a Monitor", "4", &Display::aspect);
    menu.toggle("&Play Tiled's Animations", "P", &Display::animates);
    menu.separator();
    menu.toggle(
        "Engine as Its Manual &Says", "",
        [&openMap] { return openMap.latest()->settings.dialect == engine::Dialect::Manual; },
        [&openMap](bool on) {
            openMap.apply({"engine", on ? "manual" : "source"});
        });
    menu.toggle(
        "S&wap the Halves", "", [&openMap] { return openMap.latest()->hasSwappedHalves(); },
        [&openMap](bool on) {
            openMap.apply({"swap-halves", on ? "true" : "false"});
        });
    menu.separator();
    menu.command("Choose a Back&drop…", "", [&window] { chooseBackdrop(window); });
    menu.command("Use the &Map's Own Backdrop", "", [&window] { window.gameScreen().setBackdrop({}); });
}

void addOverlaysMenu(MainWindow& window)
{
    ScreenMenu menu(window, "Over&lays");
    GameScreen& gameScreen = window.gameScreen();
    menu.toggle("&Blocks", "B", &Display::blocks);
    menu.toggle("&GIDs", "G", &Display::gids);
    menu.toggle("Grid &Lines", "L", &Display::grid);
    menu.toggle("&Objects", "O", &Display::objects);
    menu.toggle("&Collision Shapes", "C", &Display::shapes);
    menu.toggle("&Difference from Tiled", "D", &Display::difference);
    menu.separator();
    menu.toggle("GIDs as &Exported", "Shift+G", &Display::engineGids);
    menu.choice("GIDs of Bac&k Only", "Ctrl+1", &Display::gidHalves, GidHalves::Back);
    menu.choice("GIDs of &Front Only", "Ctrl+2", &Display::gidHalves, GidHalves::Front);
    menu.separator();
    menu.command("Co&py the Inspector's Text", "Ctrl+C",
                 [&gameScreen] { QGuiApplication::clipboard()->setText(describeFocus(gameScreen)); });
    menu.command("&Release the Cell and Palette Entries", "Esc", [&gameScreen] {
        gameScreen.pin(std::nullopt);
        gameScreen.set(&Display::chosenEntries, std::nullopt);
    });
}

void addMoveMenu(MainWindow& window)
{
    ScreenMenu menu(window, "&Move");
    GameScreen& gameScreen = window.gameScreen();
    // The viewport takes the arrows itself, since it needs their releases too. The menu only shows them.
    constexpr std::array<Named<QPoint>, 4> arrows{
        {{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}};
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
    menu.choice("By Tile, as the &Engine Does", "", &Display::scroll, ScrollMode::Tile);
    menu.choice("By S&creen", "Shift+S", &Display::scroll, ScrollMode::Screen);
    menu.choice("&Smoothly", "S", &Display::scroll, ScrollMode::Pixel);
    menu.toggle("Wrap A&round", "R", &Display::wraps);
    menu.separator();
    menu.choice("&Walk, from Above", "W", &Display::walk, WalkMode::TopDown);
    menu.choice("Walk, and &Jump with Up or Space", "J", &Display::walk, WalkMode::Platform);
}

} // namespace

void addViewMenus(MainWindow& window)
{
    addViewMenu(window);
    addOverlaysMenu(window);
    addMoveMenu(window);
}

} // namespace tile13::preview
