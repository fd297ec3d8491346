#include "core/targets/tmx/tmx_writer.h"

#include "core/engine/limits.h"
#include "core/targets/tmx/object_xml.h"
#include "core/tiled/shapes.h"
#include "core/tiled/write_map.h"
#include "core/tiled/xml.h"

#include <cmath>

namespace tile13 {
namespace {

using engine::Dialect;
using tiled::Element;

/// Stands for a group's objects, or a layer's cells, in an outline.
constexpr std::int64_t standInObjectBytes = sizeof("<object/>\n") - 1;
constexpr std::int64_t standInCsvBytes = sizeof("0\n") - 1;

/// With its comma. No exported GID has more than five digits.
constexpr std::uint32_t csvBytes(std::uint32_t gid)
{
    return 2 + (gid > 9 ? 1 : 0) + (gid > 99 ? 1 : 0) + (gid > 999 ? 1 : 0) + (gid > 9999 ? 1 : 0);
}

bool hasTiles(const Raster<std::uint32_t>& gids)
{
    return std::ranges::any_of(gids.values(), [](std::uint32_t gid) { return gid != 0; });
}

std::int64_t positionBytes(QPointF position)
{
    return tiled::numberText(position.x()).size() + tiled::numberText(position.y()).size();
}

/// What an object layer says of itself, for the one group that stands for several.
void addNotesOn(const tiled::Layer& layer, tiled::Properties& merged)
{
    tiled::Properties own = layer.properties;
    if (!layer.type.isEmpty())
        addProperty(own, "class", layer.type);
    if (!layer.style.visible)
        addProperty(own, "visible", "false", "bool");
    for (tiled::Property& property : own) {
        property.name = freeName(merged, layer.name + '.' + property.name);
        merged.push_back(std::move(property));
    }
}

Element tilesetElement(const Sheet& sheet, const QString& image)
{
    return tiled::tilesetElement(sheet.name, sheet.firstGid, sheet.tileSize, sheet.grid, image);
}

} // namespace

TmxWriter::TmxWriter(const Level& level, const SpecialTilesets& specials) : m_level(level), m_specials(specials)
{
    const tiled::Map& map = *level.map;
    const QRect pixels = map.pixelBounds();
    for (std::size_t group = 0; group < level.groups.size(); ++group) {
        for (const tiled::Object& object : level.groups[group].objects) {
            // A tile object stands on its bottom edge, and belongs to the cell above that. One outside the map goes
            // to the nearest section.
            const QPointF position = exportedPosition(object, specials, level.settings.dialect) - pixels.topLeft();
            const QPointF inside = object.tile
                                       ? object.position + tiled::rotated(object.box().bottomLeft(), object.rotation) -
                                             pixels.topLeft() - QPointF(0, 0.5)
                                       : position;
            const auto clamped = [](double value, int size) {
                return static_cast<int>(std::clamp(std::floor(value), 0.0, size - 1.0));
            };
            Placed placed{
                &object, group, position,
                cellAt({clamped(inside.x(), pixels.width()), clamped(inside.y(), pixels.height())}, map.tileSize)};
            const QByteArray xml = tiled::writeElement(element(placed, {}));
            placed.bytesWithoutPosition = xml.size() - positionBytes({});
            placed.hasEntities = xml.contains('&');
            m_objects.push_back(placed);
        }
    }
    for (const Placed& placed : m_objects)
        m_byCell.push_back(&placed);
    std::ranges::sort(m_byCell, {}, [](const Placed* placed) { return std::pair(placed->cell.y, placed->cell.x); });
}

std::vector<const TmxWriter::Placed*> TmxWriter::objectsIn(const CellRect& cells) const
{
    const auto place = [](const Placed* placed) { return std::pair(placed->cell.y, placed->cell.x); };
    std::vector<const Placed*> found;
    for (int y = cells.top(); y <= cells.bottom() && !m_byCell.empty(); ++y)
        found.insert(found.end(), std::ranges::lower_bound(m_byCell, std::pair(y, cells.left()), {}, place),
                     std::ranges::upper_bound(m_byCell, std::pair(y, cells.right()), {}, place));
    std::ranges::sort(found);
    return found;
}

int TmxWriter::objectCount(const CellRect& cells) const
{
    return static_cast<int>(objectsIn(cells).size());
}

QPointF TmxWriter::positionIn(const CellRect& cells, const Placed& placed) const
{
    return placed.position - pixelsOf(cells, m_level.map->tileSize).topLeft();
}

Element TmxWriter::element(const Placed& placed, QPointF position) const
{
    return objectElement(*placed.object, position, m_level.map->layers[m_level.groups[placed.group].layer], m_specials,
                         m_level.settings.dialect);
}

std::uint32_t TmxWriter::blockGid(BlockType type) const
{
    return type == BlockType::None || !m_specials.blocksSheet ? 0 : m_specials.blocksSheet->firstGid + toInt(type) - 1;
}

Element TmxWriter::header(const CellRect& cells) const
{
    const tiled::Map& source = *m_level.map;
    Element map = tiled::mapElement(cells.size(), source.tileSize);
    if (const std::optional<Rgba> colour = source.background)
        map.set("backgroundcolor", text("#{:02x}{:02x}{:02x}", colour->r, colour->g, colour->b));
    if (!source.type.isEmpty())
        map.set("class", source.type);

    tiled::Properties properties = source.properties;
    if (!m_specials.backdrop.pixels.isEmpty())
        addProperty(properties, "backdrop", pictureFile(m_specials.backdrop.stem));
    if (const CellRect place = cells.translated(source.bounds.topLeft());
        place != CellRect(QPoint(), source.bounds.size())) {
        addProperty(properties, "origin.x", QString::number(place.x()), "int");
        addProperty(properties, "origin.y", QString::number(place.y()), "int");
    }
    fitAttributes(map, properties);
    addProperties(map, properties);
    return map;
}

void TmxWriter::addTilesets(Element& map, const Tiling& tiling, std::span<const Placed* const> objects) const
{
    const char* extension = m_level.settings.png ? "PNG" : "PCX";
    std::vector<Element> tilesets;
    if (const std::optional<Sheet>& blocks = m_specials.blocksSheet)
        tilesets.push_back(tilesetElement(*blocks, pictureFile(blocks->stem, extension)));
    for (const Sheet& sheet : tiling.sheets)
        tilesets.push_back(tilesetElement(sheet, pictureFile(sheet.stem, extension)));

    std::map<int, const ObjectPicture*> pictures;
    for (const Placed* placed : objects)
        if (const std::optional<tiled::TileRef> tile = placed->object->tile)
            if (const std::optional<std::size_t> index = m_specials.objectTiles.at({tile->tileset, tile->id}).picture)
                pictures[m_specials.objectPictures[*index].id] = &m_specials.objectPictures[*index];
    if (!pictures.empty() && m_level.settings.dialect == Dialect::Manual) {
        Element collection{.name = "tileset"};
        const QSize tile = m_level.map->tileSize;
        collection.set("firstgid", m_specials.objectsFirstGid)
            .set("name", objectsTileSetName)
            .set("tilewidth", tile.width())
            .set("tileheight", tile.height());
        collection.set("tilecount", std::ssize(pictures)).set("columns", 0);
        for (const auto& [id, picture] : pictures) {
            Element& entry = collection.add({.name = "tile"}).set("id", id);
            if (!picture->type.isEmpty())
                entry.set("type", picture->type);
            addProperties(entry, {{.name = "picture", .value = picture->name}});
            entry.add(
                tiled::imageElement(pictureFile(picture->picture.stem, extension), picture->picture.pixels.size()));
        }
        tilesets.push_back(std::move(collection));
    }

    // By GID, as readers expect, except that the engine sees nothing after a fourth sheet.
    const int lastSeen = std::ssize(tiling.sheets) == engine::maxTileSets ? tiling.sheets.back().firstGid : 0;
    std::ranges::stable_sort(tilesets, {}, [lastSeen](const Element& tileset) {
        const int firstGid = tileset.integer("firstgid");
        return firstGid == lastSeen ? INT_MAX : firstGid;
    });
    std::ranges::move(tilesets, std::back_inserter(map.children));
}

void TmxWriter::addObjectGroups(Element& map, const CellRect& cells, std::span<const Placed* const> objects,
                                Detail detail) const
{
    // The source dialect hands the game only the last group, so there they all become one.
    const bool merged = m_level.settings.dialect == Dialect::Source;
    std::vector<Element> groups(merged ? 1 : std::max<std::size_t>(m_level.groups.size(), 1),
                                {.name = "objectgroup", .attributes = {{"name", "Objects"}}});
    std::vector<tiled::Properties> properties(groups.size());
    for (std::size_t i = 0; i < m_level.groups.size(); ++i) {
        const tiled::Layer& layer = m_level.map->layers[m_level.groups[i].layer];
        if (merged && m_level.groups.size() > 1) {
            addNotesOn(layer, properties.front());
            continue;
        }
        properties[i] = layer.properties;
        groups[i].set("name", layer.name);
        if (!layer.type.isEmpty())
            groups[i].set("class", layer.type);
        if (!layer.style.visible)
            groups[i].set("visible", 0);
    }
    for (std::size_t i = 0; i < groups.size(); ++i) {
        fitAttributes(groups[i], properties[i]);
        addProperties(groups[i], properties[i]);
    }
    for (const Placed* placed : objects) {
        Element& group = groups[merged ? 0 : placed->group];
        if (detail == Detail::Whole)
            group.add(element(*placed, positionIn(cells, *placed)));
        else if (group.children.empty() || group.children.back().name != u"object")
            group.add({.name = "object"});
    }
    std::ranges::move(groups, std::back_inserter(map.children));
}

Element TmxWriter::root(const CellRect& cells, const Tiling& tiling, Detail detail) const
{
    const std::vector<const Placed*> objects = objectsIn(cells);
    Element map = header(cells);
    addTilesets(map, tiling, objects);

    const CellRect written(QPoint(), detail == Detail::Whole ? cells.size() : QSize(1, 1));
    const auto addLayer = [&](const QString& name, auto gidAt) -> Element& {
        Raster<std::uint32_t> gids(written.size());
        if (detail == Detail::Whole)
            forEachCell(written, [&](Cell cell) { gids[cell] = gidAt(cell); });
        Element layer = tiled::csvLayer(name, gids);
        return map.add(std::move(layer)).set("width", cells.width()).set("height", cells.height());
    };
    const auto addHalf = [&](Half half) {
        if (const Raster<std::uint32_t>& gids = tiling.gids[half]; hasTiles(gids))
            addLayer(nameOf(halfNames, half), [&gids](Cell cell) { return gids[cell]; });
    };
    addHalf(firstHalf(m_level.settings.dialect));
    addObjectGroups(map, cells, objects, detail);
    addHalf(other(firstHalf(m_level.settings.dialect)));
    if (m_specials.blocksSheet) {
        Element& layer = addLayer(blocksTileSetName, [&](Cell cell) {
            return blockGid(m_level.blocks[Cell::at(cell.point() + cells.topLeft())]);
        });
        layer.set("visible", 0);
        addProperties(layer, {{.name = blocksProperty, .type = "bool", .value = "true"}});
        std::ranges::reverse(layer.children);
    }
    return map;
}

QByteArray TmxWriter::write(const CellRect& cells, const Tiling& tiling) const
{
    return tiled::writeXml(root(cells, tiling, Detail::Whole));
}

std::int64_t TmxWriter::measure(const CellRect& cells, const Tiling& tiling) const
{
    const Element outline = root(cells, tiling, Detail::Outline);
    std::int64_t bytes = tiled::writeXml(outline).size();
    for (const Element* group : outline.all("objectgroup"))
        bytes -= group->child("object") ? standInObjectBytes : 0;
    for (const Placed* placed : objectsIn(cells))
        bytes += placed->bytesWithoutPosition + positionBytes(positionIn(cells, *placed));

    // Each row ends in a line break, and the last value has no comma.
    bytes += std::ssize(outline.all("layer")) * (cells.height() - 1 - standInCsvBytes);
    std::uint32_t values = 0;
    for (const Half half : drawingOrder)
        if (hasTiles(tiling.gids[half]))
            for (const std::uint32_t gid : tiling.gids[half].values())
                values += csvBytes(gid);
    if (m_specials.blocksSheet)
        forEachCell(cells, [&](Cell cell) { values += csvBytes(blockGid(m_level.blocks[cell])); });
    return bytes + values;
}

Raster<std::uint32_t> TmxWriter::cellWeights(const Tiling& whole) const
{
    constexpr std::uint32_t typicalHighestGid = 999;
    const std::uint32_t highest = std::ssize(whole.sheets) <= engine::maxTileSets ? engine::maxGid : typicalHighestGid;
    Raster<std::uint32_t> weights =
        m_specials.blocksSheet ? mapped(m_level.blocks, [this](BlockType type) { return csvBytes(blockGid(type)); })
                               : Raster<std::uint32_t>(m_level.map->bounds.size());
    for (const Half half : drawingOrder)
        if (hasTiles(whole.gids[half]))
            std::ranges::transform(weights.values(), whole.gids[half].values(), weights.values().begin(),
                                   [highest](std::uint32_t weight, std::uint32_t gid) {
                                       return weight + csvBytes(std::min(gid, highest));
                                   });
    for (const Placed& placed : m_objects)
        weights[placed.cell] +=
            static_cast<std::uint32_t>(placed.bytesWithoutPosition + positionBytes(placed.position));
    // An empty cell still counts toward the most cells that a map may have.
    for (std::uint32_t& weight : weights.values())
        weight = std::max(weight, csvBytes(0));
    return weights;
}

Problems TmxWriter::warnings() const
{
    Problem entities = m_level.warning(ProblemKind::UndecodedEntity, nullptr, {},
                                       "avoid & < > and \" in names and properties, or decode them in the game");
    for (const Placed& placed : m_objects)
        if (placed.hasEntities)
            entities.cells.add(Cell::at(placed.cell.point() + m_level.map->bounds.topLeft()));
    entities.message = text("the game gets the text of {} with entities such as &amp; undecoded",
                            counted(entities.cells.count, "object"));
    return entities.cells ? Problems{entities} : Problems{};
}

} // namespace tile13
