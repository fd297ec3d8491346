#pragma once

#include "core/level/level.h"
#include "core/project/tiled_files.h"

// How one level leads to another: by a door, or across an edge of its world.

namespace tile13::preview {

/// Where to come into a level: at the object of a name, or else at a map pixel, or else where it opens.
struct Arrival {
    QString object;
    std::optional<QPoint> pixel;
};

struct WayOut {
    QString map;
    Arrival arrival;
};

struct PlacedObject {
    const tiled::Object* object;
    Role role; ///< Of its layer.
    QRectF bounds;
};

/// Those that touch `pixels`, the smallest first.
[[nodiscard]] std::vector<PlacedObject> objectsAt(const Level& level, const QRect& pixels);
[[nodiscard]] std::optional<QRect> boundsOfObject(const Level& level, const QString& name);

/// The first door that touches `pixels`. As in the DOS player, its property "arrive" names where it comes out.
[[nodiscard]] std::optional<WayOut> doorAt(const Level& level, const QRect& pixels);

/// The map of `world` that lies next to `map` in a direction along one axis. Of several, the one nearest to `pixel`.
[[nodiscard]] std::optional<WayOut> neighbourOf(std::span<const WorldMap> world, const QString& map, QPoint pixel,
                                                QPoint direction);

} // namespace tile13::preview
