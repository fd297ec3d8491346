#include "core/level/tile_maker.h"

namespace tile13 {

TileMaker::TileMaker(TileBank& bank, std::span<const Source> planes, const Palette& palette)
    : m_bank(bank), m_palette(palette)
{
    for (const Source& plane : planes)
        m_planes.push_back({plane,
                            {bank.pictureOf(blankTile).size(), !palette.empty()},
                            std::vector<std::optional<Made>>(plane.stacks->size())});
}

TileMaker::Tiles TileMaker::tilesOf(std::span<const Stacks::Number> stacks)
{
    Tiles tiles;
    bool hasArtBelow = false;
    for (std::size_t plane = 0; plane < stacks.size(); ++plane) {
        const Made& made = alone(plane, stacks[plane]);
        if (made.needsWhatIsBelow && hasArtBelow)
            return make(m_planes, stacks);
        hasArtBelow = hasArtBelow || stacks[plane] != Stacks::empty;
        tiles.push_back(made.tile);
    }
    return tiles;
}

const TileMaker::Made& TileMaker::alone(std::size_t plane, Stacks::Number stack)
{
    std::optional<Made>& made = m_planes[plane].alone[stack];
    if (!made) {
        m_lookedBelow = false;
        const TileNumber tile = make(std::span(m_planes).subspan(plane, 1), {&stack, 1}).front();
        made = Made{m_lookedBelow, tile};
    }
    return *made;
}

TileMaker::Tiles TileMaker::make(std::span<Working> planes, std::span<const Stacks::Number> stacks)
{
    constexpr std::size_t mostCombinations = 16'384;
    std::set<Timing> timings;
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
        planes[plane].source.stacks->addTimings(stacks[plane], timings);
    std::size_t combinations = 1;
    for (const Timing& timing : timings) {
        combinations *= timing.size();
        if (combinations > mostCombinations)
            fail(ProblemKind::PastLimit,
                 text("the animations that share one cell have more than {} combinations of frames",
                      grouped(mostCombinations)),
                 "give them the same frame times, or layers with the property \"separate\"");
    }
    Moment moment;
    return makeFrames(planes, stacks, std::vector(timings.begin(), timings.end()), moment);
}

/// Each frame of the first open timing is an animation over the rest, which keeps unrelated periods exact.
TileMaker::Tiles TileMaker::makeFrames(std::span<Working> planes, std::span<const Stacks::Number> stacks,
                                       std::span<const Timing> open, Moment& moment)
{
    Tiles tiles;
    if (open.empty()) {
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            composite(planes.first(plane + 1), stacks[plane], moment);
        for (const Working& working : planes)
            tiles.push_back(m_bank.still(toInk(working.canvas.pixels, working.canvas.indices, m_palette)));
        return tiles;
    }

    std::vector<std::vector<TileFrame>> frames(planes.size());
    for (std::size_t frame = 0; frame < open.front().size(); ++frame) {
        moment[open.front()] = frame;
        for (auto plane = frames.begin(); const TileNumber tile : makeFrames(planes, stacks, open.subspan(1), moment))
            plane++->push_back({open.front()[frame], tile});
    }
    for (const std::vector<TileFrame>& own : frames)
        tiles.push_back(m_bank.animated(own));
    return tiles;
}

/// Draws the top plane's stack, over planes that are drawn already.
void TileMaker::composite(std::span<Working> planes, Stacks::Number stack, const Moment& moment)
{
    Working& top = planes.back();
    top.canvas.clear();
    top.source.stacks->forEachSprite(stack, moment, [&](const tiled::Sprite& sprite, QPoint at) {
        if (sprite.mode == BlendMode::Normal) {
            top.canvas.draw(sprite, at);
        } else {
            m_lookedBelow = true;
            drawInMode(planes, sprite, at);
        }
    });
    if (&top != &m_planes.front() && coverOf(top.canvas.pixels) == Cover::Translucent) {
        m_lookedBelow = true;
        blendDown(planes);
    }
}

/// A blend mode changes the pixel that shows, in whichever plane that is, so that it stays on its side of the sprites.
void TileMaker::drawInMode(std::span<Working> planes, const tiled::Sprite& sprite, QPoint at)
{
    forEachCell(sprite.pixels.rect().translated(at) & planes.back().canvas.pixels.rect(), [&](Cell pixel) {
        Rgba shown;
        Rgba* owner = &planes.back().canvas.pixels[pixel];
        for (Working& plane : planes) {
            Rgba& own = plane.canvas.pixels[pixel];
            shown = over(own, shown);
            owner = own.a > 0 && !planes.back().source.isSeparate ? &own : owner;
        }
        if (const Rgba upper = sprite.pixels[Cell::at(pixel.point() - at)]; upper.a > 0)
            *owner = blended(upper, shown, sprite.mode, sprite.opacity);
    });
}

/// DOS cannot blend, so a translucent pixel of the top plane goes into those under it. A separate plane's tiles may be
/// taken away, and so it takes in what is under it instead.
void TileMaker::blendDown(std::span<Working> planes)
{
    const std::span<Rgba> top = planes.back().canvas.pixels.values();
    for (std::size_t i = 0; i < top.size(); ++i) {
        const Rgba pixel = top[i];
        for (auto plane = planes.rbegin() + 1; plane != planes.rend() && isTranslucent(pixel); ++plane) {
            Rgba& lower = plane->canvas.pixels.values()[i];
            if (planes.back().source.isSeparate) {
                top[i] = over(top[i], lower);
            } else if (lower.a > 0) {
                lower = over(pixel, lower);
                top[i] = {};
                if (!plane->source.isSeparate)
                    break;
            }
        }
    }
}

} // namespace tile13
