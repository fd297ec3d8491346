#include "core/view/dump.h"

#include "core/level/blocks.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>
#include <unordered_map>

namespace tile13::view {
namespace {

void appendNumber(QByteArray& out, std::int64_t number, char separator = ',')
{
    std::array<char, 24> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size() - 1, number).ptr;
    *end = separator;
    out.append(digits.data(), end + 1 - digits.data());
}

/// Written by hand, since a QJsonArray of a million cells costs more than all the rest.
void appendArray(QByteArray& out, const char* key, const Raster<std::uint32_t>& values)
{
    out.append(",\"").append(key).append("\":");
    if (values.isEmpty()) {
        out += "null";
        return;
    }
    out += '[';
    for (const std::uint32_t value : values.values())
        appendNumber(out, value);
    out.back() = ']';
}

/// Joins one raster of each section into one for the whole map.
template <typename RasterOf>
Raster<std::uint32_t> joined(const DosLevel& level, RasterOf rasterOf)
{
    Raster<std::uint32_t> whole(rasterOf(0).isEmpty() ? QSize(0, 0) : level.bounds.size());
    for (std::size_t section = 0; section < level.sections.size(); ++section)
        paste(whole, rasterOf(section), level.sections[section].topLeft() - level.bounds.topLeft());
    return whole;
}

Raster<std::uint32_t> mergedGids(const Snapshot& snapshot, Half half)
{
    if (snapshot.view == View::Tiled)
        return cropped(snapshot.level->merged(half), {QPoint(), snapshot.bounds().size()});
    return joined(*snapshot.dos, [&](std::size_t section) {
        Raster<std::uint32_t> tiles(snapshot.dos->sections[section].size());
        forEachCell(tiles.rect(), [&](Cell cell) { tiles[cell] = snapshot.dos->tileIn(section, half, cell); });
        return tiles;
    });
}

Raster<std::uint32_t> blockTypes(const Snapshot& snapshot)
{
    const auto numberOf = [](BlockType type) -> std::uint32_t { return toInt(type); };
    if (snapshot.view == View::Tiled)
        return cropped(snapshot.level->blocks, snapshot.level->blocks.rect(), numberOf);
    return joined(*snapshot.dos,
                  [&](std::size_t section) { return mapped(snapshot.dos->blocksOf(section), numberOf); });
}

/// A spreadsheet runs a field that starts like a formula, even in quotes, unless it starts with an apostrophe.
QString asText(const QString& field)
{
    return !field.isEmpty() && QStringView(u"=+-@\t\r'").contains(field.front()) ? '\'' + field : field;
}

/// As RFC 4180 has it.
QByteArray csvFields(const QStringList& fields)
{
    QByteArrayList quoted;
    for (const QString& field : fields) {
        QByteArray bytes = field.toUtf8();
        const bool needsQuotes = std::ranges::any_of(
            std::as_const(bytes), [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; });
        quoted << (needsQuotes ? '"' + bytes.replace("\"", "\"\"") + '"' : bytes);
    }
    return quoted.join(',');
}

QJsonValue valueOf(const tiled::Property& property)
{
    if (property.type == u"list")
        return mapped<QJsonArray>(property.members, valueOf);
    if (property.type == u"bool")
        return property.value == u"true";
    if (property.type == u"int" || property.type == u"float" || property.type == u"object")
        return property.value.toDouble();
    if (property.type != u"class")
        return property.value;
    QJsonObject members;
    for (const tiled::Property& member : property.members)
        members[member.name] = valueOf(member);
    return members;
}

/// What is the same in every row for one GID.
struct TileColumns {
    QByteArray text;
    bool solid = false;
};

TileColumns columnsOf(const tiled::Map& map, const tiled::Layer& layer, Cell cell)
{
    const tiled::TileRef tile = requireTile(map, layer, cell);
    const tiled::Gid gid = layer.gidAt(cell);
    const std::optional<tiled::TileSource> source = tile.tileset->sourceOf(tile.id);
    const tiled::Tile* details = map.detailsOf(gid);
    const tiled::Property* solid = details ? findProperty(details->properties, u"solid") : nullptr;

    QStringList fields{QString::number(gid.number()), asText(tile.tileset->name), QString::number(tile.id)};
    const QRect rect = source ? source->rect : QRect();
    for (const int number : {rect.x(), rect.y(), rect.width(), rect.height()})
        fields << (source ? QString::number(number) : QString());
    fields << tiled::lettersOf(gid.flips()) << (details ? asText(details->type) : QString());
    return {csvFields(fields), (details && !details->collisionShapes.empty()) || (solid && solid->value == u"true")};
}

} // namespace

