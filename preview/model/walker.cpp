#include "preview/model/walker.h"

#include "core/level/objects.h"

namespace tile13::preview {
namespace {

T13Terrain terrainOf(const view::Snapshot& snapshot, WalkMode mode)
{
    const auto blockAt = [](const void* context, T13Int column, T13Int row) -> unsigned {
        const auto& shown = *static_cast<const view::Snapshot*>(context);
        return toInt(shown.blockAt(Cell::at(shown.bounds().topLeft() + QPoint(column, row))));
    };
    return {blockAt,
            &snapshot,
            snapshot.bounds().width(),
            snapshot.bounds().height(),
            snapshot.tileSize().width(),
            snapshot.tileSize().height(),
            mode == WalkMode::TopDown ? 1 : 0};
}

} // namespace

Walker::Walker(const view::Snapshot& snapshot, WalkMode mode, const QRect& screen, std::optional<QRect> arrival)
    : m_mode(mode), m_origin(snapshot.pixelBounds().topLeft())
{
    const auto boxOf = [this](const QRect& rect) {
        return T13Box{rect.x() - m_origin.x(), rect.y() - m_origin.y(), rect.width(), rect.height()};
    };
    const std::optional<QRectF> player = snapshot.level ? playerOf(*snapshot.level) : std::nullopt;
    const QRect start =
        arrival.value_or(player ? player->toRect() : QRect((screen & snapshot.pixelBounds()).center(), QSize(0, 0)));
    const T13Terrain terrain = terrainOf(snapshot, mode);
    const T13Box from = boxOf(start);
    const T13Box near = boxOf(screen.translated(start.topLeft() - screen.center()));
    t13StartWalker(&m_walker, &terrain, &from, &near);
}

void Walker::step(const view::Snapshot& snapshot, QPoint direction)
{
    const T13Terrain terrain = terrainOf(snapshot, m_mode);
    t13StepWalker(&m_walker, &terrain, direction.x(), direction.y());
}

} // namespace tile13::preview
