#pragma once

#include "core/base/numbering.h"
#include "core/tiled/sprite.h"

namespace tile13::tiled {

/// What Tiled's still picture leaves out.
struct Motion {
    std::optional<QRect> view; ///< In map pixels. With it, layers move by their parallax.
    std::int64_t milliseconds = 0;
};

/// An image layer with parallax 0,0, which stays still on the screen.
[[nodiscard]] bool isBackdrop(const Layer& layer);

struct SpriteFrame {
    std::size_t sprite = 0;
    int milliseconds = 0;
};

/// Some layers of a map with their sprites made. It knows what Tiled draws where, but not what onto.
class Scene {
public:
    /// Fails on what cannot be drawn: a missing or damaged image, a GID without a tile.
    /// Without `animated`, only each animation's first frame is made.
    Scene(std::shared_ptr<const Map> map, std::span<const std::size_t> layers, bool animated = false);

    [[nodiscard]] const Map& map() const { return *m_map; }
    [[nodiscard]] const std::vector<Sprite>& sprites() const { return m_sprites; }
    [[nodiscard]] bool hasAnimation(std::size_t layer) const { return m_layers[layer].hasAnimation; }
    [[nodiscard]] bool hasAnimation() const { return std::ranges::any_of(m_layers, &LayerSprites::hasAnimation); }

    /// The frames of a sprite that is stamped at time 0. Empty unless it and the scene are animated.
    [[nodiscard]] std::span<const SpriteFrame> framesOf(std::size_t sprite) const { return m_frames[sprite]; }

    /// Where a layer's cell 0,0 or its image is, in map pixels.
    [[nodiscard]] QPoint originOf(const Layer& layer, const Motion& motion = {}) const;

    /// All that the layer may draw at rest, not counting repeats.
    [[nodiscard]] QRect extentOf(std::size_t layer) const;

    /// Which cell a layer's first is, on a grid that starts at the map pixel `corner`. Nothing unless each of its tiles
    /// stays within one cell of that.
    [[nodiscard]] std::optional<QPoint> placeOnGrid(std::size_t layer, QPoint corner) const;

    /// The sprite of one of the layer's GIDs, at time 0.
    [[nodiscard]] std::size_t spriteOf(std::size_t layer, Gid gid) const { return spriteOf(m_layers[layer], gid, 0); }

    /// Calls `stamp(spriteIndex, topLeft)`, in drawing order, for all that the layer may draw within `area`.
    template <typename Stamp>
    void forEachStamp(std::size_t layerIndex, const QRect& area, const Motion& motion, Stamp stamp) const
    {
        const Layer& layer = m_map->layers[layerIndex];
        const LayerSprites& art = m_layers[layerIndex];
        if (art.reach.isEmpty())
            return;
        const QPoint origin = originOf(layer, motion);
        const CellRect cells = cellsReaching(layer, art, area.translated(-origin));
        if (layer.kind == LayerKind::Image) {
            forEachCell(cells, [&](Cell copy) { stamp(art.first, origin + pixelOf(copy, art.reach.size())); });
            return;
        }
        const auto stampTile = [&](Cell cell, Gid gid) {
            const std::size_t sprite = spriteOf(art, gid, motion.milliseconds);
            stamp(sprite, origin + pixelOf(cell, m_map->tileSize) + m_sprites[sprite].offset);
        };
        layer.forEachTile(cells, stampTile, m_map->renderOrder);
    }

    /// Draws a layer onto premultiplied pixels whose top left is at `corner` in the map.
    void draw(std::size_t layer, RgbaImage& target, QPoint corner, const Motion& motion = {}) const;

private:
    struct LayerSprites {
        /// Keys pair a frame with a GID. Frame 0 is the still picture, and any other is a tile's ID + 1.
        Numbering keys;
        std::size_t first = 0; ///< In `m_sprites`, of key number 0.
        QRect reach;           ///< What the sprites cover together, from their cell's top left.
        bool hasAnimation = false;
    };

    [[nodiscard]] std::size_t spriteOf(const LayerSprites& art, Gid gid, std::int64_t milliseconds) const
    {
        const std::optional<Numbering::Number> frame =
            milliseconds > 0 && art.hasAnimation ? frameOf(art, gid, milliseconds) : std::nullopt;
        return art.first + (frame ? *frame : art.keys.find(gid.raw).value_or(0));
    }

    [[nodiscard]] std::optional<Numbering::Number> frameOf(const LayerSprites& art, Gid gid,
                                                           std::int64_t milliseconds) const;

    [[nodiscard]] CellRect cellsReaching(const Layer& layer, const LayerSprites& art, const QRect& area) const;
    void listTiles(std::size_t layer, bool animated);
    void decodePictures(std::span<const std::size_t> layers) const;
    void makeSprites(std::size_t layer);
    void listFrames(std::size_t layer);

    std::shared_ptr<const Map> m_map;
    std::vector<LayerSprites> m_layers;
    std::vector<Sprite> m_sprites;
    std::vector<std::vector<SpriteFrame>> m_frames;
};

} // namespace tile13::tiled
