#pragma once

#include "core/view/snapshot.h"

namespace tile13::preview {

enum class WalkMode : std::uint8_t { Off, TopDown, Platform };

/// A player-sized box that blocks and the map's edges stop. Speeds go by the tile size and VGA's 70 frames a second.
class Walker {
public:
    /// Starts on the object called "player" if that is on the screen, else in the nearest free place to its centre.
    Walker(const view::Snapshot& snapshot, WalkMode mode, const QRect& screen);

    /// One frame. `direction` is -1, 0 or 1 on each axis; on platforms, up jumps.
    void step(const view::Snapshot& snapshot, QPoint direction);

    [[nodiscard]] QRect box() const { return m_box; }

private:
    [[nodiscard]] bool isFree(const view::Snapshot& snapshot, const QRect& box) const;
    [[nodiscard]] bool canMove(const view::Snapshot& snapshot, QPoint step) const;

    /// Moves by the whole pixels that `distance` completes. False where something is in the way.
    bool move(const view::Snapshot& snapshot, QPoint axis, double distance, double& remainder);

    WalkMode m_mode;
    QRect m_box;
    QPointF m_remainder;
    double m_fallSpeed = 0;
};

} // namespace tile13::preview
