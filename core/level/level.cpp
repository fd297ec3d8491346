#include "core/level/level.h"

#include "core/image/palette.h"
#include "core/level/blocks.h"
#include "core/tiled/read_map.h"
#include "core/tiled/scene.h"

#include <QRegularExpression>

namespace tile13 {
namespace {

using tiled::Layer;
using tiled::LayerKind;

bool matches(const QString& pattern, const QString& name)
{
    // Only * and ? are special: layers have brackets and slashes in their names.
    const QString expression = QRegularExpression::escape(pattern.normalized(QString::NormalizationForm_C))
                                   .replace("\\*", ".*")
                                   .replace("\\?", ".");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::CaseInsensitiveOption)
        .match(name.normalized(QString::NormalizationForm_C))
        .hasMatch();
}

bool isMarkedAs(const Layer& layer, const char* property, const QStringList& patterns)
{
    return layer.kind == LayerKind::Tiles &&
           (findProperty(layer.properties, QString(property)) ||
            std::ranges::any_of(patterns, [&](const QString& pattern) { return matches(pattern, layer.name); }));
}

std::vector<Role> assignRoles(const tiled::Map& map, const Settings& settings)
{
    const Half first = settings.swapsHalves ? other(firstHalf(settings.dialect)) : firstHalf(settings.dialect);
    Half half = first;
    std::vector<Role> roles;
    for (const Layer& layer : map.layers) {
        if (layer.kind == LayerKind::Objects) {
            half = other(first);
            roles.push_back(Role::Objects);
        } else if (isMarkedAs(layer, blocksProperty, settings.blocksLayers)) {
            roles.push_back(Role::Blocks);
        } else if (isMarkedAs(layer, "markers", settings.markerLayers)) {
            roles.push_back(Role::Markers);
        } else {
            roles.push_back(isBackdrop(layer) ? Role::Backdrop : roleOf(half));
        }
    }
    return roles;
}

std::vector<tiled::Object> markersOf(const tiled::Map& map, const Layer& layer, int& lastId)
{
    std::vector<tiled::Object> markers;
    layer.forEachTile(layer.bounds(), [&](Cell cell, tiled::Gid gid) {
        const tiled::TileRef tile = requireTile(map, layer, cell);
        tiled::Object marker{
            .id = ++lastId, .position = pixelOf(cell, map.tileSize), .size = map.tileSize, .flips = gid.flips()};
        if (const tiled::Tile* details = map.detailsOf(gid)) {
            marker.type = details->type;
            marker.properties = details->properties;
        }
        marker.name = marker.type.isEmpty() ? text("{}-{}", tile.tileset->name, tile.id) : marker.type;
        markers.push_back(std::move(marker));
    });
    return markers;
}

std::vector<ObjectGroup> collectObjects(const Level& level)
{
    const std::vector<Layer>& layers = level.map->layers;
    int lastId = 0;
    for (const Layer& layer : layers)
        for (const tiled::Object& object : layer.objects)
            lastId = std::max(lastId, object.id);

    std::vector<ObjectGroup> groups;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (level.roles[i] != Role::Objects && level.roles[i] != Role::Markers)
            continue;
        groups.push_back(
            {i, level.roles[i] == Role::Markers ? markersOf(*level.map, layers[i], lastId) : layers[i].objects});
        for (tiled::Object& object : groups.back().objects)
            object.position += layers[i].style.offset;
    }
    return groups;
}

void warnOfUnusedPatterns(Level& level)
{
    for (const QString& pattern : QStringList(level.settings.blocksLayers + level.settings.markerLayers)) {
        const auto isNamed = [&](const Layer& layer) {
            return layer.kind == LayerKind::Tiles && matches(pattern, layer.name);
        };
        if (std::ranges::none_of(level.map->layers, isNamed))
            level.problems.push_back(
                level.warning(ProblemKind::NoSuchLayer, nullptr, text("no tile layer is named \"{}\"", pattern)));
    }
}

