#pragma once

#include "core/image/decode.h"
#include "preview/shell/main_window.h"

#include <QMenu>

namespace tile13::preview {

void addFileMenu(MainWindow& window);
void addGameMenu(MainWindow& window);
void addViewMenus(MainWindow& window);
void addWindowMenus(MainWindow& window);

/// Of actions that the menus have made, and named with `asTool`.
void addToolBar(MainWindow& window);

/// By the names of their keys.
inline constexpr std::array<Named<QPoint>, 4> arrows{
    {{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}};

[[nodiscard]] inline QString pictureFilter()
{
    return text("Pictures ({} {})", imageWildcards, QString(imageWildcards).toUpper());
}

/// `run` takes nothing, or whether the action is now ticked.
template <typename Run>
QAction* addCommand(QMenu& menu, const QString& caption, const QKeySequence& keys, Run run)
{
    QAction* action = menu.addAction(caption);
    action->setShortcut(keys);
    action->setCheckable(!std::is_invocable_v<Run>);
    // A checkable action would flicker under a held key.
    action->setAutoRepeat(false);
    QObject::connect(action, &QAction::triggered, &menu, std::move(run));
    return action;
}

/// `name` is that of its icon, and `help` goes into its tooltip.
inline QAction* asTool(QAction* action, const char* name, const char* help)
{
    action->setObjectName(name);
    action->setWhatsThis(QObject::tr(help));
    return action;
}

/// Enables an action only while the window shows a map.
inline QAction* forMaps(MainWindow& window, QAction* action)
{
    QObject::connect(&window, &MainWindow::showsMap, action, &QAction::setEnabled);
    return action;
}

} // namespace tile13::preview
