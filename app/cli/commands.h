#pragma once

#include "app/cli/flags.h"

namespace tile13::cli {

enum class Exit : std::uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

// Each declares its flags, parses them and does its work. A failure is reported for it.
Exit viewCommand(Flags& flags);
Exit runCommand(Flags& flags);
Exit exportCommand(Flags& flags);
Exit checkCommand(Flags& flags);
Exit renderCommand(Flags& flags);
Exit dumpCommand(Flags& flags);
Exit ripCommand(Flags& flags);
Exit installCommand(Flags& flags);

} // namespace tile13::cli
