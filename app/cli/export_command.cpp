#include "app/cli/console.h"
#include "core/base/file_watcher.h"
#include "core/pipeline/build.h"
#include "core/pipeline/export.h"
#include "core/project/find_maps.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace tile13::cli {
namespace {

class ExportCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.paths("MAP|DIR", m_selection.paths, "Maps, folders to search for them, and Tiled's projects and worlds");
        flags.writeMode(m_mode);
        flags.word("--as", "MAP", m_selection.original, "The one map given is a copy of MAP, and takes its names");
        flags.word("--name", "NAME", m_selection.name, "The DOS name of the one map given, if it has none yet");
        flags.word("--moved-from", "MAP", m_selection.movedFrom, "The one map given was MAP, and takes over its names");
        flags.toggle("--watch", m_watches, "Export again whenever an input changes");
        flags.threads();
        flags.json(m_json);
        flags.settings(m_selection.flags, true);
    }

    Exit run() override
    {
        const bool isAboutOneMap = !(m_selection.original + m_selection.name + m_selection.movedFrom).isEmpty();
        if (isAboutOneMap && (m_selection.paths.size() > 1 || !isMapFile(m_selection.paths.first()))) {
            tell("tile13: --as, --name and --moved-from take a single map");
            return Exit::BadUsage;
        }
        // Never destroyed: the program is about to end, and freeing a large tileset takes a twentieth of an export.
        static const BuildOptions& options = *new BuildOptions{.onProgress = showProgress};
        Inputs inputs;
        const Exit first = exportOnce(options, inputs);
        if (!m_watches || first == Exit::BadUsage)
            return first;

        FileWatcher watcher([&] {
            inputs = {};
            exportOnce(options, inputs);
            watcher.watch(inputs);
            options.cache->files()->sweep();
        });
        watcher.watch(inputs);
        m_selection.movedFrom.clear();
        tell("Watching for changes. Ctrl+C stops.");
        QCoreApplication::exec();
        return Exit::Done;
    }

private:
    Exit exportOnce(const BuildOptions& options, Inputs& inputs) const
    {
        const Result<ExportReport> exported = exportMaps(m_selection, m_mode, inputs, options);
        if (!exported)
            return report({exported.error()});
        if (exported->lacksFolder) {
            tell("tile13: export needs -o DIR, or output in tile13.toml");
            return Exit::BadUsage;
        }
        QJsonArray json;
        QStringList lines;
        QSet<QString> written;
        for (const MapReport& map : exported->maps) {
            report(map.problems);
            if (m_json)
                json.append(toJson(map));
            else if (map.succeeded())
                lines << summarise(map);
            for (const QString& name : map.written)
                written << map.folder + '/' + name;
        }
        const std::int64_t done = std::ranges::count_if(exported->maps, &MapReport::succeeded);
        lines << text("{} of {} exported; {} {}", done, counted(std::ssize(exported->maps), "map"),
                      counted(written.size(), "file"), m_mode.dryRun ? "would be written" : "written");
        if (m_json)
            printJson({{"maps", json}, {"dry_run", m_mode.dryRun}});
        else
            printLine(lines.join('\n'));
        return done == std::ssize(exported->maps) ? Exit::Done : Exit::BadInput;
    }

    Selection m_selection;
    WriteMode m_mode;
    bool m_watches = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> exportCommand()
{
    return std::make_unique<ExportCommand>();
}

} // namespace tile13::cli
