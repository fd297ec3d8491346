#pragma once

#include "t13.h"

namespace player {

/// Draws what is not part of the level, in the lightest and the darkest colour that its palette has.
class Overlays {
public:
    Overlays(const T13Level& level, const T13Surface& frame);

    /// Stands in for a player that has no sprite.
    void drawProbe(const T13View& view, const T13Box& box) const;

    /// A wall gets an outline, a platform its top edge, and any other block a dot.
    void drawBlocks(const T13View& view) const;

    /// Its last two digits, at the top left.
    void drawNumber(unsigned number) const;

private:
    void drawBlock(unsigned block, int x, int y) const;

    const T13Level& m_level;
    const T13Surface& m_frame;
    unsigned m_light = 0;
    unsigned m_dark = 0;
};

} // namespace player
