#include "core/level/bake.h"

#include "core/base/game.h"
#include "core/base/parallel.h"
#include "core/base/vectorised.h"
#include "core/image/palette.h"
#include "core/level/stacks.h"

#include <set>

namespace tile13 {
namespace {

/// The palette that all the scene's pictures share, or an empty one.
Palette sharedPalette(const tiled::Scene& scene)
{
    std::set<const tiled::ImageFile*> seen;
    Palette shared;
    for (const tiled::Sprite& sprite : scene.sprites()) {
        if (!seen.insert(sprite.picture).second)
            continue;
        const Image& image = sprite.picture->image();
        std::optional<Palette> common = commonPalette(shared, toPalette(image.table));
        if (!image.isIndexed() || !common)
            return {};
        shared = *std::move(common);
    }
    return shared;
}

/// Turns stacks into tiles, compositing each only once.
class TileMaker {
public:
    TileMaker(Baked& baked, const Stacks& front, const Stacks& back, QSize tile)
        : m_baked(baked), m_stacks{&front, &back}, m_canvases{{tile, !baked.startPalette.empty()},
                                                              {tile, !baked.startPalette.empty()}},
          m_made{std::vector<Made>(front.size()), std::vector<Made>(back.size())}
    {
        m_baked.tiles.add(InkImage(tile));
    }

    Halves<TileNumber> tilesOf(Halves<Stacks::Number> stacks)
    {
        const Made& front = alone(Half::Front, stacks.front);
        if (!front.translucent || stacks.back == Stacks::empty)
            return {front.tile, alone(Half::Back, stacks.back).tile};

        // The engine cannot blend, so a translucent pixel of Front goes into Back, where there is one under it.
        m_stacks.front->composite(stacks.front, m_canvases.front);
        m_stacks.back->composite(stacks.back, m_canvases.back);
        const std::span<Rgba> upper = m_canvases.front.pixels.values();
        const std::span<Rgba> lower = m_canvases.back.pixels.values();
        for (std::size_t i = 0; i < upper.size(); ++i)
            if (isTranslucent(upper[i]) && lower[i].a > 0)
                lower[i] = over(std::exchange(upper[i], {}), lower[i]);
        return {add(m_canvases.front), add(m_canvases.back)};
    }

private:
    struct Made {
        bool done = false;
        bool translucent = false;
        TileNumber tile = blankTile;
    };

    TileNumber add(const Canvas& canvas)
    {
        return m_baked.tiles.add(toInk(canvas.pixels, canvas.indices, m_baked.startPalette));
    }

    const Made& alone(Half half, Stacks::Number stack)
    {
        Made& made = m_made[half][stack];
        if (!made.done) {
            Canvas& canvas = m_canvases[half];
            m_stacks[half]->composite(stack, canvas);
            made = {true, half == Half::Front && coverOf(canvas.pixels) == Cover::Translucent, add(canvas)};
        }
        return made;
    }

