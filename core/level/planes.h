#pragma once

#include "core/level/level.h"
#include "core/tiled/scene.h"

namespace tile13 {

/// Layers that are baked into one grid of tiles.
struct Plane {
    QString name;
    Half half = Half::Back;
    std::vector<std::size_t> layers;
    QRect area; ///< What the grid covers at rest, in map pixels.
    bool isSeparate = false;
    QPointF parallax{1, 1};
    QPoint shift;     ///< What puts a backdrop where it shows, beyond the parallax formula.
    QSize wrap{0, 0}; ///< The period in pixels, or 0.

    /// Whether its cells always lie on those of `other`.
    [[nodiscard]] bool movesWith(const Plane& other) const
    {
        return area == other.area && parallax == other.parallax && shift == other.shift && wrap == other.wrap;
    }
};

/// Back and Front, at rest and without the backdrop.
[[nodiscard]] std::vector<Plane> flatPlanesOf(const Level& level);

[[nodiscard]] constexpr std::size_t planeOf(Half half)
{
    return half == Half::Back ? 0 : 1;
}

/// As few planes, in drawing order, as keep parallax, wrapping and `separate` layers.
[[nodiscard]] std::vector<Plane> movingPlanesOf(const Level& level, const tiled::Scene& scene);

/// A warning for art that an offset pushes outside its plane.
[[nodiscard]] Problems artOutside(const Level& level, const tiled::Scene& scene, std::span<const Plane> planes);

} // namespace tile13
