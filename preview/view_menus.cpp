#include "core/engine/limits.h"
#include "core/image/decode.h"
#include "preview/menus.h"
#include "preview/panels/inspector.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenuBar>

namespace tile13::preview {
namespace {

/// A menu whose ticks follow the stage and the document.
class StageMenu {
public:
    StageMenu(MainWindow& window, const char* title)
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
        QObject::connect(&m_window.stage(), &Stage::displayChanged, action, follow);
        follow();
        return action;
    }

    void toggle(const char* caption, const char* keys, bool Display::*option)
    {
        Stage& stage = m_window.stage();
        toggle(
            caption, keys, [&stage, option] { return stage.display().*option; },
            [&stage, option](bool on) { stage.set(option, on); });
    }

    /// Choosing the ticked one again goes back to the default.
    template <typename Value>
    void choice(const char* caption, const char* keys, Value Display::*option, Value value)
    {
        Stage& stage = m_window.stage();
        toggle(
            caption, keys, [&stage, option, value] { return stage.display().*option == value; },
            [&stage, option, value](bool on) { stage.set(option, on ? value : Display().*option); });
    }

    void separator() { m_menu.addSeparator(); }

private:
    MainWindow& m_window;
    QMenu& m_menu;
};

void chooseBackdrop(MainWindow& window)
{
    const QString path = QFileDialog::getOpenFileName(&window, QObject::tr("Choose a Backdrop"),
                                                      QFileInfo(window.document().path()).path(), pictureFilter());
    if (path.isEmpty())
        return;
    const Result<Image> picture = attempt(path, [&] { return orFail(decodeImage(Inputs().read(path))); });
    if (picture)
        window.stage().setBackdrop(toRgba(resized(*picture, engine::screenSize)));
    else
        window.complain(picture.error());
}

void addViewMenu(MainWindow& window)
{
    StageMenu menu(window, "&View");
    Document& document = window.document();
    auto* views = new QActionGroup(&window);
    const auto addView = [&](const char* caption, const char* keys, view::View view) {
        views->addAction(menu.toggle(
            caption, keys, [&document, view] { return document.view() == view; },
            [&document, view](bool /*on*/) { document.setView(view); }));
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
        "Engine as Its &Source Behaves", "",
        [&document] { return document.latest()->settings.dialect == engine::Dialect::Source; },
        [&document](bool on) {
            document.apply({"engine", on ? "source" : "manual"});
        });
    menu.toggle(
        "S&wap the Halves", "", [&document] { return document.latest()->settings.swapsHalves; },
        [&document](bool on) {
            document.apply({"swap-halves", on ? "true" : "false"});
        });
    menu.separator();
    menu.command("Choose a Back&drop…", "", [&window] { chooseBackdrop(window); });
    menu.command("Use the &Map's Own Backdrop", "", [&window] { window.stage().setBackdrop({}); });
}

void addOverlaysMenu(MainWindow& window)
{
    StageMenu menu(window, "Over&lays");
    Stage& stage = window.stage();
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
                 [&stage] { QGuiApplication::clipboard()->setText(describeFocus(stage)); });
    menu.command("&Release the Cell and Palette Entries", "Esc", [&stage] {
        stage.pin(std::nullopt);
        stage.set(&Display::chosenEntries, std::nullopt);
    });
}

void addMoveMenu(MainWindow& window)
{
    StageMenu menu(window, "&Move");
    Stage& stage = window.stage();
    // The viewport takes the arrows itself, since it needs their releases too. The menu only shows them.
    constexpr std::array<Named<QPoint>, 4> arrows{
        {{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}};
    for (const Named<QPoint>& arrow : arrows)
        menu.command(qPrintable(text("{0}\t{0}", arrow.name)), "",
                     [&stage, arrow] { stage.scroll(arrow.value, stage.display().scroll); });
    for (const Named<QPoint>& arrow : arrows)
        menu.command(qPrintable(text("A Screen {0}\tShift+{0}", arrow.name)), "",
                     [&stage, arrow] { stage.scroll(arrow.value, ScrollMode::Screen); });
    menu.command("To the &Top Left", "Home", [&stage] {
        if (stage.snapshot())
            stage.moveTo(stage.snapshot()->pixelBounds().topLeft());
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