    Baked& m_baked;
    Halves<const Stacks*> m_stacks;
    Halves<Canvas> m_canvases;
    Halves<std::vector<Made>> m_made;
};

/// Two tiles that share a cell, and in how many cells they do.
struct Pairing {
    Halves<TileNumber> tiles;
    std::uint32_t cells = 0;
};

/// Replaces the stacks in `baked.cells` with tiles.
std::vector<Pairing> makeTiles(Baked& baked, TileMaker maker)
{
    Numbering stackPairs;
    std::vector<Pairing> pairings;
    const std::span<TileNumber> fronts = baked.cells.front.values();
    const std::span<TileNumber> backs = baked.cells.back.values();
    for (std::size_t i = 0; i < fronts.size(); ++i) {
        const Numbering::Number number = stackPairs.add(Numbering::pair(fronts[i], backs[i]));
        if (number == pairings.size())
            pairings.push_back({maker.tilesOf({fronts[i], backs[i]})});
        Pairing& pairing = pairings[number];
        ++pairing.cells;
        fronts[i] = pairing.tiles.front;
        backs[i] = pairing.tiles.back;
    }
    return pairings;
}

TILE13_VECTORISED void addCover(std::span<std::uint32_t> covered, const InkImage& front, std::uint32_t cells)
{
    std::ranges::transform(covered, front.values(), covered.begin(),
                           [cells](std::uint32_t sum, Ink ink) { return sum + (ink ? cells : 0); });
}

/// Counts each ink's pixels, and returns the share of Back's that Front hides.
double takeCensus(Baked& baked, std::vector<Pairing> pairings)
{
    std::vector<std::uint32_t> inFront(baked.tiles.size());
    for (const Pairing& pairing : pairings)
        inFront[pairing.tiles.front] += pairing.cells;
    for (TileNumber tile = blankTile + 1; tile < inFront.size(); ++tile)
        if (inFront[tile] > 0)
            baked.census.add(baked.tiles[tile], {.shown = inFront[tile]});

    std::erase_if(pairings, [](const Pairing& pairing) { return pairing.tiles.back == blankTile; });
    std::ranges::sort(pairings, {}, [](const Pairing& pairing) { return pairing.tiles.back; });
    std::vector<std::uint32_t> covered(baked.tiles[blankTile].values().size());
    std::uint64_t drawnPixels = 0;
    std::uint64_t coveredPixels = 0;
    for (auto pairing = pairings.begin(); pairing != pairings.end();) {
        const TileNumber back = pairing->tiles.back;
        std::uint32_t cells = 0;
        std::ranges::fill(covered, 0);
        for (; pairing != pairings.end() && pairing->tiles.back == back; ++pairing) {
            cells += pairing->cells;
            if (pairing->tiles.front == blankTile)
                continue;
            addCover(covered, baked.tiles[pairing->tiles.front], pairing->cells);
        }
        const std::span<const Ink> inks = baked.tiles[back].values();
        for (std::size_t i = 0; i < inks.size(); ++i) {
            if (!inks[i])
                continue;
            baked.census.add(inks[i], {cells - covered[i], covered[i] * coveredPixel.other});
            drawnPixels += cells;
            coveredPixels += covered[i];
        }
    }
    return drawnPixels > 0 ? static_cast<double>(coveredPixels) / static_cast<double>(drawnPixels) : 0;
}

InkImage bakeBackdrop(const Level& level, const tiled::Scene& scene, const Palette& palette)
{
    std::vector<std::size_t> layers = level.shown({Role::Backdrop});
    std::erase_if(layers, [&](std::size_t layer) { return !level.map->layers[layer].picture; });
    if (layers.empty())
        return {};
    Canvas canvas(screenSize, true);
    const QRect screen = canvas.pixels.rect();
    for (const std::size_t layer : layers)
        scene.forEachStamp(layer, screen, {screen},
                           [&](std::size_t sprite, QPoint at) { canvas.draw(scene.sprites()[sprite], at); });
    return toInk(canvas.pixels, canvas.indices, palette);
}

Problems motionWarnings(const Level& level, const tiled::Scene& scene)
{
    Problems problems;
    Problem animated =
        level.warning(ProblemKind::Animation, nullptr, {}, "the game can change GIDs or cycle palette entries itself");
    const std::vector<std::size_t> drawn = level.shown({Role::Front, Role::Back});
    for (const std::size_t index : drawn) {
        const tiled::Layer& layer = level.map->layers[index];
        if (layer.style.parallax != QPointF(1, 1))
            problems.push_back(level.warning(
                ProblemKind::Parallax, &layer,
                text("layer \"{}\" has parallax, which the engine lacks; it is baked at rest", layer.name),
                "an image layer with parallax 0,0 becomes the backdrop"));
        if (scene.hasAnimation(index))
            layer.forEachTile(level.map->bounds, [&](Cell cell, tiled::Gid gid) {
                if (const tiled::Tile* tile = level.map->detailsOf(gid); tile && !tile->animation.empty())
                    animated.cells.add(cell);
            });
    }
    for (const std::size_t index : level.shown({Role::Backdrop}))
        if (const tiled::Layer& layer = level.map->layers[index]; !drawn.empty() && index > drawn.front())
            problems.push_back(level.warning(
                ProblemKind::BackdropOrder, &layer,
                text("layer \"{}\" has parallax 0,0, so it becomes the backdrop and goes behind the layers below it",
                     layer.name),
                "hide it, and let the game draw it over the map"));
    if (animated.cells) {
        animated.message = text("the engine does not animate, and shows the first frame of {}",
                                counted(animated.cells.count, "animated tile"));
        problems.push_back(animated);
    }
    return problems;
}

} // namespace

Baked bake(const Level& level)
{
    const tiled::Scene scene(level.map, level.shown({Role::Front, Role::Back, Role::Backdrop}));
    Baked baked{.startPalette = level.fixedPalette ? *level.fixedPalette : sharedPalette(scene),
                .problems = motionWarnings(level, scene)};

    Halves<std::unique_ptr<Stacks>> stacks;
    parallelFor(drawingOrder.size(), [&](std::size_t i) {
        const Half half = drawingOrder[i];
        stacks[half] = std::make_unique<Stacks>(scene, level.shown({roleOf(half)}));
        baked.cells[half] = stacks[half]->takeCells();
    });
    const double hidden =
        takeCensus(baked, makeTiles(baked, {baked, *stacks.front, *stacks.back, level.map->tileSize}));
    if (hidden > 0.5)
        baked.problems.push_back(frontHidesBack(level, hidden));

    baked.backdrop = bakeBackdrop(level, scene, baked.startPalette);
    baked.census.add(baked.backdrop, spritePixel);
    return baked;
}

} // namespace tile13
