#include "preview/icons.h"
#include "preview/shell/menus.h"

#include <QToolBar>

namespace tile13::preview {
namespace {

QString toolTipOf(const QAction& action)
{
    QString tip = "<b>" + action.text().remove('&').remove(u'…').toHtmlEscaped() + "</b>";
    if (!action.shortcut().isEmpty())
        tip += "&nbsp; " + action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped();
    return "<nobr>" + tip + "</nobr><br>" + action.whatsThis().toHtmlEscaped();
}

} // namespace

void addToolBar(MainWindow& window)
{
    // A narrow window folds the last away, so the least needed come last.
    const std::array<QStringList, 6> groups{{{"targetTmx", "targetManual", "targetT13"},
                                             {"export", "exportAll", "run"},
                                             {"viewExported", "viewAsIs", "viewTiled"},
                                             {"objects", "blocks", "grid", "gids", "shapes", "difference"},
                                             {"wholeLevel", "zoomOut", "zoomIn"},
                                             {"walk", "jump"}}};
    QToolBar* bar = window.addToolBar(QObject::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->toggleViewAction()->setVisible(false);
    for (const QStringList& group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const QString& name : group) {
            auto* action = window.findChild<QAction*>(name);
            action->setIcon(iconNamed(name));
            action->setIconVisibleInMenu(false);
            action->setToolTip(toolTipOf(*action));
            bar->addAction(action);
            bar->widgetForAction(action)->setMinimumSize(27, 27);
        }
    }
    QObject::connect(&window, &MainWindow::showsMap, bar, &QWidget::setVisible);
}

} // namespace tile13::preview
