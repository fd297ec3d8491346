#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "core/base/parallel.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace tile13::cli {
namespace {

using exporter::SettingKey;

QStringList toList(const std::vector<std::string>& words)
{
    QStringList list;
    for (const std::string& word : words)
        list << QString::fromStdString(word);
    return list;
}

/// Two whole numbers around `separator`, or nothing.
std::optional<QPoint> pairFrom(const QString& word, QChar separator)
{
    bool hasFirst = false;
    bool hasSecond = false;
    const QPoint pair(word.section(separator, 0, 0).toInt(&hasFirst), word.section(separator, 1).toInt(&hasSecond));
    return hasFirst && hasSecond ? std::optional(pair) : std::nullopt;
}

/// The flags of one command.
class Command {
public:
    Command(CLI::App& app, Arguments& arguments) : m_app(app), m_arguments(arguments) {}

    /// `accept` returns false for a word that is not of the form `placeholder`.
    CLI::Option* option(const std::string& names, const char* placeholder, const char* help,
                        const std::function<bool(const QString&)>& accept)
    {
        const auto callback = [=](const std::string& word) {
            if (!accept(QString::fromStdString(word)))
                throw CLI::ValidationError(names, fmt::format("expected {}, not \"{}\"", placeholder, word));
        };
        return m_app.add_option_function<std::string>(names, callback, help)
            ->type_name(placeholder)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }

    CLI::Option* flag(const char* name, bool& value, const char* help) { return m_app.add_flag(name, value, help); }

    void number(const char* names, int& value, int most, const char* help)
    {
        m_app.add_option(names, value, help)->check(CLI::Range(1, most).description(""))->type_name("N");
    }

    CLI::Option* path(const char* names, const char* placeholder, QString& value, const char* help)
    {
        return option(names, placeholder, help, [&value](const QString& word) { return !(value = word).isEmpty(); });
    }

    template <typename Table, typename Value>
    void choice(const char* name, const char* placeholder, const Table& table, Value& value, const char* help)
    {
        option(name, placeholder, help, [&table, &value](const QString& word) {
            const std::optional<Value> chosen = valueNamed(table, word);
            value = chosen.value_or(value);
            return chosen.has_value();
        });
    }

    CLI::Option* paths(const char* name, const char* help)
    {
        return m_app
            .add_option_function<std::vector<std::string>>(
                name, [&paths = m_arguments.paths](const std::vector<std::string>& words) { paths = toList(words); },
                help)
            ->type_name("");
    }

    CLI::Option* map()
    {
        return option("MAP", "", "A TMX or JSON map",
                      [&paths = m_arguments.paths](const QString& word) { return !(paths << word).isEmpty(); });
    }

    void view()
    {
        choice("--view", "export|as-is|tiled", view::viewNames, m_arguments.view,
               "The engine on our export (default), the engine on the file untouched, or Tiled's picture");
    }

    void json() { flag("--json", m_arguments.json, "Print the result as JSON"); }

    void writeMode()
    {
        flag("--dry-run", m_arguments.mode.dryRun, "Say what would be written, and write nothing");
        flag("--force", m_arguments.mode.force, "Overwrite files that tile13 did not write, though never an input");
    }

    void threads()
    {
        static constexpr int mostThreads = 1024;
        option("-j,--jobs", "N", "How many threads to use (default: one a core)", [](const QString& word) {
            const int count = word.toInt();
            setThreadLimit(std::clamp(count, 1, mostThreads));
            return count > 0;
        });
    }

