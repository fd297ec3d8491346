#pragma once

#include "core/runtime/t13.h"
#include "core/view/snapshot.h"

namespace tile13::preview {

enum class WalkMode : std::uint8_t { Off, TopDown, Platform };

/// The DOS player's own probe, on the blocks of any view.
class Walker {
public:
    /// Starts at `arrival`, or on the level's player, or else in the nearest free place to the screen's centre.
    Walker(const view::Snapshot& snapshot, WalkMode mode, const QRect& screen, std::optional<QRect> arrival = {});

    /// One frame. `direction` is -1, 0 or 1 on each axis; on platforms, up jumps.
    void step(const view::Snapshot& snapshot, QPoint direction);

    /// In map pixels.
    [[nodiscard]] QRect box() const
    {
        return QRect(m_walker.box.x, m_walker.box.y, m_walker.box.width, m_walker.box.height).translated(m_origin);
    }

private:
    WalkMode m_mode;
    QPoint m_origin; ///< The map pixel that the runtime counts from.
    T13Walker m_walker{};
};

} // namespace tile13::preview
