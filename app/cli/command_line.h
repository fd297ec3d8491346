#pragma once

#include "app/cli/commands.h"

namespace tile13::cli {

/// Understands the program's arguments, without its name, and runs the command that they give.
[[nodiscard]] Exit run(QStringList words);

} // namespace tile13::cli
