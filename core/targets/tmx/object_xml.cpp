#include "core/targets/tmx/object_xml.h"

#include "core/engine/limits.h"
#include "core/tiled/shapes.h"
#include "core/tiled/write_map.h"

namespace tile13::tmx {
namespace {

using tiled::Element;
using tiled::numberText;

Element shapeElement(const tiled::Object& object, tiled::Properties& properties)
{
    Element shape{.name = nameOf(tiled::shapeNames, object.shape), .attributes = object.textStyle, .text = object.text};
    if (object.shape == tiled::Shape::Polygon || object.shape == tiled::Shape::Polyline)
        shape.set("points", tiled::pointsText(object.points));
    fitAttributes(shape, properties, shape.name + '.');
    return shape;
}

} // namespace

void fitAttributes(Element& element, tiled::Properties& properties, const QString& prefix)
{
    for (std::size_t i = 0; i < element.attributes.size(); ++i) {
        auto& [name, value] = element.attributes[i];
        if (i < engine::maxAttributes && tiled::isShort(value))
            continue;
        addProperty(properties, prefix + name, value);
        value.truncate(engine::maxValueBytes + 1);
        while (!tiled::isShort(value) || (!value.isEmpty() && value.back().isHighSurrogate()))
            value.truncate(name == u"points" ? value.lastIndexOf(' ') : value.size() - 1);
    }
    element.attributes.resize(std::min<std::size_t>(element.attributes.size(), engine::maxAttributes));
}

QPointF exportedPosition(const tiled::Object& object)
{
    return object.position + tiled::rotated(object.tile ? object.box().bottomLeft() : QPointF(), object.rotation);
}

Element objectElement(const tiled::Object& object, tiled::Properties properties, const SpecialTilesets& specials)
{
    if (!object.tile && object.flips.any())
        addProperty(properties, "flips", tiled::lettersOf(object.flips));

    Element element{.name = "object"};
    const auto setIf = [&](bool wanted, const QString& attribute, const QString& value) {
        if (wanted)
            element.attributes.push_back({attribute, value});
    };
    setIf(object.id != 0, "id", QString::number(object.id));
    setIf(!object.name.isEmpty(), "name", object.name);
    setIf(!object.type.isEmpty(), "type", object.type);
    setIf(object.tile.has_value(), "gid", QString::number(tiled::Gid::of(specials.gidOf(object), object.flips).raw));
    element.set("x", 0).set("y", 0);
    setIf(object.size.width() != 0, "width", numberText(object.size.width()));
    setIf(object.size.height() != 0, "height", numberText(object.size.height()));
    setIf(object.rotation != 0, "rotation", numberText(object.rotation));
    setIf(!object.visible, "visible", "0");
    setIf(object.opacity != 1, "opacity", numberText(object.opacity));
    fitAttributes(element, properties);

    const std::optional<Element> shape =
        object.shape == tiled::Shape::Rectangle ? std::nullopt : std::optional(shapeElement(object, properties));
    addProperties(element, properties);
    if (shape)
        element.add(*shape);
    return element;
}

QString pictureFile(const QString& stem, const char* extension)
{
    return stem.leftJustified(8, '0') + '.' + extension;
}

} // namespace tile13::tmx
