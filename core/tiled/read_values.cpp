#include "core/tiled/read_values.h"

#include "core/tiled/document.h"

#include <QHash>

#include <cmath>

namespace tile13::tiled {
namespace {

Property readProperty(const Element& element)
{
    Property property{.name = element.string("name"),
                      .type = element.string("type") == u"string" ? QString() : element.string("type"),
                      .customType = element.string("propertytype"),
                      .value = element.string("value", element.text),
                      .members = readProperties(element)};
    for (const Element* item : element.all("item"))
        property.members.push_back(readProperty(*item));
    return property;
}

std::vector<QPointF> readPoints(const Element& shape)
{
    std::vector<QPointF> points;
    for (const QString& pair : shape.string("points").simplified().split(' ', Qt::SkipEmptyParts)) {
        bool hasX = false;
        bool hasY = false;
        const QPointF point(pair.section(',', 0, 0).toDouble(&hasX), pair.section(',', 1).toDouble(&hasY));
        if (!hasX || !hasY || !(point.manhattanLength() < maxMapSidePixels))
            shape.failAttribute("points", "pairs of numbers");
        points.push_back(point);
    }
    return points;
}

} // namespace

std::optional<Rgba> readColour(const Element& element, const char* attribute)
{
    const QString digits = element.string(attribute).trimmed().remove('#');
    if (digits.isEmpty())
        return std::nullopt;
    bool isHex = false;
    const uint value = digits.toUInt(&isHex, 16);
    if (!isHex || (digits.size() != 6 && digits.size() != 8))
        element.failAttribute(attribute, "#RRGGBB or #AARRGGBB");
    const auto byte = [value](int position) { return static_cast<std::uint8_t>(value >> (8 * position)); };
    return Rgba{byte(2), byte(1), byte(0), digits.size() == 8 ? byte(3) : opaque};
}

QString readType(const Element& element, const QString& fallback)
{
    const QString type = element.string("class", element.string("type"));
    return type.isEmpty() ? fallback : type;
}

Properties readProperties(const Element& element)
{
    Properties properties;
    if (const Element* list = element.child("properties"))
        for (const Element* child : list->all("property"))
            properties.push_back(readProperty(*child));
    return properties;
}

Properties overridden(Properties inherited, Properties own)
{
    if (inherited.empty() || own.empty())
        return own.empty() ? std::move(inherited) : std::move(own);
    QHash<QString, std::size_t> positions;
    for (std::size_t i = 0; i < inherited.size(); ++i)
        positions[inherited[i].name] = i;
    for (Property& property : own) {
        if (const auto known = positions.constFind(property.name); known != positions.constEnd())
            inherited[*known] = std::move(property);
        else
            inherited.push_back(std::move(property));
    }
    return inherited;
}

void rebaseFiles(Properties& properties, const QString& from, const QString& to)
{
    for (Property& property : properties) {
        if (property.type == u"file")
            property.value = rebasedReference(property.value, from, to);
        rebaseFiles(property.members, from, to);
    }
}

Object readObject(const Element& element, Object inherited)
{
    Object object = std::move(inherited);
    object.id = element.integer("id", 0);
    if (QString name = element.string("name"); !name.isEmpty())
        object.name = std::move(name);
    object.type = readType(element, object.type);
    object.position = {element.real("x", 0), element.real("y", 0)};
    // To override its template's size, an instance must give both sides.
    if (const QSizeF size(element.real("width", 0), element.real("height", 0));
        !size.isEmpty() || !element.has("template"))
        object.size = size;
    object.rotation = element.real("rotation", object.rotation);
    object.opacity = element.real("opacity", object.opacity);
    object.visible = element.flag("visible", object.visible);
    for (const Element& child : element.children) {
        if (const std::optional<Shape> shape = valueNamed(shapeNames, child.name)) {
            object.shape = *shape;
            object.points = readPoints(child);
            object.text = child.text;
            object.textStyle = *shape == Shape::Text ? child.attributes : std::vector<Attribute>();
        }
    }
    return object;
}

} // namespace tile13::tiled
