#include "core/level/level.h"

#include "core/level/blocks.h"
#include "core/level/objects.h"
#include "core/level/roles.h"

namespace tile13 {

using tiled::Layer;

Half Level::halfAt(std::size_t layer) const
{
    return std::ranges::count(std::span(roles).first(layer), Role::Objects) == 0 ? firstHalf : other(firstHalf);
}

std::vector<std::size_t> Level::shown(std::initializer_list<Role> wanted) const
{
    return indicesWhere(roles.size(),
                        [&](std::size_t i) { return map->layers[i].style.visible && firstWith(wanted, roles[i]); });
}

std::optional<Winner> Level::winnerAt(Half half, Cell cell) const
{
    for (std::size_t i = roles.size(); i-- > 0;)
        if (const Layer& layer = map->layers[i]; roles[i] == roleOf(half) && layer.style.visible && layer.gidAt(cell))
            return Winner{i, layer.gidAt(cell)};
    return std::nullopt;
}

SparseRaster<std::uint32_t> Level::merged(Half half) const
{
    SparseRaster<std::uint32_t> gids(map->bounds.size());
    for (const std::size_t index : shown({roleOf(half)})) {
        const Layer& layer = map->layers[index];
        combineEach(gids, *layer.cells, layer.origin.point() - map->bounds.topLeft(),
                    [](tiled::Gid upper, std::uint32_t lower) { return upper ? upper.raw : lower; });
    }
    return gids;
}

Problem Level::warning(ProblemKind kind, const Layer* layer, const QString& message, const QString& help,
                       const Places& cells) const
{
    return {kind, map->path, layer ? layer->line : 0, message, help, cells};
}

Level levelFrom(tiled::Map map, const Settings& settings, std::optional<Palette> fixedPalette)
{
    Level level{settings, std::move(fixedPalette), std::make_shared<const tiled::Map>(std::move(map)),
                settings.swapsHalves.value_or(false) ? other(settings.firstHalf()) : settings.firstHalf()};
    level.roles = rolesOf(*level.map, settings, level.firstHalf);
    level.problems = level.map->warnings;
    level.groups = objectGroupsOf(level);
    if (const tiled::Property* cycles = findProperty(level.map->properties, QString(cycleProperty)))
        level.cycles = cyclesFrom(cycles->value);
    addBlocks(level);
    append(level.problems, unmarkedCollision(level));
    return level;
}

QString layerKey(const Layer& layer)
{
    return layer.id > 0 ? QString::number(layer.id) : text("named {}", layer.name);
}

Level withVisibility(Level level, const Visibility& visibility)
{
    tiled::Map map = *level.map;
    for (Layer& layer : map.layers)
        layer.style.visible = visibility.value(layerKey(layer), layer.style.visible);
    level.map = std::make_shared<const tiled::Map>(std::move(map));
    return level;
}

} // namespace tile13
