#include "preview/panels/layers_panel.h"

#include <QTreeWidget>

namespace tile13::preview {
namespace {

void list(QTreeWidget& tree, const view::Snapshot* snapshot)
{
    constexpr std::array<Named<Role>, 6> roles{{{"Front", Role::Front},
                                                {"Objects", Role::Objects},
                                                {"Markers", Role::Markers},
                                                {"Back", Role::Back},
                                                {"Backdrop", Role::Backdrop},
                                                {"Collision", Role::Blocks}}};
    const QSignalBlocker quiet(tree);
    tree.clear();
    if (!snapshot || !snapshot->level)
        return;
    const Level& level = *snapshot->level;
    for (const auto& [name, role] : roles) {
        if (std::ranges::count(level.roles, role) == 0)
            continue;
        auto* group = new QTreeWidgetItem(&tree, {name});
        QFont bold = tree.font();
        bold.setBold(true);
        group->setFont(0, bold);
        group->setExpanded(true);
        // The engine ignores visibility, and objects and blocks have overlays of their own.
        const bool isDrawn = role == Role::Front || role == Role::Back || role == Role::Backdrop;
        const bool canHide = snapshot->view == view::View::Tiled
                                 ? isDrawn || role == Role::Blocks || role == Role::Markers
                                 : isDrawn && snapshot->view == view::View::Export;
        for (std::size_t i = level.roles.size(); i-- > 0;) {
            if (level.roles[i] != role)
                continue;
            auto* item = new QTreeWidgetItem(group, {level.map->layers[i].name});
            item->setData(0, Qt::UserRole, qulonglong{i});
            if (canHide)
                item->setCheckState(0, level.map->layers[i].style.visible ? Qt::Checked : Qt::Unchecked);
        }
    }
}

} // namespace

QWidget* newLayersPanel(OpenMap& openMap)
{
    auto* tree = new QTreeWidget;
    tree->setHeaderHidden(true);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setFocusPolicy(Qt::TabFocus);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    for (const auto signal : {&OpenMap::opened, &OpenMap::changed})
        QObject::connect(&openMap, signal, tree, [tree, &openMap] { list(*tree, openMap.shown().get()); });
    QObject::connect(tree, &QTreeWidget::itemChanged, tree, [&openMap](const QTreeWidgetItem* item) {
        const tiled::Layer& layer = openMap.shown()->level->map->layers[item->data(0, Qt::UserRole).toULongLong()];
        openMap.setLayerVisible(layer, item->checkState(0) == Qt::Checked);
    });
    return tree;
}

} // namespace tile13::preview
