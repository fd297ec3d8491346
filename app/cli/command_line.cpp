#include "app/cli/command_line.h"

#include "app/cli/console.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace tile13::cli {
namespace {

struct CommandEntry {
    const char* name;
    const char* help;
    Exit (*run)(Flags&);
};

constexpr std::array<CommandEntry, 8> commands{{
    {"view", "Show a map in the window; so does `tile13 MAP`", viewCommand},
    {"run", "Play a map in DOSBox", runCommand},
    {"export", "Write maps as files that a DOS game loads", exportCommand},
    {"check", "Say whether maps will work, and what they cost", checkCommand},
    {"render", "Draw a map into a PNG or PCX", renderCommand},
    {"dump", "Print a map's layers, tiles or objects", dumpCommand},
    {"rip", "Cut pictures into a tileset and levels", ripCommand},
    {"install-extension", "Add tile13's preview and export to Tiled", installCommand},
}};

} // namespace

Exit run(QStringList words)
{
    // A mistyped command should not open a window.
    if (!words.isEmpty() && !firstWith(commands, words.first(), &CommandEntry::name) &&
        !words.first().startsWith('-')) {
        if (!words.first().contains('.') && !QFileInfo::exists(words.first())) {
            tell(text("tile13: there is no command \"{}\"; see tile13 --help", words.first()));
            return Exit::BadUsage;
        }
        words.prepend("view");
    }

    CLI::App app("Shows Tiled maps as a DOS game will draw them in 320x200, and exports them for it.", "tile13");
    app.set_version_flag("--version", "tile13 " TILE13_VERSION);
    app.require_subcommand(1);
    app.footer("Exit status: 0 done, 1 an input has errors, 2 wrong usage.");
    app.get_formatter()->column_width(34);
    for (const CommandEntry& entry : commands)
        app.add_subcommand(entry.name, entry.help);
    std::vector<std::string> reversed(words.size());
    std::ranges::transform(words, reversed.rbegin(), &QString::toStdString);
    try {
        if (const CommandEntry* command = firstWith(commands, words.value(0), &CommandEntry::name)) {
            Flags flags(*app.get_subcommand(command->name), [&] { app.parse(reversed); });
            const Result<Exit> exit = attempt({}, [&] { return command->run(flags); });
            return exit ? *exit : report({exit.error()});
        }
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return static_cast<Exit>(app.exit(error));
        tell(text("{}\nRun with --help for more information.", error.what()));
    }
    return Exit::BadUsage;
}

} // namespace tile13::cli
