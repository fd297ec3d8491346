#include "core/level/read_level.h"

#include "core/image/palette.h"
#include "core/tiled/read_map.h"

namespace tile13 {

std::optional<Palette> readFixedPalette(const Settings& settings, Inputs& inputs)
{
    return settings.palette.isEmpty() ? std::nullopt
                                      : std::optional(orFail(decodePalette(inputs.read(settings.palette))));
}

Result<Level> readLevel(const ProjectMap& map, const Settings& settings, Inputs& inputs,
                        const std::shared_ptr<tiled::Cache>& cache, const std::function<void(QSize)>& onSize)
{
    return attempt(map.path, [&] {
        const bool isCopy = !map.copy.isEmpty();
        tiled::Map read = orFail(tiled::readMap(isCopy ? map.copy : map.path, inputs, cache,
                                                {isCopy ? map.path : QString(), map.tiledProject, onSize}));
        return levelFrom(std::move(read), settings, readFixedPalette(settings, inputs));
    });
}

} // namespace tile13
