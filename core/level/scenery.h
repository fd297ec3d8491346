#pragma once

#include "core/level/planes.h"
#include "core/level/stacks.h"

namespace tile13 {

/// A level's visible art. Each part is made when it is first asked for, since several stages need the same.
class Scenery {
public:
    /// If the level `mustFit` one file, work on it stops as soon as that is hopeless.
    Scenery(const Level& level, bool mustFit)
        : m_map(level.map), m_layers(level.shown({Role::Front, Role::Back, Role::Backdrop})),
          m_isAnimated(level.settings.hasTileData()), m_mustFit(mustFit)
    {
    }

    [[nodiscard]] bool mustFit() const { return m_mustFit; }
    [[nodiscard]] const tiled::Scene& scene();
    [[nodiscard]] std::vector<const Stacks*> stacksOf(std::span<const Plane> planes);

private:
    struct Made {
        std::vector<std::size_t> layers;
        QRect area;
        std::unique_ptr<const Stacks> stacks;
    };

    std::shared_ptr<const tiled::Map> m_map;
    std::vector<std::size_t> m_layers;
    bool m_isAnimated;
    bool m_mustFit;
    std::unique_ptr<const tiled::Scene> m_scene;
    std::vector<Made> m_made;
};

} // namespace tile13
