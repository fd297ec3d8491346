#include "core/level/stacks.h"

#include "core/level/fold_layer.h"
#include "core/level/hopeless.h"

namespace tile13 {
namespace {

Timing timingOf(std::span<const tiled::SpriteFrame> frames)
{
    return mapped(frames, &tiled::SpriteFrame::milliseconds);
}

} // namespace

Stacks::Stacks(const tiled::Scene& scene, std::span<const std::size_t> layers, const QRect& area, bool mustFit)
    : m_scene(&scene), m_tile(scene.map().tileSize), m_mustFit(mustFit),
      m_cells(cellsUnder({QPoint(), area.size()}, m_tile).size())
{
    for (const tiled::Sprite& sprite : scene.sprites()) {
        Footprint footprint{sprite.pixels.rect(), sprite.cover == Cover::Solid && sprite.mode == BlendMode::Normal};
        for (const tiled::SpriteFrame& frame : scene.framesOf(m_footprints.size())) {
            const tiled::Sprite& shown = scene.sprites()[frame.sprite];
            const QRect rect = shown.pixels.rect().translated(shown.offset - sprite.offset);
            footprint = {footprint.rect | rect,
                         footprint.isSolid && shown.cover == Cover::Solid && rect == footprint.rect};
        }
        m_footprints.push_back(footprint);
    }

    m_stacks.add(Numbering::pair(empty, UINT32_MAX));
    for (const std::size_t layer : layers)
        addLayer(layer, area);
}

void Stacks::addLayer(std::size_t layer, const QRect& area)
{
    if (const std::optional<QPoint> place = m_scene->placeOnGrid(layer, area.topLeft())) {
        foldLayer(m_cells, m_scene->map().layers[layer], *place, [&](Number below, tiled::Gid gid) {
            const std::size_t sprite = m_scene->spriteOf(layer, gid);
            return pushed(below, sprite, m_scene->sprites()[sprite].offset);
        });
        return;
    }
    m_scene->forEachStamp(layer, area, {}, [&](std::size_t sprite, QPoint corner) {
        const QPoint at = corner - area.topLeft();
        forEachCell(cellsUnder(m_footprints[sprite].rect.translated(at), m_tile) & m_cells.rect(), [&](Cell cell) {
            Number& stack = m_cells.writable(cell);
            stack = pushed(stack, sprite, at - pixelOf(cell, m_tile));
        });
    });
}

Stacks::Number Stacks::pushed(Number below, std::size_t sprite, QPoint at)
{
    const Number offset = m_offsets.add(Numbering::pair(at.x(), at.y()));
    const Number piece = m_pieces.add(Numbering::pair(static_cast<Number>(sprite), offset));
    const Footprint& footprint = m_footprints[sprite];
    const bool hidesTheRest = footprint.isSolid && at.x() <= 0 && at.y() <= 0 &&
                              at.x() + footprint.rect.width() >= m_tile.width() &&
                              at.y() + footprint.rect.height() >= m_tile.height();
    const Number stack = m_stacks.add(Numbering::pair(hidesTheRest ? empty : below, piece));
    if (m_isSolid.size() == m_stacks.size())
        return stack;
    m_isSolid.push_back(hidesTheRest || isSolid(below) ? 1 : 0);
    if (m_mustFit && m_stacks.size() > hopelessStacks)
        failAsHopeless(text("over {} different overlaps of tiles", grouped(hopelessStacks)));
    return stack;
}

std::pair<std::size_t, QPoint> Stacks::topOf(Number stack, const Moment& moment) const
{
    const Numbering::Key piece = m_pieces.keys()[Numbering::low(m_stacks.keys()[stack])];
    const Numbering::Key offset = m_offsets.keys()[Numbering::low(piece)];
    const std::size_t sprite = Numbering::high(piece);
    const QPoint at(static_cast<int>(Numbering::high(offset)), static_cast<int>(Numbering::low(offset)));
    const std::span<const tiled::SpriteFrame> frames = m_scene->framesOf(sprite);
    const auto frame = frames.empty() ? moment.end() : moment.find(timingOf(frames));
    if (frame == moment.end())
        return {sprite, at};
    const std::size_t shown = frames[frame->second].sprite;
    return {shown, at + m_scene->sprites()[shown].offset - m_scene->sprites()[sprite].offset};
}

void Stacks::addTimings(Number stack, std::set<Timing>& timings) const
{
    for (; stack != empty; stack = Numbering::high(m_stacks.keys()[stack]))
        if (const std::span<const tiled::SpriteFrame> frames = m_scene->framesOf(topOf(stack, {}).first);
            frames.size() > 1)
            timings.insert(timingOf(frames));
}

} // namespace tile13