void hintAtCollisionLayers(Level& level)
{
    for (std::size_t i = 0; i < level.roles.size(); ++i) {
        const Layer& layer = level.map->layers[i];
        const QString name = layer.name.toLower();
        const bool suggests = name.contains(u"colli") || name.contains(u"solid") || name.startsWith(u"block") ||
                              std::ranges::any_of(layer.properties, [](const tiled::Property& property) {
                                  return property.name.toLower() == blocksProperty;
                              });
        if (!suggests || layer.kind != LayerKind::Tiles ||
            (level.roles[i] != Role::Front && level.roles[i] != Role::Back))
            continue;
        level.problems.push_back(
            level.warning(ProblemKind::CollisionLayer, &layer,
                          text("layer \"{}\" looks like collision, but has no property \"blocks\" and is {}",
                               layer.name, layer.style.visible ? "drawn" : "left out"),
                          text("add that property in Tiled, or give --blocks-layer \"{}\"", layer.name)));
        level.problems.back().remedies = {{"blocks-layer", layer.name}};
    }
}

} // namespace

std::vector<std::size_t> Level::shown(std::initializer_list<Role> wanted) const
{
    std::vector<std::size_t> layers;
    for (std::size_t i = 0; i < roles.size(); ++i)
        if (map->layers[i].style.visible && std::ranges::count(wanted, roles[i]) > 0)
            layers.push_back(i);
    return layers;
}

std::optional<Winner> Level::winnerAt(Half half, Cell cell) const
{
    for (std::size_t i = roles.size(); i-- > 0;)
        if (const Layer& layer = map->layers[i]; roles[i] == roleOf(half) && layer.style.visible && layer.gidAt(cell))
            return Winner{i, layer.gidAt(cell)};
    return std::nullopt;
}

Raster<std::uint32_t> Level::merged(Half half) const
{
    Raster<std::uint32_t> gids(map->bounds.size());
    for (const std::size_t index : shown({roleOf(half)})) {
        const Layer& layer = map->layers[index];
        combineRows(gids, *layer.cells, layer.origin.point() - map->bounds.topLeft(),
                    [](std::uint32_t* to, const tiled::Gid* from, int count) {
                        std::transform(from, from + count, to, to,
                                       [](tiled::Gid upper, std::uint32_t lower) { return upper ? upper.raw : lower; });
                    });
    }
    return gids;
}

Problem Level::warning(ProblemKind kind, const Layer* layer, const QString& message, const QString& help) const
{
    return {kind, map->path, layer ? layer->line : 0, message, help};
}

Problem frontHidesBack(const Level& level, double share)
{
    const Settings& settings = level.settings;
    Problem problem =
        level.warning(ProblemKind::FrontHidesBack, nullptr, text("Front hides {:.0f}% of Back", share * 100));
    if (settings.dialect == engine::Dialect::Manual && !settings.swapsHalves) {
        problem.message += ": by the engine's manual, the layers before the first object group are drawn last";
        problem.help = "--engine source stacks the halves as Tiled does; --swap-halves exchanges them for this engine";
        problem.remedies = {{"engine", "source"}, {"swap-halves", "true"}};
    } else {
        problem.help = "move layers across the first object group; --swap-halves, and --engine source against manual, "
                       "each exchange the halves";
        problem.remedies = {{"swap-halves", settings.swapsHalves ? "false" : "true"}};
    }
    return problem;
}

Result<Level> levelFrom(tiled::Map map, const Settings& settings, std::optional<Palette> fixedPalette)
{
    const auto shared = std::make_shared<const tiled::Map>(std::move(map));
    return attempt(shared->path, [&] {
        Level level{settings, std::move(fixedPalette), shared, assignRoles(*shared, settings)};
        level.problems = shared->warnings;
        level.groups = collectObjects(level);
        addBlocks(level);
        warnOfUnusedPatterns(level);
        hintAtCollisionLayers(level);
        return level;
    });
}

Result<Settings> Job::readSettings()
{
    return findSettingsFile(path, inputs).and_then([this](const SettingsFile& file) {
        return settingsFrom(file.under(flags));
    });
}

Result<std::optional<Palette>> Job::readPalette(const Settings& settings)
{
    return attempt(settings.palette, [&]() -> std::optional<Palette> {
        return settings.palette.isEmpty() ? std::nullopt
                                          : std::optional(orFail(decodePalette(inputs.read(settings.palette))));
    });
}

Result<Level> Job::readLevel(const Settings& settings)
{
    return attempt(path, [&] {
        tiled::Map map = orFail(tiled::readMap(path, inputs, cache));
        return orFail(levelFrom(std::move(map), settings, orFail(readPalette(settings))));
    });
}

} // namespace tile13
