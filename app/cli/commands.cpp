#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/base/file_watcher.h"
#include "core/base/installation.h"
#include "core/base/parallel.h"
#include "core/export/find_maps.h"
#include "core/view/dump.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace tile13::cli {
namespace {

template <typename Steps>
Exit guarded(const QString& file, Steps steps)
{
    const Result<Exit> exit = attempt(file, steps);
    return exit ? *exit : report({exit.error()});
}

exporter::FoundMaps requireMaps(const Arguments& arguments, exporter::Exported exported)
{
    exporter::FoundMaps found = exporter::findMaps(arguments.paths, exported);
    if (found.maps.isEmpty())
        fail({.name = "no-maps",
              .file = arguments.paths.first(),
              .message = "there is no TMX or JSON map in or below this folder"});
    return found;
}

Exit printBatch(const exporter::BatchReport& batch, const Arguments& arguments)
{
    QJsonArray json;
    QStringList lines;
    QSet<QString> written;
    int exported = 0;
    for (const exporter::MapReport& map : batch.maps) {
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
        const exporter::FoundMaps found = requireMaps(arguments, exporter::Exported::Skip);
        QString folder = arguments.flags.value("output").value(0);
        if (folder.isEmpty())
            folder = orFail(exporter::Job{found.maps.first()}.readSettings()).output;
        if (folder.isEmpty()) {
            tell("tile13: export needs -o DIR, or output in tile13.toml");
            return Exit::BadUsage;
        }
        if (!arguments.original.isEmpty() && found.maps.size() > 1) {
            tell("tile13: --as takes a single map");
            return Exit::BadUsage;
        }
        const QString original = arguments.original.isEmpty() ? QString() : absolutePath(arguments.original);
        const exporter::BatchReport batch = orFail(exporter::exportMaps(
            {found.maps, folder, arguments.flags, arguments.mode, cache, showProgress, {}, original}));
        if (watcher) {
            const auto search = [&] { return exporter::findMaps(arguments.paths, exporter::Exported::Skip); };
            watcher->watch(batch.inputs, search().folders);
            // A map may have arrived while the others were being exported.
            if (search().maps != found.maps)
                watcher->reportChange();
        }
        return printBatch(batch, arguments);
    });
}

QString verdictOf(const view::Snapshot& snapshot)
{
    const Problems& problems = snapshot.problems;
    const auto has = [&](const char* name) { return std::ranges::count(problems, QString(name), &Problem::name) > 0; };
    const std::array<const char*, 3> manner{"once exported", "as it is", "in Tiled"};
    const char* how = manner[static_cast<int>(snapshot.view)];
    if (hasAny(problems, Severity::Error))
        return text("does not work {}", how);
    if (has("missing-pcx") || has("long-name"))
        return "does not load in DOS until its files are converted and renamed";
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Problem::severity);
    // As it is, each warning is something that the engine gets wrong.
    return text("{} {}{}", warnings > 0 && snapshot.view == view::View::AsIs ? "loads" : "works", how,
                warnings > 0 ? ", with " + counted(warnings, "warning") : QString());
}

QString describe(const view::Budget& budget, qsizetype sections)
{
    QString lines = sections > 1 ? text("\n  the most in any of {} sections:", sections) : QString();
    for (const view::Share& share : budget)
        lines += text("\n  {:<28}{:>8} of {:<8}{:>4}%", share.label, grouped(share.used).toStdString(),
                      grouped(share.limit).toStdString(), share.used * 100 / std::max<std::int64_t>(share.limit, 1));
    return lines;
}

/// Reports the snapshot's problems, and returns it if it has a picture.
std::optional<view::Snapshot> pictureOf(exporter::Job& job, view::View view)
{
    view::Snapshot snapshot = view::takeSnapshot(job, view, view::Depth::Picture);
    report(snapshot.problems);
    return snapshot.hasPicture() ? std::optional(std::move(snapshot)) : std::nullopt;
}

} // namespace

Exit runView(const Arguments& arguments)
{
    QStringList words{"--view", nameOf(view::viewNames, arguments.view)};
    for (auto flag = arguments.flags.begin(); flag != arguments.flags.end(); ++flag)
        for (const QString& value : *flag)
            words << "--set" << flag.key() + '=' + value;
    QProcess window;
    window.setProgram(programPath("tile13-gui"));
    window.setArguments(words << "--" << arguments.paths);
    if (arguments.detach) {
        // A caller that reads our output would otherwise wait for the window to close.
        window.setStandardOutputFile(QProcess::nullDevice());
        window.setStandardErrorFile(QProcess::nullDevice());
        if (window.startDetached())
            return Exit::Done;
    } else {
        window.setProcessChannelMode(QProcess::ForwardedChannels);
        window.start();
        if (window.waitForFinished(-1))
            return window.exitStatus() == QProcess::NormalExit && window.exitCode() == 0 ? Exit::Done : Exit::BadInput;
    }
    return report({{.name = "missing-file",
                    .file = window.program(),
                    .message = "cannot start the window: " + window.errorString()}});
}

