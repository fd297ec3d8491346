#include "core/level/planes.h"

#include <QtMath>

#include <numeric>

namespace tile13 {
namespace {

using tiled::Layer;

/// A whole number of tiles where that takes few copies, since whole tiles draw fastest.
int periodOf(int image, int tile)
{
    constexpr int longest = 640;
    const std::int64_t common = std::lcm<std::int64_t>(image, tile);
    return common <= longest ? static_cast<int>(common) : image;
}

Plane planeOfLayer(const Level& level, const tiled::Scene& scene, std::size_t index)
{
    const tiled::Map& map = *level.map;
    const Layer& layer = map.layers[index];
    const tiled::Property* separate = findProperty(layer.properties, u"separate");
    Plane plane{
        layer.name,          level.halfAt(index), {index}, map.pixelBounds(), separate && separate->value != u"false",
        layer.style.parallax};
    if (layer.picture && (layer.repeatsX || layer.repeatsY)) {
        const QSize image = layer.picture->image().size();
        plane.wrap = {layer.repeatsX ? periodOf(image.width(), map.tileSize.width()) : 0,
                      layer.repeatsY ? periodOf(image.height(), map.tileSize.height()) : 0};
        plane.area = {scene.originOf(layer), image.expandedTo(plane.wrap)};
    } else if (plane.parallax != QPointF(1, 1)) {
        plane.area = pixelsOf(cellsUnder(scene.extentOf(index), map.tileSize), map.tileSize);
    }
    if (level.roles[index] == Role::Backdrop) {
        const QRect screen(QPoint(), screenSize);
        const QPointF travel = QRectF(screen).center() - map.parallaxOrigin;
        plane.shift =
            scene.originOf(layer, {screen}) - scene.originOf(layer) - QPoint(qFloor(travel.x()), qFloor(travel.y()));
    }
    return plane;
}

bool keepPace(const Plane& one, const Plane& other)
{
    return one.parallax == other.parallax && one.shift == other.shift && one.wrap.isNull() && other.wrap.isNull();
}

bool isOffset(const tiled::Map& map, const Layer& layer)
{
    const auto hasOffset = [](const tiled::MapTileset& entry) { return !entry.tileset->offset.isNull(); };
    return !layer.style.offset.isNull() || (!layer.picture && std::ranges::any_of(map.tilesets, hasOffset));
}

bool showsOutside(const tiled::Sprite& sprite, const QRect& inside)
{
    bool shows = false;
    if (!inside.contains(sprite.pixels.rect()))
        forEachCell(sprite.pixels.rect(), [&](Cell pixel) {
            shows = shows || (sprite.pixels[pixel].a > 0 && !inside.contains(pixel.point()));
        });
    return shows;
}

} // namespace

std::vector<Plane> flatPlanesOf(const Level& level)
{
    return mapped(drawingOrder, [&](Half half) {
        return Plane{nameOf(halfNames, half), half, level.shown({roleOf(half)}), level.map->pixelBounds()};
    });
}

std::vector<Plane> movingPlanesOf(const Level& level, const tiled::Scene& scene)
{
    std::vector<Plane> planes;
    for (const std::size_t layer : level.shown({Role::Front, Role::Back, Role::Backdrop})) {
        Plane plane = planeOfLayer(level, scene, layer);
        if (scene.extentOf(layer).isEmpty() && (!plane.isSeparate || plane.area.isEmpty()))
            continue;
        // One grid for all that keep pace, so that translucent art can be blended between them.
        for (const Plane& earlier : planes)
            plane.area |= keepPace(earlier, plane) ? earlier.area : QRect();
        for (Plane& earlier : planes)
            earlier.area = keepPace(earlier, plane) ? plane.area : earlier.area;
        if (const Plane* last = planes.empty() ? nullptr : &planes.back();
            last && last->half == plane.half && keepPace(*last, plane) && !last->isSeparate && !plane.isSeparate)
            planes.back().layers.push_back(layer);
        else
            planes.push_back(std::move(plane));
    }
    std::ranges::stable_partition(planes, [](const Plane& plane) { return plane.half == Half::Back; });
    return planes;
}

Problems artOutside(const Level& level, const tiled::Scene& scene, std::span<const Plane> planes)
{
    const tiled::Map& map = *level.map;
    Problems problems;
    for (const Plane& plane : planes) {
        for (const std::size_t index : plane.layers) {
            const Layer& layer = map.layers[index];
            if (!isOffset(map, layer) || layer.repeatsX || layer.repeatsY || plane.area.contains(scene.extentOf(index)))
                continue;
            Problem problem = level.warning(
                ProblemKind::ArtOutside, &layer,
                text("an offset pushes art of layer \"{}\" outside the map, where it is cut off", layer.name),
                "enlarge the map, or lessen the offset");
            scene.forEachStamp(index, scene.extentOf(index), {}, [&](std::size_t sprite, QPoint at) {
                const Cell cell = cellAt(at, map.tileSize);
                if (showsOutside(scene.sprites()[sprite], plane.area.translated(-at)))
                    problem.cells.add({std::clamp(cell.x, map.bounds.left(), map.bounds.right()),
                                       std::clamp(cell.y, map.bounds.top(), map.bounds.bottom())});
            });
            if (problem.cells)
                problems.push_back(problem);
        }
    }
    return problems;
}

} // namespace tile13
