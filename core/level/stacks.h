#pragma once

#include "core/tiled/scene.h"

#include <QVarLengthArray>

#include <algorithm>
#include <map>
#include <set>

namespace tile13 {

/// How long each frame of an animation lasts. Animations of one timing keep step.
using Timing = std::vector<int>;

/// The frame that is shown of each timing. One that is not here shows its first.
using Moment = std::map<Timing, std::size_t>;

/// What is drawn in each cell of an area, as the number of a stack of sprites. Most cells repeat a stack, which then
/// has to be composited only once. A stack is a shorter stack and one sprite more, so they form a tree.
class Stacks {
public:
    using Number = Numbering::Number;
    static constexpr Number empty = 0;

    /// `area` is in map pixels, and its top left is that of the first cell.
    Stacks(const tiled::Scene& scene, std::span<const std::size_t> layers, const QRect& area, bool mustFit);

    [[nodiscard]] std::size_t size() const { return m_stacks.size(); }

    [[nodiscard]] const SparseRaster<Number>& cells() const { return m_cells; }

    /// Whether it is known to leave no pixel of its cell uncovered.
    [[nodiscard]] bool isSolid(Number stack) const { return m_isSolid[stack] != 0; }

    void addTimings(Number stack, std::set<Timing>& timings) const;

    /// Calls `draw(sprite, at)` from the bottom up.
    template <typename Draw>
    void forEachSprite(Number stack, const Moment& moment, Draw draw) const
    {
        QVarLengthArray<Number> chain;
        for (; stack != empty; stack = Numbering::high(m_stacks.keys()[stack]))
            chain.push_back(stack);
        std::ranges::reverse(chain);
        for (const Number link : chain) {
            const auto [sprite, at] = topOf(link, moment);
            draw(m_scene->sprites()[sprite], at);
        }
    }

private:
    /// What a sprite covers in any of its frames, from its own top left.
    struct Footprint {
        QRect rect;
        bool isSolid = false;
    };

    [[nodiscard]] std::pair<std::size_t, QPoint> topOf(Number stack, const Moment& moment) const;
    void addLayer(std::size_t layer, const QRect& area);
    Number pushed(Number below, std::size_t sprite, QPoint at);

    const tiled::Scene* m_scene;
    QSize m_tile;
    bool m_mustFit;
    SparseRaster<Number> m_cells;
    std::vector<Footprint> m_footprints;
    std::vector<std::uint8_t> m_isSolid{0};
    Numbering m_stacks; ///< Of the stack below, and a piece.
    Numbering m_pieces; ///< Of a sprite and an offset.
    Numbering m_offsets;
};

} // namespace tile13
