#include "core/targets/tmx/still_picture.h"

#include "core/level/canvas.h"

namespace tile13::tmx {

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
    Places animated;
    const std::vector<std::size_t> drawn = level.shown({Role::Front, Role::Back});
    for (const std::size_t index : drawn) {
        const tiled::Layer& layer = level.map->layers[index];
        if (layer.style.parallax != QPointF(1, 1))
            problems.push_back(level.warning(
                ProblemKind::Parallax, &layer,
                text("layer \"{}\" has parallax, which the engine lacks; it is baked at rest", layer.name),
                "--target t13 keeps it; an image layer with parallax 0,0 becomes the backdrop"));
        if (scene.hasAnimation(index) && !level.settings.tileData)
            layer.forEachTile(level.map->bounds, [&](Cell cell, tiled::Gid gid) {
                if (const tiled::Tile* tile = level.map->detailsOf(gid); tile && !tile->animation.empty())
                    animated.add(cell);
            });
    }
    for (const std::size_t index : level.shown({Role::Backdrop}))
        if (const tiled::Layer& layer = level.map->layers[index]; !drawn.empty() && index > drawn.front())
            problems.push_back(level.warning(
                ProblemKind::BackdropOrder, &layer,
                text("layer \"{}\" has parallax 0,0, so it becomes the backdrop and goes behind the layers below it",
                     layer.name),
                "hide it, and let the game draw it over the map"));
    if (animated)
        problems.push_back(level.warning(ProblemKind::Animation, nullptr,
                                         "the engine does not animate, and shows the first frame of " +
                                             counted(animated.count, "animated tile"),
                                         "--target t13 animates; --tile-data hands the frames to the game", animated));
    for (Problem& problem : problems)
        problem.remedies = {{"target", "t13"}};
    return problems;
}

} // namespace tile13::tmx
