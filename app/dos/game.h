#pragma once

#include "options.h"
#include "pc.h"

namespace player {

/// VGA shows 70 frames a second.
inline constexpr int frameMilliseconds = 14;

/// Plays until Esc, or until a door leads to a level that cannot be loaded. Doors change `level` and `options.path`.
[[nodiscard]] T13Error play(T13Level& level, const T13Surface& frame, Options& options, pc::Clock& clock);

} // namespace player
