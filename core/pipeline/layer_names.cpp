#include "core/pipeline/layer_names.h"

#include "core/level/roles.h"

namespace tile13 {

QStringList unmatchedLayerNames(const Level& level)
{
    QStringList names = level.settings.blocksLayers + level.settings.markerLayers;
    names.removeIf([&](const QString& name) { return hasLayerNamed(*level.map, name); });
    return names;
}

QStringList namesThatNoMapHas(const Project& project, QStringList names, BuildCache& cache, Inputs& inputs)
{
    for (auto map = project.maps.begin(); map != project.maps.end() && !names.isEmpty(); ++map) {
        const std::shared_ptr<const Prepared> read = prepare(*map, Until::Level, cache);
        inputs.add(read->inputs);
        names.removeIf([&](const QString& name) { return read->level && hasLayerNamed(*read->level->map, name); });
    }
    return names;
}

} // namespace tile13
