#include "core/level/art_cycles.h"

namespace tile13 {

Level withCyclesOfArt(Level level, const tiled::Scene& scene)
{
    if (findProperty(level.map->properties, QString(cycleProperty)))
        return level;
    const tiled::ImageFile* last = nullptr;
    for (const tiled::Sprite& sprite : scene.sprites())
        if (sprite.picture && std::exchange(last, sprite.picture) != sprite.picture)
            for (const ColourCycle& cycle : sprite.picture->image().cycles)
                if (std::ranges::count(level.cycles, cycle) == 0)
                    level.cycles.push_back(cycle);
    if (!level.cycles.empty()) {
        tiled::Map map = *level.map;
        map.properties.push_back({.name = cycleProperty, .value = cyclesText(level.cycles)});
        level.map = std::make_shared<const tiled::Map>(std::move(map));
    }
    return level;
}

} // namespace tile13
