#include "core/tiled/write_map.h"

#include <charconv>
#include <cstring>

namespace tile13::tiled {
namespace {

Element propertyElement(const Property& property, bool isItem)
{
    Element element{.name = isItem ? "item" : "property"};
    if (!isItem)
        element.set("name", property.name);
    if (!property.type.isEmpty())
        element.set("type", property.type);
    if (!property.customType.isEmpty())
        element.set("propertytype", property.customType);

    if (property.type == u"list") {
        for (const Property& item : property.members)
            element.add(propertyElement(item, true));
    } else if (property.type == u"class") {
        addProperties(element, property.members);
    } else if (isShort(property.value) && !property.value.contains('\n')) {
        element.set("value", property.value);
    } else {
        element.text = property.value;
    }
    return element;
}

/// A GID with its comma. Copying these whole has no branch on their length, which would defeat prediction.
struct CsvValue {
    std::array<char, 7> text{};
    std::uint8_t length = 0;
};

constexpr std::array<CsvValue, 1'100> commonValues = [] {
    std::array<CsvValue, 1'100> values{};
    for (int gid = 0; CsvValue & value : values) {
        for (int place = 1'000; place > 0; place /= 10)
            if (gid >= place || place == 1)
                value.text[value.length++] = static_cast<char>('0' + (gid / place % 10));
        value.text[value.length++] = ',';
        ++gid;
    }
    return values;
}();

QByteArray csvOf(const Raster<std::uint32_t>& gids)
{
    constexpr int longestValue = 11;
    QByteArray csv((areaOf(gids.size()) * longestValue) + gids.height(), Qt::Uninitialized);
    char* out = csv.data();
    for (int y = 0; y < gids.height(); ++y) {
        for (const std::uint32_t gid : gids.row(y)) {
            if (gid < commonValues.size()) {
                std::memcpy(out, &commonValues[gid], sizeof(CsvValue));
                out += commonValues[gid].length;
            } else {
                out = std::to_chars(out, out + longestValue, gid).ptr;
                *out++ = ',';
            }
        }
        out -= y + 1 == gids.height() ? 1 : 0;
        *out++ = '\n';
    }
    csv.resize(out - csv.constData());
    return csv;
}

} // namespace

Element mapElement(QSize cells, QSize tile)
{
    Element map{.name = "map", .attributes = {{"version", "1.8"}, {"orientation", "orthogonal"}}};
    return map.set("width", cells.width())
        .set("height", cells.height())
        .set("tilewidth", tile.width())
        .set("tileheight", tile.height());
}

Element tilesetElement(const QString& name, int firstGid, QSize tile, QSize grid, const QString& image)
{
    Element tileset{.name = "tileset"};
    if (firstGid > 0)
        tileset.set("firstgid", firstGid);
    tileset.set("name", name).set("tilewidth", tile.width()).set("tileheight", tile.height());
    tileset.set("tilecount", areaOf(grid)).set("columns", grid.width());
    tileset.add(imageElement(image, pixelsOf(CellRect(QPoint(), grid), tile).size()));
    return tileset;
}

Element imageElement(const QString& file, QSize size)
{
    return Element{.name = "image"}.set("source", file).set("width", size.width()).set("height", size.height());
}

Element csvLayer(const QString& name, const Raster<std::uint32_t>& gids)
{
    Element layer{.name = "layer"};
    layer.set("name", name).set("width", gids.width()).set("height", gids.height());
    layer.add({.name = "data", .attributes = {{"encoding", "csv"}}, .payload = csvOf(gids)});
    return layer;
}

void addProperties(Element& parent, const Properties& properties)
{
    if (properties.empty())
        return;
    Element& list = parent.add({.name = "properties"});
    for (const Property& property : properties)
        list.add(propertyElement(property, false));
}

QString freeName(const Properties& properties, QString name)
{
    while (findProperty(properties, name))
        name.prepend("tile13.");
    return name;
}

void addProperty(Properties& properties, const QString& name, const QString& value, const QString& type)
{
    properties.push_back({.name = freeName(properties, name), .type = type, .value = value});
}

QByteArray escaped(const QString& value)
{
    return value.toHtmlEscaped().toUtf8().replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;");
}

bool isShort(const QString& value)
{
    constexpr int mostBytes = 255;
    constexpr int mostBytesPerCharacter = 6;
    return value.size() * mostBytesPerCharacter <= mostBytes || escaped(value).size() <= mostBytes;
}

} // namespace tile13::tiled
