#include "core/level/roles.h"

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
    // The engine asks only whether a layer has the property, but a class gives it to layers that never set it.
    const tiled::Property* mark = findProperty(layer.properties, QString(property));
    return layer.kind == LayerKind::Tiles &&
           ((mark && !(mark->isDefault && mark->value == u"false")) ||
            std::ranges::any_of(patterns, [&](const QString& pattern) { return matches(pattern, layer.name); }));
}

/// "TileCol_2" has the words tile and col.
bool hasWord(QString name, const QRegularExpression& words)
{
    static const QRegularExpression hump("([a-z])([A-Z])");
    return words.match(name.replace(hump, "\\1 \\2").toLower()).hasMatch();
}

bool isNamedLikeCollision(const Layer& layer)
{
    static const QRegularExpression words(
        "colli|solid|^block|(?<![a-z])(cols?|coll|obstacles?)(?![a-z])|^walls?[^a-z]*$");
    return hasWord(layer.name, words) || std::ranges::any_of(layer.properties, [](const tiled::Property& property) {
               return !property.isDefault && property.name.toLower() == blocksProperty;
           });
}

/// Whether all its tiles are from tilesets that, by their name or their image's, are there to mark cells.
bool hasOnlyMarkerTiles(const tiled::Map& map, const Layer& layer)
{
    static const QRegularExpression words("colli|^(blocks?|solids?)$|(?<![a-z])(cols?|coll|marks?|markers?)(?![a-z])");
    std::vector<const tiled::Tileset*> markers;
    for (const auto& [firstGid, tileset] : map.tilesets)
        if (hasWord(tileset->name, words) || (tileset->sheet && hasWord(tileset->sheet->name(), words)))
            markers.push_back(tileset.get());
    const auto isArt = [&](tiled::Gid gid) {
        return std::ranges::count(markers, map.tileOf(gid).value_or(tiled::TileRef()).tileset) == 0;
    };
    return !layer.gids.empty() && std::ranges::none_of(layer.gids, isArt);
}

} // namespace

std::vector<Role> rolesOf(const tiled::Map& map, const Settings& settings, Half firstHalf)
{
    Half half = firstHalf;
    std::vector<Role> roles;
    for (const Layer& layer : map.layers) {
        if (layer.kind == LayerKind::Objects) {
            half = other(firstHalf);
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

bool hasLayerNamed(const tiled::Map& map, const QString& pattern)
{
    return std::ranges::any_of(
        map.layers, [&](const Layer& layer) { return layer.kind == LayerKind::Tiles && matches(pattern, layer.name); });
}

Problems unmarkedCollision(const Level& level)
{
    Problems problems;
    for (std::size_t i = 0; i < level.roles.size(); ++i) {
        const Layer& layer = level.map->layers[i];
        const bool isArt =
            layer.kind == LayerKind::Tiles && (level.roles[i] == Role::Front || level.roles[i] == Role::Back);
        // Where a map has blocks, walls that are drawn are art.
        const bool isScenery =
            !level.blocks.isEmpty() && layer.style.visible && layer.name.startsWith("wall", Qt::CaseInsensitive);
        const bool isNamedSo = isArt && !isScenery && isNamedLikeCollision(layer);
        if (!isArt || (!isNamedSo && !hasOnlyMarkerTiles(*level.map, layer)))
            continue;
        problems.push_back(
            level.warning(ProblemKind::CollisionLayer, &layer,
                          text("layer \"{}\" looks like collision, but has no property \"blocks\" and is {}",
                               layer.name, layer.style.visible ? "drawn" : "left out"),
                          text("add that property in Tiled, or give --blocks-layer \"{}\"", layer.name)));
        problems.back().remedies = {{"blocks-layer", layer.name}};
    }
    return problems;
}

} // namespace tile13
