#include "preview/panels/layers_panel.h"

namespace tile13::preview {

LayersPanel::LayersPanel(OpenMap& openMap) : m_map(openMap)
{
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(QAbstractItemView::NoSelection);
    connect(&openMap, &OpenMap::opened, this, &LayersPanel::refresh);
    connect(&openMap, &OpenMap::changed, this, &LayersPanel::refresh);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_map.setLayerVisible(m_map.shown()->level->map->layers[item->data(0, Qt::UserRole).toULongLong()],
                              item->checkState(0) == Qt::Checked);
    });
}

void LayersPanel::refresh()
{
    constexpr std::array<Named<Role>, 6> roles{{{"Front", Role::Front},
                                                {"Objects", Role::Objects},
                                                {"Markers", Role::Markers},
                                                {"Back", Role::Back},
                                                {"Backdrop", Role::Backdrop},
                                                {"Collision", Role::Blocks}}};
    const QSignalBlocker quiet(this);
    clear();
    const view::Snapshot* snapshot = m_map.shown().get();
    if (!snapshot || !snapshot->level)
        return;
    const Level& level = *snapshot->level;
    for (const auto& [name, role] : roles) {
        if (std::ranges::count(level.roles, role) == 0)
            continue;
        auto* group = new QTreeWidgetItem(this, {name});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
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
    expandAll();
}

} // namespace tile13::preview
