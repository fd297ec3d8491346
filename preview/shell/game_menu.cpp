#include "preview/shell/menus.h"
#include "preview/wording.h"

#include <QActionGroup>
#include <QMenuBar>

namespace tile13::preview {
namespace {

void addTargets(MainWindow& window, QMenu& menu)
{
    struct Choice {
        const char* name;
        const char* caption;
        const char* button;
        const char* help;
        TargetKind target;
        engine::Dialect dialect;
    };
    static constexpr std::array<Choice, 3> choices{
        {{"targetTmx", "Made for &Dynart's Engine", "TMX",
          "Release 1.0.0: scrolls by tiles, and loads up to 65,500 bytes", TargetKind::Tmx, engine::Dialect::Source},
         {"targetManual", "Made for the Engine as Its &Manual Says", "Manual",
          "There the layers below the first object layer go in front", TargetKind::Tmx, engine::Dialect::Manual},
         {"targetT13", "Made for tile13's &Runtime", "T13", "Smooth scrolling, parallax, animation and colour cycling",
          TargetKind::T13, engine::Dialect::Source}}};

    Workbench& bench = window.workbench();
    auto* group = new QActionGroup(&menu);
    for (const Choice& choice : choices) {
        const QString caption = QObject::tr(choice.caption);
        QAction* action = addCommand(menu, caption, {}, [&bench, &choice, caption](bool /*on*/) {
            SettingWords words{{"target", {nameOf(targetNames, choice.target)}}};
            if (choice.target == TargetKind::Tmx)
                words["engine"] = {nameOf(engine::dialectNames, choice.dialect)};
            // The runtime stacks the layers as the project says, whichever engine was tried last.
            if (SettingWords flags = bench.map.flags(); flags.remove("engine") > 0)
                bench.map.setFlags(flags);
            bench.settings.tryOut(words, QString(caption).remove('&'));
        });
        group->addAction(asTool(forMaps(window, action), choice.name, choice.help))->setIconText(choice.button);
        QObject::connect(&bench.map, &OpenMap::changed, action, [&bench, &choice, action] {
            const Settings& settings = bench.map.latest()->settings;
            if (settings.target == choice.target &&
                (choice.target == TargetKind::T13 || settings.dialect == choice.dialect))
                action->setChecked(true);
        });
    }
}

void addSettings(MainWindow& window, QMenu& menu)
{
    Workbench& bench = window.workbench();
    QAction* swap = forMaps(window, addCommand(menu, QObject::tr("S&wap Front and Back"), {}, [&bench](bool on) {
                                const Remedy remedy{"swap-halves", on ? "true" : "false"};
                                bench.settings.tryOut({{remedy.setting, {remedy.value}}}, captionOf(remedy));
                            }));
    QAction* keep = addCommand(menu, QObject::tr("&Keep the Settings on Trial"), {}, [&bench] {
        bench.settings.save(bench.map.flags(), QObject::tr("The settings on trial"));
    });
    keep->setEnabled(false);
    QObject::connect(&bench.map, &OpenMap::changed, swap, [&bench, swap, keep] {
        swap->setChecked(bench.map.latest()->hasSwappedHalves());
        keep->setEnabled(!bench.map.flags().isEmpty());
    });

    QUndoStack& history = bench.settings.history();
    QAction* undo = history.createUndoAction(&menu, QObject::tr("&Undo"));
    QAction* redo = history.createRedoAction(&menu, QObject::tr("Red&o"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu.addActions({undo, redo});
}

void addWays(MainWindow& window, QMenu& menu)
{
    Workbench& bench = window.workbench();
    const auto add = [&](const QString& caption, const QString& keys, auto run) {
        return forMaps(window, addCommand(menu, caption, keys, run));
    };
    add(QObject::tr("&Next Level"), "PgDown", [&bench] { bench.stepThroughLevels(1); });
    add(QObject::tr("&Previous Level"), "PgUp", [&bench] { bench.stepThroughLevels(-1); });
    add(QObject::tr("&Go Through the Door"), "Return", [&bench] { bench.go(bench.door()); });
    for (const Named<QPoint>& arrow : arrows)
        add(text("The World's Next Level {}", arrow.name), text("Alt+{}", arrow.name),
            [&bench, arrow] { bench.go(bench.neighbour(arrow.value)); });
}

} // namespace

void addGameMenu(MainWindow& window)
{
    QMenu& menu = *window.menuBar()->addMenu(QObject::tr("&Game"));
    addTargets(window, menu);
    menu.addSeparator();
    addSettings(window, menu);
    menu.addSeparator();
    addWays(window, menu);
    menu.addSeparator();
    addCommand(menu, QObject::tr("&Follow Tiled's Active Map"), {}, [&window](bool on) {
        window.workbench().setFollowsTiled(on);
    })->setChecked(window.workbench().followsTiled());
}

} // namespace tile13::preview
