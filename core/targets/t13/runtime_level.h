#pragma once

#include "core/targets/target.h"

namespace tile13::t13 {

/// Has the DOS runtime load the very bytes that export would write.
[[nodiscard]] std::unique_ptr<DosLevel> loadCompiled(const Compiled& compiled, const Settings& settings);

} // namespace tile13::t13
