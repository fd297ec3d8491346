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
    const QString literal = QRegularExpression::escape(pattern.normalized(QString::NormalizationForm_C));
    const QString whole =
        QRegularExpression::anchoredPattern(QString(literal).replace("\\*", ".*").replace("\\?", "."));
    const QRegularExpression expression(whole, QRegularExpression::CaseInsensitiveOption);
    return name.normalized(QString::NormalizationForm_C).contains(expression);
}

bool isMarkedAs(const Layer& layer, const char* property, const QStringList& patterns)
{
    // The engine asks only whether a layer has the property, but a class gives it to layers that never set it.
    const tiled::Property* mark = findProperty(layer.properties, QString(property));
    return layer.kind == LayerKind::Tiles &&
           ((mark && !(mark->isDefault && mark->value == u"false")) ||
            std::ranges::any_of(patterns, [&](const QString& pattern) { return matches(pattern, layer.name); }));
}

/// "TileCol_2" has the words tile and col. Compiling patterns for this would take a tenth of a small export.
QStringList wordsOf(const QString& name)
{
    QStringList words;
    QChar previous;
    for (const QChar c : name) {
        if (c.isLetter() && (!previous.isLetter() || (previous.isLower() && c.isUpper())))
            words.emplace_back();
        if (c.isLetter())
            words.last() += c.toLower();
        previous = c;
    }
    return words;
}

bool isOneOf(const QString& word, std::initializer_list<QStringView> known)
{
    return std::ranges::count(known, word) > 0;
}

bool meansCollision(const QString& word)
{
    return word.contains(u"colli") || isOneOf(word, {u"col", u"cols", u"coll"});
}

bool isNamedLikeCollision(const Layer& layer)
{
    const QStringList words = wordsOf(layer.name);
    const auto isTelling = [](const QString& word) {
        return meansCollision(word) || word.contains(u"solid") || isOneOf(word, {u"obstacle", u"obstacles"});
    };
    return std::ranges::any_of(words, isTelling) || layer.name.startsWith(u"block", Qt::CaseInsensitive) ||
           (layer.name.startsWith(u"wall", Qt::CaseInsensitive) && isOneOf(words.join(' '), {u"wall", u"walls"})) ||
           std::ranges::any_of(layer.properties, [](const tiled::Property& property) {
               return !property.isDefault && property.name.toLower() == blocksProperty;
           });
}

bool isNamedLikeMarkers(const QString& name)
{
    const auto isTelling = [](const QString& word) {
        return meansCollision(word) || isOneOf(word, {u"mark", u"marks", u"marker", u"markers"});
    };
    return std::ranges::any_of(wordsOf(name), isTelling) ||
           isOneOf(name.toLower(), {u"block", u"blocks", u"solid", u"solids"});
}

/// Whether all its tiles are from tilesets that, by their name or their image's, are there to mark cells.
bool hasOnlyMarkerTiles(const tiled::Map& map, const Layer& layer)
{
    std::vector<const tiled::Tileset*> markers;
    for (const auto& [firstGid, tileset] : map.tilesets)
        if (isNamedLikeMarkers(tileset->name) || (tileset->sheet && isNamedLikeMarkers(tileset->sheet->name())))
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
