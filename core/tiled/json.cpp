#include "core/tiled/json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

#include <array>

namespace tile13::tiled {
namespace {

QString scalarText(const QJsonValue& value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    return value.toVariant().toString();
}

/// An element whose attributes are the object's plain members.
Element plain(const QString& name, const QJsonObject& json)
{
    Element element{.name = name};
    for (auto member = json.begin(); member != json.end(); ++member)
        if (member->isString() || member->isDouble() || member->isBool())
            element.attributes.push_back({member.key(), scalarText(*member)});
    return element;
}

QJsonArray listIn(const QJsonObject& json, const char* key)
{
    const QJsonValue value = json[QLatin1String(key)];
    if (!value.isArray() && !value.isUndefined() && !value.isNull())
        fail(ProblemKind::BadJson, text("\"{}\" is not a list", key));
    return value.toArray();
}

Element propertyFrom(const QString& elementName, const QJsonObject& json);

/// A class's members come without types, so until the class is known their values have to tell.
Element membersFrom(const QJsonObject& values, const QJsonObject& types = {})
{
    Element members{.name = "properties"};
    for (auto member = values.begin(); member != values.end(); ++member) {
        QJsonObject property{{"name", member.key()}, {"value", *member}};
        if (types.contains(member.key()))
            property["type"] = types[member.key()];
        else if (member->isBool())
            property["type"] = "bool";
        else if (member->isDouble())
            property["type"] = scalarText(*member).contains('.') ? "float" : "int";
        else if (member->isObject() || member->isArray())
            property["type"] = member->isObject() ? "class" : "list";
        members.add(propertyFrom("property", property));
    }
    return members;
}

Element propertyFrom(const QString& elementName, const QJsonObject& json)
{
    Element property = plain(elementName, json);
    // A project spells it otherwise than a map does.
    if (json.contains("propertyType"))
        property.set("propertytype", json["propertyType"].toString());
    const QJsonValue value = json["value"];
    if (value.isObject())
        property.add(membersFrom(value.toObject()));
    for (const QJsonValue item : value.toArray())
        property.add(propertyFrom("item", item.isObject() ? item.toObject() : QJsonObject{{"value", item}}));
    return property;
}

Element withProperties(const QString& name, const QJsonObject& json)
{
    Element element = plain(name, json);
    const QJsonValue properties = json["properties"];
    // Before Tiled 1.2 they were an object.
    if (properties.isObject())
        element.add(membersFrom(properties.toObject(), json["propertytypes"].toObject()));
    if (properties.isArray())
        element.add(propertiesFrom(properties.toArray()));
    return element;
}

void addImage(Element& element, const QJsonObject& json)
{
    if (json["image"].toString().isEmpty())
        return;
    Element& image = element.add({.name = "image"}).set("source", json["image"].toString());
    if (json.contains("imagewidth"))
        image.set("width", scalarText(json["imagewidth"]));
    if (json.contains("transparentcolor"))
        image.set("trans", json["transparentcolor"].toString());
}

Element textFrom(const QJsonObject& json)
{
    Element label{.name = "text", .text = json["text"].toString()};
    for (auto member = json.begin(); member != json.end(); ++member)
        if (member.key() != u"text")
            label.set(member.key(), member->isBool() ? QString::number(int{member->toBool()}) : scalarText(*member));
    return label;
}

Element objectFrom(const QJsonObject& json)
{
    Element object = withProperties("object", json);
    for (const char* shape : {"ellipse", "point", "capsule"})
        if (json[QLatin1String(shape)].toBool())
            object.add({.name = shape});
    for (const char* shape : {"polygon", "polyline"}) {
        const auto pairOf = [](const QJsonValue& at) { return scalarText(at["x"]) + ',' + scalarText(at["y"]); };
        if (const auto points = mapped<QStringList>(listIn(json, shape), pairOf); !points.isEmpty())
            object.add({.name = shape}).set("points", points.join(' '));
    }
    if (json["text"].isObject())
        object.add(textFrom(json["text"].toObject()));
    return object;
}

void addCells(Element& holder, const QJsonValue& data, const QString& layerName)
{
    holder.payload = data.toString().toLatin1();
    const QJsonArray numbers = data.toArray();
    holder.cells.reserve(numbers.size());
    for (const QJsonValue number : numbers) {
        const qint64 gid = number.toInteger(-1);
        if (!std::in_range<std::uint32_t>(gid))
            fail(ProblemKind::BadLayerData,
                 text("value {} of layer \"{}\" is {}\"{}\", which is not a GID", holder.cells.size() + 1, layerName,
                      number.isString() ? "the text " : "", scalarText(number)));
        holder.cells.push_back({static_cast<std::uint32_t>(gid)});
    }
}

Element dataFrom(const QJsonObject& layer)
{
    Element data{.name = "data"};
    const QString name = layer["name"].toString();
    if (layer["encoding"] == "base64")
        data.set("encoding", "base64").set("compression", layer["compression"].toString());
    addCells(data, layer["data"], name);
    for (const QJsonValue chunk : listIn(layer, "chunks")) {
        QJsonObject place = chunk.toObject();
        const QJsonValue cells = place.take("data");
        addCells(data.add(plain("chunk", place)), cells, name);
    }
    return data;
}

Element layerFrom(const QJsonObject& json, int depth)
{
    if (depth > maxNesting)
        fail(ProblemKind::PastLimit, text("groups are nested more than {} deep", maxNesting));
    static constexpr std::array<Named<const char*>, 4> elementNames{
        {{"tilelayer", "layer"}, {"objectgroup", "objectgroup"}, {"imagelayer", "imagelayer"}, {"group", "group"}}};
    const QString kind = json["type"].toString("objectgroup");
    const std::optional<const char*> name = valueNamed(elementNames, kind);
    if (!name)
        fail(ProblemKind::UnsupportedFeature,
             text("layer \"{}\" is of the unknown type \"{}\"", json["name"].toString(), kind));

    Element layer = withProperties(*name, json);
    std::erase_if(layer.attributes,
                  [](const Attribute& attribute) { return attribute.name == u"type" || attribute.name == u"data"; });
    if (kind == u"tilelayer")
        layer.add(dataFrom(json));
    addImage(layer, json);
    for (const QJsonValue object : listIn(json, "objects"))
        layer.add(objectFrom(object.toObject()));
    for (const QJsonValue inner : listIn(json, "layers"))
        layer.add(layerFrom(inner.toObject(), depth + 1));
    return layer;
}

Element tileFrom(const QJsonObject& json)
{
    Element tile = withProperties("tile", json);
    addImage(tile, json);
    if (json["objectgroup"].isObject())
        tile.add(layerFrom(json["objectgroup"].toObject(), 1));
    const auto frameFrom = [](const QJsonValue& frame) { return plain("frame", frame.toObject()); };
    if (json["animation"].isArray())
        tile.add({.name = "animation", .children = mapped(json["animation"].toArray(), frameFrom)});
    return tile;
}

Element tilesetFrom(const QJsonObject& json)
{
    Element tileset = withProperties("tileset", json);
    addImage(tileset, json);
    if (json["tileoffset"].isObject())
        tileset.add(plain("tileoffset", json["tileoffset"].toObject()));
    // Before Tiled 1.2 the tiles, their properties and the types of those were three objects, keyed by ID.
    const QJsonObject keyed = json["tiles"].toObject();
    const QJsonObject properties = json["tileproperties"].toObject();
    QStringList ids = keyed.keys() + properties.keys();
    ids.removeDuplicates();
    for (const QString& id : ids) {
        QJsonObject tile = keyed[id].toObject();
        if (properties.contains(id)) {
            tile["properties"] = properties[id];
            tile["propertytypes"] = json["tilepropertytypes"][id];
        }
        tileset.add(tileFrom(tile)).set("id", id);
    }
    for (const QJsonValue tile : json["tiles"].toArray())
        tileset.add(tileFrom(tile.toObject()));
    return tileset;
}

Element templateFrom(const QJsonObject& json)
{
    Element root{.name = "template"};
    if (json["tileset"].isObject())
        root.add(tilesetFrom(json["tileset"].toObject()));
    root.add(objectFrom(json["object"].toObject()));
    return root;
}

Element mapFrom(const QJsonObject& json)
{
    Element map = withProperties("map", json);
    for (const QJsonValue tileset : listIn(json, "tilesets"))
        map.add(tilesetFrom(tileset.toObject()));
    for (const QJsonValue layer : listIn(json, "layers"))
        map.add(layerFrom(layer.toObject(), 2));
    return map;
}

} // namespace

QJsonDocument parseJsonText(const QByteArray& bytes)
{
    const QByteArray utf8 = decodeText(bytes).toUtf8();
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        failAt(static_cast<int>(utf8.left(error.offset).count('\n')) + 1, ProblemKind::BadJson,
               "not valid JSON: " + error.errorString());
    return document;
}

Element propertiesFrom(const QJsonArray& list)
{
    const auto read = [](const QJsonValue& property) { return propertyFrom("property", property.toObject()); };
    return {.name = "properties", .children = mapped(list, read)};
}

Element parseJson(const QByteArray& bytes)
{
    const QJsonObject json = parseJsonText(bytes).object();
    if (json.contains("layers") || json["type"] == "map")
        return mapFrom(json);
    if (json.contains("object"))
        return templateFrom(json);
    if (json.contains("tilewidth") || json["type"] == "tileset")
        return tilesetFrom(json);
    fail(ProblemKind::WrongDocument, "this JSON is not a map, a tileset or a template of Tiled's");
}

bool isJson(const File& file)
{
    constexpr int opening = 1024;
    const QString start = decodeText(file.bytes.left(opening)).trimmed();
    return start.startsWith('{') || start.startsWith('[') ||
           (!start.startsWith('<') && QDir::match("*.json *.tmj *.tsj *.tj", QFileInfo(file.path).fileName()));
}

} // namespace tile13::tiled
