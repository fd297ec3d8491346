#include "app/cli/console.h"
#include "core/base/file_watcher.h"
#include "core/pipeline/export.h"
#include "core/project/find_maps.h"
#include "core/view/snapshot.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QSet>

namespace tile13::cli {
namespace {

struct Arguments {
    QStringList paths;
    SettingWords flags;
    view::View view = view::View::Export;
    QString original;
    WriteMode mode;
    bool json = false;
    bool strict = false;
    bool watch = false;
};

template <typename Steps>
Exit guarded(const QString& file, Steps steps)
{
    const Result<Exit> exit = attempt(file, steps);
    return exit ? *exit : report({exit.error()});
}

FoundMaps requireMaps(const Arguments& arguments, Exported exported)
{
    FoundMaps found = findMaps(arguments.paths, exported);
    if (found.maps.isEmpty())
        fail({.kind = ProblemKind::NoMaps,
              .file = arguments.paths.first(),
              .message = "there is no TMX or JSON map in or below this folder"});
    return found;
}

Exit printBatch(const BatchReport& batch, const Arguments& arguments)
{
    QJsonArray json;
    QStringList lines;
    QSet<QString> written;
    int exported = 0;
    for (const MapReport& map : batch.maps) {
        report(map.problems);
        if (arguments.json)
            json.append(toJson(map));
        else if (map.succeeded())
            lines << summarise(map);
        exported += map.succeeded() ? 1 : 0;
        written.unite({map.written.begin(), map.written.end()});
    }
    lines << text("{} of {} exported; {} {}", exported, counted(std::ssize(batch.maps), "map"),
                  counted(written.size(), "file"), arguments.mode.dryRun ? "would be written" : "written");
    if (arguments.json)
        printJson({{"maps", json}, {"dry_run", arguments.mode.dryRun}});
    else
        printLine(lines.join('\n'));
    return exported == std::ssize(batch.maps) ? Exit::Done : Exit::BadInput;
}

/// Leaves in `watcher`, if there is one, all that the export depended on.
Exit exportOnce(const Arguments& arguments, const std::shared_ptr<tiled::Cache>& cache, FileWatcher* watcher)
{
    return guarded({}, [&] {
        const FoundMaps found = requireMaps(arguments, Exported::Skip);
        QString folder = arguments.flags.value("output").value(0);
        if (folder.isEmpty())
            folder = orFail(Job{found.maps.first()}.readSettings()).output;
        if (folder.isEmpty()) {
            tell("tile13: export needs -o DIR, or output in tile13.toml");
            return Exit::BadUsage;
        }
        if (!arguments.original.isEmpty() && found.maps.size() > 1) {
            tell("tile13: --as takes a single map");
            return Exit::BadUsage;
        }
        const QString original = arguments.original.isEmpty() ? QString() : absolutePath(arguments.original);
        const BatchReport batch = orFail(
            exportMaps({found.maps, folder, arguments.flags, arguments.mode, cache, showProgress, {}, original}));
        if (watcher) {
            Inputs inputs = batch.inputs;
            for (const QString& searched : found.folders)
                static_cast<void>(inputs.search(searched, {"/", ".tmx", ".tmj", ".json"}));
            watcher->watch(inputs);
        }
        return printBatch(batch, arguments);
    });
}

class ExportCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.paths("MAP|DIR", arguments.paths, "Maps, and folders to search for them");
        flags.writeMode(arguments.mode);
        flags.word("--as", "MAP", arguments.original, "The one map given is a copy of MAP, and takes its names");
        flags.toggle("--watch", arguments.watch, "Export again whenever an input changes");
        flags.threads();
        flags.json(arguments.json);
        flags.settings(arguments.flags, true);
    }

    Exit run() override
    {
        const auto cache = std::make_shared<tiled::Cache>();
        if (!arguments.watch)
            return exportOnce(arguments, cache, nullptr);

        FileWatcher watcher([&] {
            exportOnce(arguments, cache, &watcher);
            cache->sweep();
        });

        const Exit first = exportOnce(arguments, cache, &watcher);
        if (first == Exit::BadUsage)
            return first;
        tell("Watching for changes. Ctrl+C stops.");
        QCoreApplication::exec();
        return Exit::Done;
    }

private:
    Arguments arguments;
};

} // namespace

std::unique_ptr<Command> exportCommand()
{
    return std::make_unique<ExportCommand>();
}

} // namespace tile13::cli
