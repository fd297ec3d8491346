#include "preview/model/ways_out.h"

#include "core/level/doors.h"
#include "core/tiled/shapes.h"

namespace tile13::preview {
namespace {

QPoint nearestIn(const QRect& rect, QPoint point)
{
    return {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())};
}

/// A world need not say how large its maps are.
QRect placeOf(const WorldMap& map)
{
    return {map.pixels.topLeft(), map.pixels.size().expandedTo({1, 1})};
}

/// Whether `other` lies on that side of `own`, and shares some of its rows or columns.
bool liesBeyond(const QRect& own, const QRect& other, QPoint direction)
{
    const QPoint toNear = nearestIn(other, own.center()) - own.center();
    const bool isInLine = direction.x() != 0 ? other.top() <= own.bottom() && own.top() <= other.bottom()
                                             : other.left() <= own.right() && own.left() <= other.right();
    return isInLine && QPoint::dotProduct(toNear, direction) > 0;
}

} // namespace

std::vector<PlacedObject> objectsAt(const Level& level, const QRect& pixels)
{
    constexpr double reach = 2;
    std::vector<PlacedObject> found;
    for (const ObjectGroup& group : level.groups)
        for (const tiled::Object& object : group.objects)
            if (const QRectF bounds = tiled::outlineOf(object).bounds();
                bounds.adjusted(-reach, -reach, reach, reach).intersects(pixels))
                found.push_back({&object, level.roles[group.layer], bounds});
    std::ranges::stable_sort(found, {},
                             [](const PlacedObject& one) { return one.bounds.width() * one.bounds.height(); });
    return found;
}

std::optional<QRect> boundsOfObject(const Level& level, const QString& name)
{
    for (const ObjectGroup& group : level.groups)
        for (const tiled::Object& object : group.objects)
            if (!name.isEmpty() && object.name == name)
                return tiled::outlineOf(object).bounds().toRect();
    return std::nullopt;
}

std::optional<WayOut> doorAt(const Level& level, const QRect& pixels)
{
    for (const PlacedObject& placed : objectsAt(level, pixels)) {
        const tiled::Property* arrive = tiled::findProperty(placed.object->properties, u"arrive");
        for (const tiled::Property& property : placed.object->properties)
            if (const QString map = mapNamedBy(property, *level.map); !map.isEmpty())
                return WayOut{attempt(map, [&] { return findFile(map).value_or(map); }).value_or(map),
                              {arrive ? arrive->value : QString()}};
    }
    return std::nullopt;
}

std::optional<WayOut> neighbourOf(std::span<const WorldMap> world, const QString& map, QPoint pixel, QPoint direction)
{
    const auto own = std::ranges::find(world, map, &WorldMap::path);
    if (own == world.end())
        return std::nullopt;
    const QPoint from = own->pixels.topLeft() + pixel;
    std::optional<WayOut> nearest;
    int shortest = INT_MAX;
    for (const WorldMap& other : world) {
        const QPoint entry = nearestIn(placeOf(other), from);
        if (const int distance = (entry - from).manhattanLength();
            other.path != map && distance < shortest && liesBeyond(placeOf(*own), placeOf(other), direction)) {
            shortest = distance;
            nearest = {other.path, {.pixel = entry - other.pixels.topLeft()}};
        }
    }
    return nearest;
}

} // namespace tile13::preview
