#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/file_watcher.h"
#include "core/pipeline/build.h"
#include "core/pipeline/export.h"
#include "core/project/find_maps.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace tile13::cli {
namespace {

Exit reportExport(const Result<ExportReport>& exported, WriteMode mode, bool asJson)
{
    if (!exported)
        return report({exported.error()});
    if (exported->lacksFolder) {
        tell("tile13: export needs -o DIR, or output in tile13.toml");
        return Exit::BadUsage;
    }
    QStringList lines;
    QSet<QString> written;
    for (const MapReport& map : exported->maps) {
        report(map.problems);
        if (!asJson && map.succeeded())
            lines << summarise(map);
        for (const QString& name : map.written)
            written << map.folder + '/' + name;
    }
    const std::int64_t done = std::ranges::count_if(exported->maps, &MapReport::succeeded);
    lines << text("{} of {} exported; {} {}", done, counted(std::ssize(exported->maps), "map"),
                  counted(written.size(), "file"), mode.dryRun ? "would be written" : "written");
    if (asJson)
        printJson({{"maps", mapped<QJsonArray>(exported->maps, qOverload<const MapReport&>(toJson))},
                   {"dry_run", mode.dryRun}});
    else
        printLine(lines.join('\n'));
    return done == std::ssize(exported->maps) ? Exit::Done : Exit::BadInput;
}

} // namespace

Exit exportCommand(Flags& flags)
{
    Selection selection;
    WriteMode mode;
    bool watches = false;
    bool json = false;
    flags.paths("MAP|DIR", selection.paths, "Maps, folders to search for them, and Tiled's projects and worlds");
    flags.writeMode(mode);
    flags.word("--as", "MAP", selection.original, "The one map given is a copy of MAP, and takes its names");
    flags.word("--name", "NAME", selection.name, "The DOS name of the one map given, if it has none yet");
    flags.word("--moved-from", "MAP", selection.movedFrom, "The one map given was MAP, and takes over its names");
    flags.toggle("--watch", watches, "Export again whenever an input changes");
    flags.threads();
    flags.json(json);
    flags.settings(selection.flags, true);
    flags.parse();

    const bool isAboutOneMap = !(selection.original + selection.name + selection.movedFrom).isEmpty();
    if (isAboutOneMap && (selection.paths.size() > 1 || !isMapFile(selection.paths.first()))) {
        tell("tile13: --as, --name and --moved-from take a single map");
        return Exit::BadUsage;
    }
    // Never destroyed: the program is about to end, and freeing a large tileset takes a twentieth of an export.
    static const BuildOptions& options = *new BuildOptions{.onProgress = showProgress};
    Inputs inputs;
    const Exit first = reportExport(exportMaps(selection, mode, inputs, options), mode, json);
    if (!watches || first == Exit::BadUsage)
        return first;

    FileWatcher watcher([&] {
        inputs = {};
        reportExport(exportMaps(selection, mode, inputs, options), mode, json);
        watcher.watch(inputs);
        options.cache->files()->sweep();
    });
    watcher.watch(inputs);
    selection.movedFrom.clear();
    tell("Watching for changes. Ctrl+C stops.");
    QCoreApplication::exec();
    return Exit::Done;
}

} // namespace tile13::cli
