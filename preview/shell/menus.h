#pragma once

#include "core/image/decode.h"
#include "preview/shell/main_window.h"

#include <QMenu>
#include <QMenuBar>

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

/// One menu. A command's `run` takes nothing, or whether the command is now ticked.
class Menu {
public:
    Menu(MainWindow& window, const char* title) : m_window(window), m_menu(window.menuBar()->addMenu(title)) {}

    QMenu* operator->() const { return m_menu; }

    template <typename Run>
    QAction* add(const QString& caption, const QString& keys, Run run)
    {
        QAction* action = m_menu->addAction(caption);
        action->setShortcut(keys);
        action->setCheckable(!std::is_invocable_v<Run>);
        // A checkable action would flicker under a held key.
        action->setAutoRepeat(false);
        QObject::connect(action, &QAction::triggered, m_menu, std::move(run));
        return action;
    }

    /// One that is enabled only while the window shows a map.
    template <typename Run>
    QAction* addForMaps(const QString& caption, const QString& keys, Run run)
    {
        QAction* action = add(caption, keys, std::move(run));
        QObject::connect(&m_window, &MainWindow::showsMap, action, &QAction::setEnabled);
        return action;
    }

private:
    MainWindow& m_window;
    QMenu* m_menu;
};

/// `name` is that of its icon, and `help` goes into its tooltip.
inline QAction* asTool(QAction* action, const char* name, const char* help)
{
    action->setObjectName(name);
    action->setWhatsThis(QObject::tr(help));
    return action;
}

} // namespace tile13::preview