    void settings(bool writes)
    {
        for (const SettingKey& key : exporter::settingKeys())
            if (writes || !key.onlyForWriting)
                setting(key)->group("Settings, which tile13.toml can hold too");
    }

private:
    CLI::Option* setting(const SettingKey& key)
    {
        const std::string name = std::string(key.name == std::string("output") ? "-o,--" : "--") + key.name;
        const auto set = [&flags = m_arguments.flags, &key](QStringList words) {
            if (key.kind == SettingKey::Kind::Path && !words.last().isEmpty())
                words = {absolutePath(words.last())};
            flags[key.name] = words;
            if (const Result<exporter::Settings> checked = exporter::settingsFrom(flags); !checked)
                throw CLI::ValidationError("--" + checked.error().message.toStdString());
        };
        if (key.kind == SettingKey::Kind::Switch)
            return m_app.add_flag_function(
                name + ",!--no-" + key.name, [set](std::int64_t count) { set({count > 0 ? "true" : "false"}); },
                key.help);
        if (key.kind == SettingKey::Kind::List)
            return m_app
                .add_option_function<std::vector<std::string>>(
                    name, [set](const std::vector<std::string>& words) { set(toList(words)); }, key.help)
                ->type_name(key.placeholder)
                ->allow_extra_args(false);
        return option(name, key.placeholder, key.help, [set](const QString& word) {
            set({word});
            return true;
        });
    }

