#include "preview/shell/arrangement.h"

namespace tile13::preview {

int scaleIn(QSize space)
{
    return std::min(space.width() / screenSize.width(), space.height() / screenSize.height());
}

int Arrangement::scaleIn(QSize space) const
{
    return space.width() < leastWidth ? -1 : preview::scaleIn(space - room);
}

const Arrangement& arrangementFor(QSize space)
{
    using enum PanelGroup;
    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    constexpr Qt::DockWidgetArea below = Qt::BottomDockWidgetArea;
    // The first wins a tie.
    static const std::array<Arrangement, 4> all{{
        {"layoutAround",
         {600, 0},
         1500,
         {{left, {Game}, 1}, {right, {Place}, 2}, {right, {Detail}, 4}, {right, {Advice}, 5}}},
        {"layout", {300, 0}, 0, {{right, {Place, Game}, 10}, {right, {Detail}, 9}, {right, {Advice}, 12}}},
        {"layoutBelow", {0, 190}, 860, {{below, {Place, Game}, 1}, {below, {Detail}, 1}, {below, {Advice}, 1}}},
        {"layoutNarrow", {0, 170}, 0, {{below, {Place, Game, Advice}, 1}, {below, {Detail}, 1}}},
    }};
    return *std::ranges::max_element(all, {}, [space](const Arrangement& one) { return one.scaleIn(space); });
}

} // namespace tile13::preview
