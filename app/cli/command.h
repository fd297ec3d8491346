#pragma once

#include "app/cli/flags.h"

#include <memory>

namespace tile13::cli {

enum class Exit : std::uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

/// One of the program's commands, whose members hold what its flags said.
class Command {
public:
    Command() = default;
    virtual ~Command() = default;
    Q_DISABLE_COPY_MOVE(Command)

    virtual void describe(Flags flags) = 0;

    /// A failure is reported for it.
    virtual Exit run() = 0;
};

[[nodiscard]] std::unique_ptr<Command> viewCommand();
[[nodiscard]] std::unique_ptr<Command> runCommand();
[[nodiscard]] std::unique_ptr<Command> exportCommand();
[[nodiscard]] std::unique_ptr<Command> checkCommand();
[[nodiscard]] std::unique_ptr<Command> renderCommand();
[[nodiscard]] std::unique_ptr<Command> dumpCommand();
[[nodiscard]] std::unique_ptr<Command> ripCommand();
[[nodiscard]] std::unique_ptr<Command> installCommand();

} // namespace tile13::cli
