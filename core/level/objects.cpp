#include "core/level/objects.h"

#include "core/level/blocks.h"
#include "core/tiled/shapes.h"

#include <cmath>

namespace tile13 {
namespace {

using tiled::Layer;

std::vector<tiled::Object> markersOf(const tiled::Map& map, const Layer& layer, int& lastId)
{
    std::vector<tiled::Object> markers;
    layer.forEachTile(layer.bounds(), [&](Cell cell, tiled::Gid gid) {
        const tiled::TileRef tile = requireTile(map, layer, cell);
        tiled::Object marker{
            .id = ++lastId, .position = pixelOf(cell, map.tileSize), .size = map.tileSize, .flips = gid.flips()};
        if (const tiled::Tile* details = map.detailsOf(gid)) {
            marker.type = details->type;
            marker.properties = details->properties;
        }
        marker.name = marker.type.isEmpty() ? text("{}-{}", tile.tileset->name, tile.id) : marker.type;
        markers.push_back(std::move(marker));
    });
    return markers;
}

Cell cellOf(const tiled::Object& object, const tiled::Map& map)
{
    // A tile object stands on its bottom edge, and belongs to the cell above that.
    const QPointF foot =
        object.tile ? tiled::rotated(object.box().bottomLeft(), object.rotation) - QPointF(0, 0.5) : QPointF();
    const QRect pixels = map.pixelBounds();
    const QPointF inside = object.position + foot - pixels.topLeft();
    const auto clamped = [](double value, int size) {
        return static_cast<int>(std::clamp(std::floor(value), 0.0, size - 1.0));
    };
    return cellAt({clamped(inside.x(), pixels.width()), clamped(inside.y(), pixels.height())}, map.tileSize);
}

} // namespace

std::vector<ObjectGroup> objectGroupsOf(const Level& level)
{
    const std::vector<Layer>& layers = level.map->layers;
    int lastId = 0;
    for (const Layer& layer : layers)
        for (const tiled::Object& object : layer.objects)
            lastId = std::max(lastId, object.id);

    std::vector<ObjectGroup> groups;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (level.roles[i] != Role::Objects && level.roles[i] != Role::Markers)
            continue;
        groups.push_back(
            {i, level.roles[i] == Role::Markers ? markersOf(*level.map, layers[i], lastId) : layers[i].objects});
        for (tiled::Object& object : groups.back().objects)
            object.position += layers[i].style.offset;
    }
    return groups;
}

ObjectIndex::ObjectIndex(const Level& level)
{
    for (std::size_t group = 0; group < level.groups.size(); ++group)
        for (const tiled::Object& object : level.groups[group].objects)
            m_entries.push_back({&object, group, cellOf(object, *level.map)});
    for (const Entry& entry : m_entries)
        m_byCell.emplace(std::pair(entry.cell.y, entry.cell.x), m_byCell.size());
}

std::vector<std::size_t> ObjectIndex::within(const CellRect& cells) const
{
    std::vector<std::size_t> found;
    for (int y = cells.top(); y <= cells.bottom() && !m_byCell.empty(); ++y)
        for (auto at = m_byCell.lower_bound({y, cells.left()});
             at != m_byCell.end() && at->first <= std::pair(y, cells.right()); ++at)
            found.push_back(at->second);
    std::ranges::sort(found);
    return found;
}

std::optional<QRectF> playerOf(const Level& level)
{
    for (const ObjectGroup& group : level.groups)
        for (const tiled::Object& object : group.objects)
            if (object.name.toLower() == u"player" || object.type.toLower() == u"player")
                return tiled::outlineOf(object).bounds();
    return std::nullopt;
}

tiled::TileSource requirePicture(const tiled::Object& object, tiled::TileRef tile)
{
    const std::optional<tiled::TileSource> source = tile.tileset->sourceOf(tile.id);
    if (!source)
        fail(ProblemKind::UnknownTile,
             text("object {} shows tile {} of \"{}\", which has no picture", object.id, tile.id, tile.tileset->name),
             "give the object another tile in Tiled, or delete it");
    return *source;
}

} // namespace tile13
