#pragma once

#include "core/level/bake.h"
#include "core/targets/tmx/compile.h"

namespace tile13::tmx {

/// A level merged by the engine's rule, with its own GIDs. `baked` has the flat planes. The problem is the reason why
/// they cannot be kept, and unless the settings insist on them, a changed picture is such a reason.
[[nodiscard]] Result<Layout> keep(const Level& level, const Baked& baked);

} // namespace tile13::tmx