    CLI::App& m_app;
    Arguments& m_arguments;
};

void describeView(Command command, Arguments& arguments)
{
    command.map();
    command.view();
    command.flag("--detach", arguments.detach, "Return at once, and leave the window open");
    command.settings(false);
}

void describeExport(Command command, Arguments& arguments)
{
    command.paths("MAP|DIR", "Maps, and folders to search for them")->required();
    command.writeMode();
    command.path("--as", "MAP", arguments.original, "The one map given is a copy of MAP, and takes its names");
    command.flag("--watch", arguments.watch, "Export again whenever an input changes");
    command.threads();
    command.json();
    command.settings(true);
}

void describeCheck(Command command, Arguments& arguments)
{
    command.paths("MAP|DIR", "Maps, and folders to search for them")->required();
    command.view();
    command.flag("--strict", arguments.strict, "Exit with 1 on warnings too");
    command.threads();
    command.json();
    command.settings(false);
}

void describeRender(Command command, Arguments& arguments)
{
    constexpr int largestScale = 64;
    view::RenderOptions& options = arguments.render;
    command.map()->required();
    command
        .option("-o,--output", "OUT.png|OUT.pcx", "The picture to write",
                [&arguments](const QString& word) {
                    arguments.output = word;
                    return word.endsWith(".png", Qt::CaseInsensitive) || word.endsWith(".pcx", Qt::CaseInsensitive);
                })
        ->required();
    command.view();
    CLI::Option* camera = command.option("--camera", "X,Y", "The screen's top left cell (default: the map's)",
                                         [&options](const QString& word) {
                                             const std::optional<QPoint> cell = pairFrom(word, ',');
                                             options.camera = Cell::at(cell.value_or(QPoint()));
                                             return cell.has_value();
                                         });
    command.flag("--full", options.full, "Draw the whole map, not one screen")->excludes(camera);
    command.option("--layers", "back,front", "Draw one half, or both", [&options](const QString& word) {
        QStringList names = word.toLower().remove(' ').split(',');
        options.halves = {names.removeAll("front") > 0, names.removeAll("back") > 0};
        return names.isEmpty();
    });
    command.flag("--blocks", options.blocks, "Mark each block with its type");
    command.flag("--gids", options.gids, "Write each tile's GID on it, Front's above Back's");
    command.number("--scale", options.scale, largestScale, "Enlarge N times");
    command.flag("--aspect", options.aspect, "Stretch to 4:3, as a monitor does");
    command.settings(false);
}

void describeDump(Command command, Arguments& arguments)
{
    static constexpr std::array<Named<DumpFormat>, 3> formats{
        {{"json", DumpFormat::Json}, {"tiles", DumpFormat::Tiles}, {"objects", DumpFormat::Objects}}};
    command.map()->required();
    command.view();
    command.choice("--format", "json|tiles|objects", formats, arguments.format,
                   "The merged layers as JSON (default), or the map's tiles or objects as CSV");
    command.settings(false);
}

void describeRip(Command command, Arguments& arguments)
{
    rip::Request& request = arguments.rip;
    rip::Options& options = request.options;
    command.paths("PICTURE", "PCX, PNG or BMP pictures, which all go into one tileset")->required();
    command.path("-o,--output", "DIR", arguments.output, "The folder to write to")->required();
    command.option("--tile", "WxH", "The size of a tile, up to 1024 a side (default: 16x16)",
                   [&request](const QString& word) {
                       const QPoint size = pairFrom(word.toLower(), 'x').value_or(QPoint(word.toInt(), word.toInt()));
                       request.options.tileSize = {size.x(), size.y()};
                       request.tileSizeIsGiven = true;
                       return std::min(size.x(), size.y()) > 0 && std::max(size.x(), size.y()) <= rip::longestTileSide;
                   });
    command.option("--offset", "X,Y|auto", "Where the grid starts in each picture (default: 0,0)",
                   [&options](const QString& word) {
                       options.offset = pairFrom(word, ',');
                       return options.offset || word == u"auto";
                   });
    command.number("--max-tiles", options.maxTiles, rip::mostTiles, "The most tiles to allow (default: 240, one page)");
    command.flag("--transparent-zero", options.zeroIsTransparent, "Index 0 of an indexed picture is transparent");
    command.flag("--mirrors", options.matchesMirrors,
                 "Match mirrored tiles, which the engine cannot draw without export");
    command.flag("--near-duplicates", request.listsNearDuplicates, "List tiles that differ in a few pixels");
    command.flag("--reduce", options.reduces, "Merge the closest tiles to meet the limit, and state the error");
    command.path("--into", "TILESET", request.into, "Add to this TSX or picture of tiles (default: the folder's own)");
    command.flag("--fresh", request.fresh, "Number the tiles anew, which outdates the folder's other levels");
    command.writeMode();
    command.json();
}

void describeInstall(Command command, Arguments& arguments)
{
    command.path("-o,--output", "DIR", arguments.output, "Tiled's extensions folder (default: the usual one)");
}

struct CommandEntry {
    const char* name;
    const char* help;
    void (*describe)(Command, Arguments&);
    Exit (*run)(const Arguments&);
};

constexpr std::array<CommandEntry, 7> commands{{
    {"view", "Show a map in the window; so does `tile13 MAP`", describeView, runView},
    {"export", "Write maps as files that the DOS engine loads", describeExport, runExport},
    {"check", "Say whether maps will work, and what they cost", describeCheck, runCheck},
    {"render", "Draw a map into a PNG or PCX", describeRender, runRender},
    {"dump", "Print a map's layers, tiles or objects", describeDump, runDump},
    {"rip", "Cut pictures into a tileset and levels", describeRip, runRip},
    {"install-extension", "Add tile13's preview and export to Tiled", describeInstall, runInstallExtension},
}};

bool isCommand(const QString& word)
{
    return std::ranges::any_of(commands, [&](const CommandEntry& entry) { return word == entry.name; });
}

} // namespace

Exit run(QStringList words)
{
    // A mistyped command should not open a window.
    if (!words.isEmpty() && !isCommand(words.first()) && !words.first().startsWith('-')) {
        if (!words.first().contains('.') && !QFileInfo(words.first()).isFile()) {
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
    Arguments arguments;
    const CommandEntry* chosen = nullptr;
    for (const CommandEntry& entry : commands) {
        CLI::App* subcommand = app.add_subcommand(entry.name, entry.help);
        if (words.value(0) == entry.name) {
            chosen = &entry;
            entry.describe({*subcommand, arguments}, arguments);
        }
    }

    std::vector<std::string> reversed(words.size());
    std::ranges::transform(words, reversed.rbegin(), &QString::toStdString);
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Done : Exit::BadUsage;
    }
    return chosen ? chosen->run(arguments) : Exit::BadUsage;
}

} // namespace tile13::cli
