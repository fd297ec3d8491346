#pragma once

#include "core/tiled/map.h"

namespace tile13::tiled {

struct Outline {
    std::vector<QPointF> points;
    bool closed = true;

    [[nodiscard]] QRectF bounds() const;
};

/// `point` turned clockwise about the origin, as Tiled turns objects about their position.
[[nodiscard]] QPointF rotated(QPointF point, double degrees);

/// In the coordinates of the object's layer. A point object has a single point.
[[nodiscard]] Outline outlineOf(const Object& object);

/// The collision shapes of a placed tile, flipped, scaled and offset with it, from the top left of its cell.
[[nodiscard]] std::vector<Outline> collisionOutlines(const Map& map, Gid gid);

} // namespace tile13::tiled
