#include "core/targets/tmx/tmx_writer.h"

#include "core/level/doors.h"
#include "core/targets/tmx/object_xml.h"
#include "core/targets/tmx/tileset_xml.h"
#include "core/tiled/write_map.h"
#include "core/tiled/xml.h"

namespace tile13::tmx {
namespace {

using tiled::Element;

constexpr std::uint32_t csvBytes(std::uint32_t gid)
{
    return 2 + (gid > 9 ? 1 : 0) + (gid > 99 ? 1 : 0) + (gid > 999 ? 1 : 0) + (gid > 9999 ? 1 : 0);
}

bool hasTiles(const Raster<std::uint32_t>& gids)
{
    return std::ranges::any_of(gids.values(), [](std::uint32_t gid) { return gid != 0; });
}

QByteArray positionText(QPointF position)
{
    return " x=\"" + tiled::numberText(position.x()).toLatin1() + "\" y=\"" +
           tiled::numberText(position.y()).toLatin1() + '"';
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

} // namespace

TmxWriter::TmxWriter(const Level& level, const TileBank& tiles, const SpecialTilesets& specials, const FileNames& names)
    : m_level(level), m_tiles(tiles), m_specials(specials), m_names(names), m_objects(level)
{
    const QByteArray origin = positionText({});
    for (const auto& [object, group, cell] : m_objects.all()) {
        tiled::Properties properties = withDoorsRenamed(object->properties, names.doors);
        if (mergesGroups())
            addProperty(properties, "group", level.map->layers[level.groups[group].layer].name);
        const QByteArray xml = tiled::writeElement(objectElement(*object, std::move(properties), specials));
        const qsizetype at = xml.indexOf(origin);
        m_written.push_back({xml.first(at), xml.sliced(at + origin.size()),
                             exportedPosition(*object) - level.map->pixelBounds().topLeft()});
    }
}

/// Release 1.0.0 hands the game only the last group.
bool TmxWriter::mergesGroups() const
{
    return m_level.settings.dialect == engine::Dialect::Source && m_level.groups.size() > 1;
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

    tiled::Properties properties = withDoorsRenamed(source.properties, m_names.doors);
    addProperty(properties, "palette", m_names.palette);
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

void TmxWriter::addObjectGroups(Element& map, const CellRect& cells, std::span<const std::size_t> objects) const
{
    std::vector<Element> groups(mergesGroups() ? 1 : std::max<std::size_t>(m_level.groups.size(), 1),
                                {.name = "objectgroup", .attributes = {{"name", "Objects"}}});
    std::vector<tiled::Properties> properties(groups.size());
    for (std::size_t i = 0; i < m_level.groups.size(); ++i) {
        const tiled::Layer& layer = m_level.map->layers[m_level.groups[i].layer];
        if (mergesGroups()) {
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
    // What is inside a group goes in as text, since the objects are text already.
    for (std::size_t i = 0; i < groups.size(); ++i) {
        fitAttributes(groups[i], properties[i]);
        addProperties(groups[i], withDoorsRenamed(properties[i], m_names.doors));
        for (const Element& child : std::exchange(groups[i].children, {}))
            groups[i].payload += tiled::writeElement(child);
    }
    const QPoint corner = pixelsOf(cells, m_level.map->tileSize).topLeft();
    for (const std::size_t object : objects) {
        const auto& [before, after, position] = m_written[object];
        QByteArray& payload = groups[mergesGroups() ? 0 : m_objects.all()[object].group].payload;
        payload.append(before).append(positionText(position - corner)).append(after);
    }
    std::ranges::move(groups, std::back_inserter(map.children));
}

QByteArray TmxWriter::write(const CellRect& cells, const Tiling& tiling) const
{
    const std::vector<std::size_t> objects = m_objects.within(cells);
    const auto objectGids =
        mapped(objects, [this](std::size_t i) { return m_specials.gidOf(*m_objects.all()[i].object); });

    Element map = header(cells);
    std::ranges::move(tilesetElements(m_level, {tiling.sheets, m_tiles, m_specials, objectGids}, m_names),
                      std::back_inserter(map.children));
    const auto addHalf = [&](Half half) {
        if (hasTiles(tiling.gids[half]))
            map.add(tiled::csvLayer(nameOf(halfNames, half), tiling.gids[half]));
    };
    addHalf(m_level.settings.firstHalf());
    addObjectGroups(map, cells, objects);
    addHalf(other(m_level.settings.firstHalf()));
    if (m_specials.blocksSheet) {
        Element& layer = map.add(tiled::csvLayer(
            blocksTileSetName, cropped(m_level.blocks, cells, [this](BlockType type) { return blockGid(type); })));
        layer.set("visible", 0);
        addProperties(layer, {{.name = blocksProperty, .type = "bool", .value = "true"}});
        std::ranges::reverse(layer.children);
    }
    return tiled::writeXml(map);
}

Raster<std::uint32_t> TmxWriter::cellWeights(const CellRect& land, const Halves<SparseRaster<std::uint32_t>>& cells,
                                             const Packing& whole) const
{
    constexpr std::uint32_t typicalHighestGid = 999;
    const std::uint32_t highest = std::ssize(whole.sheets) <= maxSheetsOf(m_level) ? engine::maxGid : typicalHighestGid;
    const auto isDrawn = [&](Half half) {
        bool isFound = false;
        cells[half].forEachRun(land, [&](Cell /*first*/, std::span<const std::uint32_t> run) {
            isFound = isFound || std::ranges::any_of(run, [&](std::uint32_t cell) { return whole.gids[cell] != 0; });
        });
        return isFound;
    };
    // An empty cell still counts toward the most cells that a map may have.
    const std::int64_t layers =
        std::max<std::int64_t>(1, std::ranges::count_if(drawingOrder, isDrawn) + (m_specials.blocksSheet ? 1 : 0));
    Raster<std::uint32_t> weights(land.size(), layers * csvBytes(0));
    const auto addDigits = [&](const auto& grid, auto digitsOf) {
        combineEach(weights, grid, -land.topLeft(), [=](auto cell, std::uint32_t sum) { return sum + digitsOf(cell); });
    };
    const auto moreDigits = mapped<std::vector<std::uint8_t>>(
        whole.gids, [highest](std::uint32_t gid) { return csvBytes(std::min(gid, highest)) - csvBytes(0); });
    for (const Half half : drawingOrder)
        addDigits(cells[half], [more = moreDigits.data()](std::uint32_t cell) { return more[cell]; });
    addDigits(m_level.blocks, [this](BlockType type) { return csvBytes(blockGid(type)) - csvBytes(0); });

    for (const std::size_t object : m_objects.within(land)) {
        const auto& [before, after, position] = m_written[object];
        weights[Cell::at(m_objects.all()[object].cell.point() - land.topLeft())] +=
            static_cast<std::uint32_t>(before.size() + positionText(position).size() + after.size());
    }
    return weights;
}

Places TmxWriter::objectsWithEntities() const
{
    Places places;
    for (std::size_t i = 0; i < m_written.size(); ++i)
        if (m_written[i].before.contains('&') || m_written[i].after.contains('&'))
            places.add(Cell::at(m_objects.all()[i].cell.point() + m_level.map->bounds.topLeft()));
    return places;
}

} // namespace tile13::tmx
