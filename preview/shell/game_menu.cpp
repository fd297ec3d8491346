#include "preview/shell/menus.h"
#include "preview/wording.h"

#include <QActionGroup>

namespace tile13::preview {
namespace {

void addTargets(Workbench& bench, Menu& menu)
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

    auto* group = new QActionGroup(&bench);
    for (const Choice& choice : choices) {
        QAction* action = menu.addForMaps(choice.caption, {}, [&bench, &choice](bool /*on*/) {
            SettingWords words{{"target", {nameOf(targetNames, choice.target)}}};
            if (choice.target == TargetKind::Tmx)
                words["engine"] = {nameOf(engine::dialectNames, choice.dialect)};
            // The runtime stacks the layers as the project says, whichever engine was tried last.
            if (SettingWords flags = bench.map.flags(); flags.remove("engine") > 0)
                bench.map.setFlags(flags);
            bench.settings.tryOut(words, QString(choice.caption).remove('&'));
        });
        group->addAction(asTool(action, choice.name, choice.help))->setIconText(choice.button);
        QObject::connect(&bench.map, &OpenMap::changed, action, [&bench, &choice, action] {
            const Settings& settings = bench.map.latest()->settings;
            if (settings.target == choice.target &&
                (choice.target == TargetKind::T13 || settings.dialect == choice.dialect))
                action->setChecked(true);
        });
    }
}

void addSettings(Workbench& bench, Menu& menu)
{
    QAction* swap = menu.addForMaps("S&wap Front and Back", {}, [&bench](bool on) {
        const Remedy remedy{"swap-halves", on ? "true" : "false"};
        bench.settings.tryOut({{remedy.setting, {remedy.value}}}, captionOf(remedy));
    });
    QAction* keep = menu.add("&Keep the Settings on Trial", {}, [&bench] {
        bench.settings.save(bench.map.flags(), QObject::tr("The settings on trial"));
    });
    keep->setEnabled(false);
    QObject::connect(&bench.map, &OpenMap::changed, swap, [&bench, swap, keep] {
        swap->setChecked(bench.map.latest()->hasSwappedHalves());
        keep->setEnabled(!bench.map.flags().isEmpty());
    });

    QUndoStack& history = bench.settings.history();
    QAction* undo = history.createUndoAction(&bench, QObject::tr("&Undo"));
    QAction* redo = history.createRedoAction(&bench, QObject::tr("Red&o"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addActions({undo, redo});
}

void addWays(Workbench& bench, Menu& menu)
{
    menu.addForMaps("&Next Level", "PgDown", [&bench] { bench.stepThroughLevels(1); });
    menu.addForMaps("&Previous Level", "PgUp", [&bench] { bench.stepThroughLevels(-1); });
    menu.addForMaps("&Go Through the Door", "Return", [&bench] { bench.go(bench.door()); });
    for (const Named<QPoint>& arrow : arrows)
        menu.addForMaps(text("The World's Next Level {}", arrow.name), text("Alt+{}", arrow.name),
                        [&bench, arrow] { bench.go(bench.neighbour(arrow.value)); });
}

} // namespace

void addGameMenu(MainWindow& window)
{
    Menu menu(window, "&Game");
    Workbench& bench = window.workbench();
    addTargets(bench, menu);
    menu->addSeparator();
    addSettings(bench, menu);
    menu->addSeparator();
    addWays(bench, menu);
    menu->addSeparator();
    menu.add("&Follow Tiled's Active Map", {}, [&bench](bool on) { bench.setFollowsTiled(on); })
        ->setChecked(bench.followsTiled());
}

} // namespace tile13::preview
