#include "core/tiled/scene.h"

#include "core/base/parallel.h"

#include <cmath>
#include <set>

namespace tile13::tiled {
namespace {

/// The picture repeated up to a useful size, so that a tiny pattern is not stamped pixel by pixel.
template <typename Pixel>
Raster<Pixel> repeated(const Raster<Pixel>& pattern, const Layer& layer)
{
    constexpr int usefulSide = 256;
    if (pattern.isEmpty())
        return pattern;
    const CellRect copies(0, 0, layer.repeatsX ? ceilDiv(usefulSide, pattern.width()) : 1,
                          layer.repeatsY ? ceilDiv(usefulSide, pattern.height()) : 1);
    Raster<Pixel> result(pixelsOf(copies, pattern.size()).size());
    forEachCell(copies, [&](Cell copy) { paste(result, pattern, pixelOf(copy, pattern.size())); });
    return result;
}

/// A pixel shows what covers its centre.
QPoint nearestPixel(QPointF point)
{
    const auto round = [](double value) {
        return static_cast<int>(std::floor(std::clamp<double>(value, -maxMapSidePixels, maxMapSidePixels) + 0.5));
    };
    return {round(point.x()), round(point.y())};
}

[[noreturn]] void failUnknownTiles(const Map& map, const Layer& layer, const std::set<int>& numbers)
{
    Places places;
    layer.forEachTile(layer.bounds(), [&](Cell cell, Gid gid) {
        if (numbers.contains(gid.number()))
            places.add(cell);
    });
    const std::optional<TileRef> tile = map.tileOf(Gid::of(*numbers.begin()));
    const QString owner = tile ? text("tileset \"{}\" has no picture for tile {}", tile->tileset->name, tile->id)
                               : "it belongs to no tileset";
    fail({.kind = ProblemKind::UnknownTile,
          .file = map.path,
          .line = layer.line,
          .message = text("layer \"{}\" has {} that Tiled cannot draw; for GID {}, {}", layer.name,
                          counted(places.count, "cell"), *numbers.begin(), owner),
          .help = "erase or replace these tiles in Tiled, or restore the tileset's image",
          .cells = places});
}

} // namespace

bool isBackdrop(const Layer& layer)
{
    return layer.kind == LayerKind::Image && layer.style.parallax.isNull();
}

Scene::Scene(std::shared_ptr<const Map> map, std::span<const std::size_t> layers, bool animated)
    : m_map(std::move(map)), m_layers(m_map->layers.size())
{
    for (const std::size_t layer : layers)
        listTiles(layer, animated);
    decodePictures(layers);
    for (const std::size_t layer : layers) {
        m_layers[layer].first = m_sprites.size();
        m_sprites.resize(m_sprites.size() + (m_map->layers[layer].picture ? 1 : m_layers[layer].keys.size()));
    }
    parallelFor(layers.size(), [&](std::size_t i) { makeSprites(layers[i]); });
    m_frames.resize(m_sprites.size());
    for (const std::size_t layer : layers)
        if (animated && hasAnimation(layer))
            listFrames(layer);
}

void Scene::listTiles(std::size_t layerIndex, bool animated)
{
    const Layer& layer = m_map->layers[layerIndex];
    LayerSprites& art = m_layers[layerIndex];
    for (const Gid gid : layer.gids)
        art.keys.add(gid.raw);
    for (const Gid gid : layer.gids) {
        const Tile* details = m_map->detailsOf(gid);
        if (!details || details->animation.empty())
            continue;
        art.hasAnimation = true;
        for (const Frame& frame : animated ? std::span(details->animation) : std::span<const Frame>())
            art.keys.add(Numbering::pair(frame.tileId + 1, gid.raw));
    }
}

void Scene::decodePictures(std::span<const std::size_t> layers) const
{
    std::set<const ImageFile*> seen{nullptr};
    std::vector<const ImageFile*> pictures;
    const auto need = [&](const ImageFile* picture) {
        if (seen.insert(picture).second)
            pictures.push_back(picture);
    };
    for (const std::size_t layer : layers) {
        need(m_map->layers[layer].picture.get());
        for (const Numbering::Key key : m_layers[layer].keys.keys())
            if (const std::optional<TileRef> tile = m_map->tileOf({Numbering::low(key)}))
                need(tile->tileset->pictureOf(tile->id));
    }
    parallelFor(pictures.size(), [&](std::size_t i) { static_cast<void>(pictures[i]->image()); });
}

void Scene::makeSprites(std::size_t layerIndex)
{
    const Layer& layer = m_map->layers[layerIndex];
    LayerSprites& art = m_layers[layerIndex];
    if (layer.picture) {
        Sprite& sprite = m_sprites[art.first] =
            makeSprite({layer.picture.get(), layer.picture->image().rect()}, layer.style);
        sprite.pixels = repeated(sprite.pixels, layer);
        sprite.indices = repeated(sprite.indices, layer);
        art.reach = sprite.pixels.rect();
        return;
    }

    std::set<int> unknown;
    std::size_t next = art.first;
    for (const Numbering::Key key : art.keys.keys()) {
        Sprite& sprite = m_sprites[next++];
        const Gid gid{Numbering::low(key)};
        const int frame = static_cast<int>(Numbering::high(key));
        const std::optional<TileRef> tile = m_map->tileOf(gid);
        std::optional<Sprite> made = tile ? makeTileSprite(*tile, frame > 0 ? frame - 1 : frameAt(*tile, 0),
                                                           gid.flips(), m_map->tileSize, layer.style)
                                          : std::nullopt;
        if (made)
            sprite = *std::move(made);
        else if (frame == 0)
            unknown.insert(gid.number());
        art.reach |= sprite.pixels.rect().translated(sprite.offset);
    }
    if (!unknown.empty())
        failUnknownTiles(*m_map, layer, unknown);
}

void Scene::listFrames(std::size_t layer)
{
    const LayerSprites& art = m_layers[layer];
    for (std::size_t sprite = art.first; const Numbering::Key key : art.keys.keys()) {
        const Tile* details = Numbering::high(key) == 0 ? m_map->detailsOf({Numbering::low(key)}) : nullptr;
        for (const Frame& frame : details ? std::span(details->animation) : std::span<const Frame>())
            m_frames[sprite].push_back(
                {art.first + art.keys.find(Numbering::pair(frame.tileId + 1, Numbering::low(key))).value_or(0),
                 frame.milliseconds});
        ++sprite;
    }
}

QRect Scene::extentOf(std::size_t layerIndex) const
{
    const Layer& layer = m_map->layers[layerIndex];
    const QRect reach = m_layers[layerIndex].reach.translated(originOf(layer));
    if (layer.kind == LayerKind::Image || reach.isEmpty())
        return reach;
    return reach.translated(pixelOf(layer.origin, m_map->tileSize)) |
           reach.translated(pixelOf(Cell::at(layer.bounds().bottomRight()), m_map->tileSize));
}

std::optional<QPoint> Scene::placeOnGrid(std::size_t layerIndex, QPoint corner) const
{
    const Layer& layer = m_map->layers[layerIndex];
    const QRect cell(QPoint(), m_map->tileSize);
    const QPoint pixel = originOf(layer) + pixelOf(layer.origin, cell.size()) - corner;
    const Cell first = cellAt(pixel, cell.size());
    const bool fits = layer.kind == LayerKind::Tiles && pixelOf(first, cell.size()) == pixel &&
                      cell.contains(m_layers[layerIndex].reach);
    return fits ? std::optional(first.point()) : std::nullopt;
}

std::optional<Numbering::Number> Scene::frameOf(const LayerSprites& art, Gid gid, std::int64_t milliseconds) const
{
    const std::optional<TileRef> tile = m_map->tileOf(gid);
    return tile ? art.keys.find(Numbering::pair(frameAt(*tile, milliseconds) + 1, gid.raw)) : std::nullopt;
}

QPoint Scene::originOf(const Layer& layer, const Motion& motion) const
{
    const Style& style = layer.style;
    if (!motion.view)
        return nearestPixel(style.offset);
    const QRect view = *motion.view;
    const QPointF travel = QRectF(view).center() - m_map->parallaxOrigin;
    const QPoint moved = nearestPixel(
        style.offset + QPointF((1 - style.parallax.x()) * travel.x(), (1 - style.parallax.y()) * travel.y()));
    if (!isBackdrop(layer) || !layer.picture)
        return moved;

    // By the formula a backdrop starts at the view's centre. Some designers correct for that, and others place it
    // as if the view were at the origin, so take the reading that fills more of the screen.
    const auto covered = [&](QPoint corner) {
        return areaOf((QRect(corner, layer.picture->image().size()) & view).size());
    };
    const QPoint atRest = view.topLeft() + nearestPixel(style.offset);
    return covered(moved) > covered(atRest) ? moved : atRest;
}

CellRect Scene::cellsReaching(const Layer& layer, const LayerSprites& art, const QRect& area) const
{
    if (layer.kind == LayerKind::Image) {
        const CellRect copies = cellsUnder(area, art.reach.size());
        return copies & CellRect(layer.repeatsX ? copies.left() : 0, layer.repeatsY ? copies.top() : 0,
                                 layer.repeatsX ? copies.width() : 1, layer.repeatsY ? copies.height() : 1);
    }
    const QRect corners(area.topLeft() - art.reach.bottomRight(), area.bottomRight() - art.reach.topLeft());
    return cellsUnder(corners, m_map->tileSize) & layer.bounds();
}

void Scene::draw(std::size_t layer, RgbaImage& target, QPoint corner, const Motion& motion) const
{
    forEachStamp(layer, {corner, target.size()}, motion, [&](std::size_t index, QPoint at) {
        const Sprite& sprite = m_sprites[index];
        drawOver(target, sprite.pixels, at - corner, sprite.cover, sprite.mode, sprite.opacity);
    });
}

} // namespace tile13::tiled
