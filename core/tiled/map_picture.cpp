#include "core/tiled/map_picture.h"

#include "core/tiled/scene.h"

#include <QtMath>

namespace tile13::tiled {
namespace {

/// Hidden layers count too.
QRect extentOf(const Map& map)
{
    QRect extent = map.pixelBounds();
    QMargins margins;
    for (const Layer& layer : map.layers) {
        const QPointF offset = layer.style.offset;
        if (layer.kind == LayerKind::Tiles) {
            margins = margins | QMargins(qCeil(-offset.x()), qCeil(-offset.y()), qCeil(offset.x()), qCeil(offset.y()));
        } else if (layer.picture) {
            const QRect image = QRectF(offset, layer.picture->size()).toAlignedRect();
            extent |= QRect(layer.repeatsX ? extent.x() : image.x(), layer.repeatsY ? extent.y() : image.y(),
                            layer.repeatsX ? 1 : image.width(), layer.repeatsY ? 1 : image.height());
        }
    }
    return extent + margins;
}

void drawObjects(const Layer& layer, RgbaImage& target, QPoint corner)
{
    std::vector<Object> objects = layer.objects;
    if (layer.drawsTopDown)
        std::ranges::stable_sort(objects, {}, [](const Object& object) { return object.position.y(); });
    for (const Object& object : objects) {
        const std::optional<TileRef> tile = object.visible ? object.tile : std::nullopt;
        const std::optional<TileSource> source = tile ? tile->tileset->sourceOf(frameAt(*tile, 0)) : std::nullopt;
        if (!source)
            continue;
        if (object.rotation != 0)
            failAt(layer.line, ProblemKind::UnsupportedFeature,
                   text("object {} is rotated, in a map that is used as an image", object.id),
                   "turn it back, or export the map as an image in Tiled and use that");
        Style style = layer.style;
        style.opacity *= std::clamp(object.opacity, 0.0, 1.0);
        const Sprite sprite =
            makeSprite(*source, object.box().translated(object.position + style.offset - corner), object.flips, style);
        drawOver(target, sprite.pixels, sprite.offset, sprite.cover, sprite.mode, sprite.opacity);
    }
}

} // namespace

Image pictureOf(const std::shared_ptr<const Map>& map)
{
    const QRect extent = extentOf(*map);
    requireImageSize(extent.width(), extent.height());
    const auto shown = indicesWhere(map->layers.size(), [&](std::size_t i) { return map->layers[i].style.visible; });
    const Scene scene(map, shown);

    RgbaImage pixels(extent.size(), premultiplied(map->background.value_or(Rgba{})));
    for (const std::size_t layer : shown) {
        scene.draw(layer, pixels, extent.topLeft());
        drawObjects(map->layers[layer], pixels, extent.topLeft());
    }
    std::ranges::transform(pixels.values(), pixels.values().begin(), unpremultiplied);
    return {.pixels = std::move(pixels)};
}

} // namespace tile13::tiled
