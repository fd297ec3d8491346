#include "core/level/stacks.h"

#include <QVarLengthArray>

namespace tile13 {

void Canvas::clear()
{
    pixels.fill({});
    indices.fill({});
}

void Canvas::draw(const tiled::Sprite& sprite, QPoint at)
{
    drawOver(pixels, sprite.pixels, at, sprite.cover);
    combineRows(indices, sprite.pixels, at, [&sprite](PaletteIndex* to, const Rgba* colours, int count) {
        const std::span<const PaletteIndex> own = sprite.indices.values();
        const std::ptrdiff_t first = colours - sprite.pixels.values().data();
        // A sprite in true colour has no indices, and still hides those under it.
        for (int x = 0; x < count; ++x)
            if (colours[x].a == opaque)
                to[x] = own.empty() ? PaletteIndex::Transparent : own[first + x];
    });
}

Stacks::Stacks(const tiled::Scene& scene, std::span<const std::size_t> layers)
    : m_scene(&scene), m_tile(scene.map().tileSize), m_cells(scene.map().bounds.size())
{
    m_stacks.add(Numbering::pair(empty, UINT32_MAX));
    const QRect area = scene.map().pixelBounds();
    for (const std::size_t layer : layers) {
        scene.forEachStamp(layer, area, {}, [&](std::size_t sprite, QPoint corner) {
            const QRect drawn(corner - area.topLeft(), scene.sprites()[sprite].pixels.size());
            const Cell first = cellAt(drawn.topLeft(), m_tile);
            if (drawn == pixelsOf(first, m_tile) && m_cells.contains(first.point()))
                push(first, sprite, {});
            else
                forEachCell(cellsUnder(drawn, m_tile) & m_cells.rect(),
                            [&](Cell cell) { push(cell, sprite, drawn.topLeft() - pixelOf(cell, m_tile)); });
        });
    }
}

void Stacks::push(Cell cell, std::size_t spriteIndex, QPoint at)
{
    auto piece = static_cast<Number>(spriteIndex);
    if (!at.isNull()) {
        const Number offset = m_offsets.add(Numbering::pair(at.x(), at.y()));
        piece = static_cast<Number>(m_scene->sprites().size()) + m_shiftedPieces.add(Numbering::pair(piece, offset));
    }
    const tiled::Sprite& sprite = m_scene->sprites()[spriteIndex];
    const bool hidesTheRest = sprite.cover == Cover::Solid && at.x() <= 0 && at.y() <= 0 &&
                              at.x() + sprite.pixels.width() >= m_tile.width() &&
                              at.y() + sprite.pixels.height() >= m_tile.height();
    m_cells[cell] = m_stacks.add(Numbering::pair(hidesTheRest ? empty : m_cells[cell], piece));
}

void Stacks::composite(Number stack, Canvas& canvas) const
{
    QVarLengthArray<Number> pieces;
    for (; stack != empty; stack = Numbering::high(m_stacks.keys()[stack]))
        pieces.push_back(Numbering::low(m_stacks.keys()[stack]));
    std::ranges::reverse(pieces);

    canvas.clear();
    const std::vector<tiled::Sprite>& sprites = m_scene->sprites();
    for (const Number piece : pieces) {
        if (piece < sprites.size()) {
            canvas.draw(sprites[piece], {});
            continue;
        }
        const Numbering::Key shifted = m_shiftedPieces.keys()[piece - sprites.size()];
        const Numbering::Key offset = m_offsets.keys()[Numbering::low(shifted)];
        canvas.draw(sprites[Numbering::high(shifted)],
                    {static_cast<int>(Numbering::high(offset)), static_cast<int>(Numbering::low(offset))});
    }
}

} // namespace tile13
