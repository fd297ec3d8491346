#include "app/cli/console.h"
#include "app/cli/viewing.h"
#include "core/base/parallel.h"
#include "core/project/find_maps.h"

#include <QJsonArray>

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

QString verdictOf(const view::Snapshot& snapshot)
{
    const Problems& problems = snapshot.problems;
    const auto has = [&](ProblemKind kind) { return hasAny(problems, kind); };
    const std::array<const char*, 3> manner{"once exported", "as it is", "in Tiled"};
    const char* how = manner[static_cast<int>(snapshot.view)];
    if (hasAny(problems, Severity::Error))
        return text("does not work {}", how);
    if (has(ProblemKind::MissingPcx) || has(ProblemKind::LongName))
        return "does not load in DOS until its files are converted and renamed";
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Problem::severity);
    // As it is, each warning is something that the engine gets wrong.
    return text("{} {}{}", warnings > 0 && snapshot.view == view::View::AsIs ? "loads" : "works", how,
                warnings > 0 ? ", with " + counted(warnings, "warning") : QString());
}

QString describeBudget(const view::Budget& budget, qsizetype sections)
{
    QString lines = sections > 1 ? text("\n  the most in any of {} sections:", sections) : QString();
    for (const view::Share& share : budget)
        lines += text("\n  {:<28}{:>8} of {:<8}{:>4}%", share.label, grouped(share.used).toStdString(),
                      grouped(share.limit).toStdString(), share.used * 100 / std::max<std::int64_t>(share.limit, 1));
    return lines;
}

class CheckCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.paths("MAP|DIR", arguments.paths, "Maps, and folders to search for them");
        addViewFlag(flags, arguments.view);
        flags.toggle("--strict", arguments.strict, "Exit with 1 on warnings too");
        flags.threads();
        flags.json(arguments.json);
        flags.settings(arguments.flags);
    }

    Exit run() override
    {
        struct Checked {
            Problems problems;
            QString summary;
            QJsonObject json;
        };
        return guarded({}, [&] {
            const QStringList maps =
                requireMaps(arguments, arguments.view == view::View::AsIs ? Exported::Include : Exported::Skip).maps;
            const Severity failing = arguments.strict ? Severity::Warning : Severity::Error;
            const auto cache = std::make_shared<tiled::Cache>();
            std::vector<Checked> results(maps.size());
            parallelFor(results.size(), [&](std::size_t i) {
                Job job{maps[static_cast<qsizetype>(i)], arguments.flags, cache};
                const view::Snapshot snapshot = view::takeSnapshot(job, arguments.view, view::Depth::Check);
                const qint64 sections = snapshot.engine ? std::ssize(snapshot.engine->parts) : 0;
                results[i] = {snapshot.problems,
                              text("{}: {}{}", displayPath(job.path), verdictOf(snapshot),
                                   describeBudget(snapshot.budget, sections)),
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

private:
    Arguments arguments;
};

} // namespace

std::unique_ptr<Command> checkCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace tile13::cli
