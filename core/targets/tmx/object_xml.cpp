#include "core/targets/tmx/object_xml.h"

#include "core/engine/limits.h"
#include "core/tiled/shapes.h"
#include "core/tiled/write_map.h"

namespace tile13 {
namespace {

using tiled::Element;
using tiled::numberText;

const ObjectTile* tileOf(const tiled::Object& object, const SpecialTilesets& specials)
{
    return object.tile ? &specials.objectTiles.at({object.tile->tileset, object.tile->id}) : nullptr;
}

/// The source dialect fails on a collection, so there a picture is named and has no GID.
bool keepsGid(const ObjectTile* tile, engine::Dialect dialect)
{
    return tile && (!tile->picture || dialect == engine::Dialect::Manual);
}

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

QPointF exportedPosition(const tiled::Object& object, const SpecialTilesets& specials, engine::Dialect dialect)
{
    const QPointF corner =
        keepsGid(tileOf(object, specials), dialect) ? object.box().bottomLeft() : object.box().topLeft();
    return object.position + tiled::rotated(corner, object.rotation);
}

Element objectElement(const tiled::Object& object, QPointF position, const tiled::Layer& group,
                      const SpecialTilesets& specials, engine::Dialect dialect)
{
    const ObjectTile* tile = tileOf(object, specials);
    const bool hasGid = keepsGid(tile, dialect);
    tiled::Properties properties = object.properties;
    QString name = object.name;
    if (tile && tile->picture && !hasGid) {
        const ObjectPicture& picture = specials.objectPictures[*tile->picture];
        if (name.isEmpty())
            name = picture.type.isEmpty() ? picture.name : picture.type;
        addProperty(properties, "picture", picture.name);
        addProperty(properties, "image", pictureFile(picture.picture.stem));
    }
    if (!hasGid && object.flips.any())
        addProperty(properties, "flips", tiled::lettersOf(object.flips));
    if (dialect == engine::Dialect::Source)
        addProperty(properties, "group", group.name);

    Element element{.name = "object"};
    const auto setIf = [&](bool wanted, const QString& attribute, const QString& value) {
        if (wanted)
            element.attributes.push_back({attribute, value});
    };
    setIf(object.id != 0, "id", QString::number(object.id));
    setIf(!name.isEmpty(), "name", name);
    setIf(!object.type.isEmpty(), "type", object.type);
    if (tile && hasGid)
        element.set("gid", tiled::Gid::of(tile->gid, object.flips).raw);
    element.set("x", numberText(position.x())).set("y", numberText(position.y()));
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

} // namespace tile13
