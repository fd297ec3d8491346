#include "core/level/scenery.h"

#include "core/base/parallel.h"

namespace tile13 {

const tiled::Scene& Scenery::scene()
{
    if (!m_scene)
        m_scene = std::make_unique<const tiled::Scene>(m_map, m_layers, m_isAnimated);
    return *m_scene;
}

std::vector<const Stacks*> Scenery::stacksOf(std::span<const Plane> planes)
{
    const auto madeFor = [this](const Plane& plane) {
        return std::ranges::find_if(
            m_made, [&](const Made& made) { return made.layers == plane.layers && made.area == plane.area; });
    };
    const tiled::Scene& art = scene();
    const std::size_t known = m_made.size();
    for (const Plane& plane : planes) {
        if (areaOf(plane.area.size()) / areaOf(m_map->tileSize) > tiled::maxMapCells)
            fail(ProblemKind::PastLimit, text("layer \"{}\" and those that move with it span more than {} cells",
                                              plane.name, grouped(tiled::maxMapCells)));
        if (madeFor(plane) == m_made.end())
            m_made.push_back({plane.layers, plane.area});
    }
    parallelFor(m_made.size() - known, [&](std::size_t i) {
        Made& made = m_made[known + i];
        made.stacks = std::make_unique<const Stacks>(art, made.layers, made.area, m_mustFit);
    });
    return mapped(planes, [&](const Plane& plane) { return madeFor(plane)->stacks.get(); });
}

} // namespace tile13
