#include "core/targets/t13/game_data.h"

#include "core/base/parallel.h"
#include "core/level/doors.h"
#include "core/tiled/shapes.h"
#include "core/tiled/sprite.h"

namespace tile13::t13 {
namespace {

constexpr std::array<Named<PropertyType>, 6> propertyTypes{{{"int", PropertyType::Int},
                                                            {"float", PropertyType::Float},
                                                            {"bool", PropertyType::Bool},
                                                            {"color", PropertyType::Color},
                                                            {"file", PropertyType::File},
                                                            {"object", PropertyType::Object}}};

void flatten(const tiled::Property& property, const QString& name, std::vector<Property>& flat)
{
    const bool isList = property.type == u"list";
    if (!isList && property.type != u"class")
        flat.push_back({name, valueNamed(propertyTypes, property.type).value_or(PropertyType::String), property.value});
    for (int index = 0; const tiled::Property& member : property.members)
        flatten(member, name + '.' + (isList ? QString::number(index++) : member.name), flat);
}

/// One that is stretched far past a screen is a trigger or a fill, and would take all of the memory.
QSize spriteSize(const tiled::Object& object)
{
    return object.size.toSize().expandedTo({1, 1}).boundedTo(screenSize * 4);
}

} // namespace

Data dataOf(const QString& className, const tiled::Properties& properties, const FileNames& names)
{
    Data data{className};
    for (const tiled::Property& property : withDoorsRenamed(properties, names.doors))
        flatten(property, property.name, data.properties);
    return data;
}

Sprites::Sprites(const ObjectIndex& objects, const Palette& palette)
{
    std::map<std::tuple<const tiled::Tileset*, std::uint32_t, int, int>, std::size_t> known;
    std::vector<std::pair<const tiled::Object*, tiled::TileRef>> firsts;
    for (const ObjectIndex::Entry& entry : objects.all()) {
        const tiled::Object& object = *entry.object;
        std::optional<std::size_t>& sprite = m_ofObject.emplace_back();
        const std::optional<tiled::TileRef> tile = object.tile;
        if (!tile)
            continue;
        const QSize size = spriteSize(object);
        const auto [found, isNew] = known.try_emplace(
            {tile->tileset, tiled::Gid::of(tile->id, object.flips).raw, size.width(), size.height()}, firsts.size());
        if (isNew)
            firsts.emplace_back(&object, *tile);
        sprite = found->second;
    }
    m_pictures.resize(firsts.size());
    parallelFor(firsts.size(), [&](std::size_t i) {
        const auto [object, tile] = firsts[i];
        const tiled::Sprite own = tiled::makeSprite(requirePicture(*object, tile));
        InkImage pixels = flipped(toInk(own.pixels, own.indices, palette), object->flips);
        const QSize shrunken = spriteSize(*object).boundedTo(pixels.size());
        m_pictures[i] = {resized(std::move(pixels), shrunken), spriteSize(*object)};
    });
}

Object objectOf(const tiled::Object& object, const tiled::Layer& group, QPoint origin, const FileNames& names)
{
    static_assert(static_cast<int>(Shape::Capsule) == static_cast<int>(tiled::Shape::Capsule));
    return {.id = object.id,
            .name = object.name,
            .group = group.name,
            .data = dataOf(object.type, object.properties, names),
            .shape = static_cast<Shape>(object.shape),
            .points = object.points,
            .text = object.text,
            .position = object.position + tiled::rotated(object.box().topLeft(), object.rotation) - origin,
            .size = object.size,
            .rotation = object.rotation,
            .visible = object.visible && group.style.visible};
}

} // namespace tile13::t13