Exit runExport(const Arguments& arguments)
{
    const auto cache = std::make_shared<tiled::Cache>();
    if (!arguments.watch)
        return exportOnce(arguments, cache, nullptr);

    FileWatcher watcher([&] {
        exportOnce(arguments, cache, &watcher);
        cache->sweep();
    });
    watcher.watch({}, exporter::findMaps(arguments.paths, exporter::Exported::Skip).folders);
    const Exit first = exportOnce(arguments, cache, &watcher);
    if (first == Exit::BadUsage || watcher.isIdle())
        return first;
    tell("Watching for changes. Ctrl+C stops.");
    QCoreApplication::exec();
    return Exit::Done;
}

Exit runCheck(const Arguments& arguments)
{
    struct Checked {
        Problems problems;
        QString summary;
        QJsonObject json;
    };
    return guarded({}, [&] {
        const QStringList maps = requireMaps(arguments, arguments.view == view::View::AsIs ? exporter::Exported::Include
                                                                                           : exporter::Exported::Skip)
                                     .maps;
        const Severity failing = arguments.strict ? Severity::Warning : Severity::Error;
        const auto cache = std::make_shared<tiled::Cache>();
        std::vector<Checked> results(maps.size());
        parallelFor(results.size(), [&](std::size_t i) {
            exporter::Job job{maps[static_cast<qsizetype>(i)], arguments.flags, cache};
            const view::Snapshot snapshot = view::takeSnapshot(job, arguments.view, view::Depth::Check);
            const qint64 sections = snapshot.engine ? std::ssize(snapshot.engine->parts) : 0;
            results[i] = {
                snapshot.problems,
                text("{}: {}{}", displayPath(job.path), verdictOf(snapshot), describe(snapshot.budget, sections)),
                {{"source", displayPath(job.path)},
                 {"ok", !hasAny(snapshot.problems, failing)},
                 {"sections", sections},
                 {"problems", toJson(snapshot.problems)},
                 {"budget", snapshot.budget.empty() ? QJsonValue() : view::toJson(snapshot.budget)}}};
            cache->sweepAfterMany();
        });

        QJsonArray json;
        for (const Checked& result : results) {
            report(result.problems);
            json.append(result.json);
            if (!arguments.json)
                printLine(result.summary);
        }
        if (arguments.json)
            printJson({{"view", nameOf(view::viewNames, arguments.view)}, {"maps", json}});
        return std::ranges::any_of(results, [&](const Checked& result) { return hasAny(result.problems, failing); })
                   ? Exit::BadInput
                   : Exit::Done;
    });
}

Exit runRender(const Arguments& arguments)
{
    exporter::Job job{arguments.paths.first(), arguments.flags};
    return guarded(job.path, [&] {
        const std::optional<view::Snapshot> snapshot = pictureOf(job, arguments.view);
        if (!snapshot)
            return Exit::BadInput;
        orFail(view::savePicture(arguments.output, orFail(view::render(*snapshot, arguments.render)), job.inputs));
        return Exit::Done;
    });
}

Exit runDump(const Arguments& arguments)
{
    exporter::Job job{arguments.paths.first(), arguments.flags};
    return guarded(job.path, [&] {
        if (arguments.format != DumpFormat::Json) {
            const exporter::Level level = orFail(job.readLevel(orFail(job.readSettings())));
            print(arguments.format == DumpFormat::Tiles ? orFail(view::dumpTiles(level)) : view::dumpObjects(level));
            return report(level.problems);
        }
        const std::optional<view::Snapshot> snapshot = pictureOf(job, arguments.view);
        if (snapshot)
            print(view::dumpLayers(*snapshot));
        return snapshot ? Exit::Done : Exit::BadInput;
    });
}

Exit runRip(const Arguments& arguments)
{
    return guarded({}, [&] {
        rip::Request request = arguments.rip;
        request.pictures = arguments.paths;
        request.folder = arguments.output;
        request.mode = arguments.mode;
        const rip::Report ripped = orFail(rip::ripFiles(request));
        const Exit exit = report(ripped.problems);
        if (arguments.json) {
            printJson(toJson(ripped));
            return exit;
        }
        for (const rip::NearDuplicate& pair : ripped.nearDuplicates)
            printLine(
                text("tile {} differs from tile {} in {}", pair.tile, pair.original, counted(pair.pixels, "pixel")));
        for (qsizetype i = 0; i < ripped.maps.size(); ++i) {
            const rip::RippedPicture& picture = ripped.library.pictures[i];
            printLine(text("{} -> {}, {} ({}x{} cells)", displayPath(picture.source.path), ripped.maps[i],
                           ripped.levels[i], picture.cells.width(), picture.cells.height()));
        }
        if (exit == Exit::Done)
            printLine(text("{} ({} new) -> {}, {}, {}", counted(std::ssize(ripped.library.tiles), "tile"),
                           ripped.library.tiles.size() - ripped.library.seeded, ripped.pages.join(", "), ripped.palette,
                           ripped.tileset));
        return exit;
    });
}

Exit runInstallExtension(const Arguments& arguments)
{
    return guarded({}, [&] {
        printLine(text("Installed {}", orFail(installTiledExtension(arguments.output))));
        return Exit::Done;
    });
}

} // namespace tile13::cli