QByteArray dumpLayers(const Snapshot& snapshot)
{
    const auto placeOf = [](const CellRect& cells) {
        return QJsonObject{{"x", cells.x()}, {"y", cells.y()}, {"width", cells.width()}, {"height", cells.height()}};
    };
    QJsonObject head = placeOf(snapshot.bounds());
    head["view"] = nameOf(viewNames, snapshot.view);
    head["target"] = nameOf(targetNames, snapshot.settings.target);
    head["engine"] = nameOf(engine::dialectNames, snapshot.settings.dialect);
    head["tilewidth"] = snapshot.tileSize().width();
    head["tileheight"] = snapshot.tileSize().height();
    if (snapshot.view == View::Export)
        head["sections"] = mapped<QJsonArray>(snapshot.dos->sections, placeOf);
    QByteArray json = QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1);
    appendArray(json, "front", mergedGids(snapshot, Half::Front));
    appendArray(json, "back", mergedGids(snapshot, Half::Back));
    appendArray(json, "blocks", blockTypes(snapshot));
    return json.append("}\n");
}

Result<QByteArray> dumpTiles(const Level& level)
{
    const tiled::Map& map = *level.map;
    return attempt(map.path, [&] {
        QByteArray csv =
            "layer,column,row,x,y,gid,tileset,id,source_x,source_y,source_width,source_height,flips,class,solid\n";
        std::unordered_map<std::uint32_t, TileColumns> known;
        for (std::size_t i = 0; i < map.layers.size(); ++i) {
            const tiled::Layer& layer = map.layers[i];
            const QByteArray name = csvFields({asText(layer.name)}) + ',';
            const CellRect cells = level.roles[i] == Role::Markers ? CellRect() : layer.bounds();
            layer.forEachTile(cells, [&](Cell cell, tiled::Gid gid) {
                const TileColumns& tile = remembered(known, gid.raw, [&] { return columnsOf(map, layer, cell); });
                const QPoint pixel = pixelOf(cell, map.tileSize) + layer.style.offset.toPoint();
                csv += name;
                for (const int value : {cell.x, cell.y, pixel.x(), pixel.y()})
                    appendNumber(csv, value);
                csv.append(tile.text).append(tile.solid || level.blockAt(cell) != BlockType::None ? ",1\n" : ",0\n");
            });
        }
        return csv;
    });
}

QByteArray dumpObjects(const Level& level)
{
    QByteArray csv =
        "layer,id,name,class,shape,x,y,width,height,rotation,visible,tileset,tile,flips,points,text,properties\n";
    for (const ObjectGroup& group : level.groups) {
        for (const tiled::Object& object : group.objects) {
            const std::optional<tiled::TileRef> tile = object.tile;
            const QString shape =
                object.shape != tiled::Shape::Rectangle ? nameOf(tiled::shapeNames, object.shape) : "rectangle";
            const QJsonValue properties = valueOf({.type = "class", .members = object.properties});
            QStringList fields{asText(level.map->layers[group.layer].name), QString::number(object.id),
                               asText(object.name), asText(object.type), tile ? "tile" : shape};
            for (const double number :
                 {object.position.x(), object.position.y(), object.size.width(), object.size.height(), object.rotation})
                fields << tiled::numberText(number);
            fields << (object.visible ? "1" : "0") << (tile ? asText(tile->tileset->name) : QString())
                   << (tile ? QString::number(tile->id) : QString()) << tiled::lettersOf(object.flips)
                   << tiled::pointsText(object.points) << asText(object.text)
                   << QJsonDocument(properties.toObject()).toJson(QJsonDocument::Compact);
            csv += csvFields(fields) + '\n';
        }
    }
    return csv;
}

} // namespace tile13::view
