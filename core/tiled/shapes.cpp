#include "core/tiled/shapes.h"

#include "core/tiled/placement.h"

#include <QtMath>

namespace tile13::tiled {
namespace {

/// A box whose corners are quarter ellipses of `radii`: an ellipse, or a capsule.
std::vector<QPointF> roundedBox(const QRectF& box, QSizeF radii)
{
    constexpr int stepsPerCorner = 8;
    const QRectF centres = box.adjusted(radii.width(), radii.height(), -radii.width(), -radii.height());
    std::vector<QPointF> points;
    int corner = 0;
    for (const QPointF centre : {centres.bottomRight(), centres.bottomLeft(), centres.topLeft(), centres.topRight()}) {
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const QPointF direction = rotated({1, 0}, 90.0 * (corner + (double{1} * step / stepsPerCorner)));
            points.push_back(centre + QPointF(direction.x() * radii.width(), direction.y() * radii.height()));
        }
        ++corner;
    }
    return points;
}

std::vector<QPointF> unplacedPoints(const Object& object)
{
    const QRectF box = object.box();
    const double shorterSide = std::min(box.width(), box.height());
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline)
        return object.points;
    if (object.shape == Shape::Ellipse || object.shape == Shape::Capsule)
        return roundedBox(box, (object.shape == Shape::Ellipse ? box.size() : QSizeF(shorterSide, shorterSide)) / 2);
    if (box.isNull())
        return {box.topLeft()};
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

} // namespace

QRectF Outline::bounds() const
{
    if (points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

QPointF rotated(QPointF point, double degrees)
{
    const double sine = std::sin(qDegreesToRadians(degrees));
    const double cosine = std::cos(qDegreesToRadians(degrees));
    return {(point.x() * cosine) - (point.y() * sine), (point.x() * sine) + (point.y() * cosine)};
}

Outline outlineOf(const Object& object)
{
    Outline outline{unplacedPoints(object), object.shape != Shape::Polyline};
    for (QPointF& point : outline.points)
        point = object.position + rotated(point, object.rotation);
    return outline;
}

std::vector<Outline> collisionOutlines(const Map& map, Gid gid)
{
    const std::optional<TileRef> tile = map.tileOf(gid);
    const Tile* details = map.detailsOf(gid);
    if (!tile || !details || details->collisionShapes.empty())
        return {};
    const std::optional<TileSource> source = tile->tileset->sourceOf(tile->id);
    const QSize natural = source ? source->rect.size() : map.tileSize;
    const Placement placement = placeInCell(*tile->tileset, natural, natural, map.tileSize, gid.flips());

    std::vector<Outline> outlines;
    for (const Object& shape : details->collisionShapes)
        for (QPointF& point : outlines.emplace_back(outlineOf(shape)).points)
            point = placement.map(point);
    return outlines;
}

} // namespace tile13::tiled
