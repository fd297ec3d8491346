#pragma once

#include "core/level/ink.h"
#include "core/tiled/scene.h"

namespace tile13 {

/// Premultiplied pixels and, where they are wanted, the source index of the last solid pixel drawn at each.
struct Canvas {
    RgbaImage pixels;
    IndexedImage indices;

    Canvas(QSize size, bool keepsIndices) : pixels(size), indices(keepsIndices ? IndexedImage(size) : IndexedImage()) {}

    void clear();
    void draw(const tiled::Sprite& sprite, QPoint at);
};

/// What is drawn in each cell of a map, as the number of a stack of sprites. Most cells repeat a stack, which then
/// has to be composited only once. A stack is a shorter stack and one sprite more, so they form a tree.
class Stacks {
public:
    using Number = Numbering::Number;
    static constexpr Number empty = 0;

    Stacks(const tiled::Scene& scene, std::span<const std::size_t> layers);

    [[nodiscard]] std::size_t size() const { return m_stacks.size(); }

    /// The stack of each cell, from the top left of the map's bounds.
    [[nodiscard]] Raster<Number> takeCells() { return std::move(m_cells); }

    /// Replaces what `canvas`, which is one cell large, holds.
    void composite(Number stack, Canvas& canvas) const;

private:
    void push(Cell cell, std::size_t sprite, QPoint at);

    const tiled::Scene* m_scene;
    QSize m_tile;
    Raster<Number> m_cells;
    Numbering m_stacks; ///< Of the stack below, and a piece.
    /// Of a sprite and an offset. A sprite that lies square on its cell is its own piece; these follow the sprites.
    Numbering m_shiftedPieces;
    Numbering m_offsets;
};

} // namespace tile13
