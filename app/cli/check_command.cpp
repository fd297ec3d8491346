#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/viewing.h"

#include <QJsonArray>

namespace tile13::cli {
namespace {

QString verdictOf(const view::Snapshot& snapshot)
{
    const char* how = std::array{"once exported", "as it is", "in Tiled"}[static_cast<int>(snapshot.view)];
    if (hasAny(snapshot.problems, Severity::Error))
        return text("does not work {}", how);
    if (snapshot.needsOtherFiles())
        return "does not load in DOS until its files are converted and renamed";
    const auto warnings = std::ranges::count(snapshot.problems, Severity::Warning, &Problem::severity);
    // As it is, each warning is something that the engine gets wrong.
    return text("{} {}{}", warnings > 0 && snapshot.view == view::View::AsIs ? "loads" : "works", how,
                warnings > 0 ? ", with " + counted(warnings, "warning") : QString());
}

QString describeBudget(const Budget& budget, qsizetype sections)
{
    QString lines = sections > 1 ? text("\n  the most in any of {} sections:", sections) : QString();
    for (const Share& share : budget)
        lines += text("\n  {:<28}{:>8} of {:<8}{:>4}%", share.label, grouped(share.used).toStdString(),
                      grouped(share.limit).toStdString(), share.percent());
    return lines;
}

struct Checked {
    bool passes = false;
    Problems problems;
    QString summary;
    QJsonObject json;
};

Checked checked(const view::Snapshot& snapshot, bool isStrict)
{
    const bool passes = !hasAny(snapshot.problems, isStrict ? Severity::Warning : Severity::Error);
    const qint64 sections = snapshot.dos ? std::ssize(snapshot.dos->sections) : 0;
    const QString source = displayPath(snapshot.path);
    const QString budget = describeBudget(snapshot.budget, snapshot.settings.sections ? sections : 1);
    QJsonObject json{
        {"source", source}, {"ok", passes}, {"sections", sections}, {"problems", toJson(snapshot.problems)}};
    json["budget"] = snapshot.budget.empty() ? QJsonValue() : toJson(snapshot.budget);
    return {passes, snapshot.problems, text("{}: {}{}", source, verdictOf(snapshot), budget), json};
}

} // namespace

Exit checkCommand(Flags& flags)
{
    Selection selection;
    view::View view = view::View::Export;
    bool isStrict = false;
    bool json = false;
    flags.paths("MAP|DIR", selection.paths, "Maps, folders to search for them, and Tiled's projects and worlds");
    addViewFlag(flags, view);
    flags.toggle("--strict", isStrict, "Exit with 1 on warnings too");
    flags.threads();
    flags.json(json);
    flags.settings(selection.flags);
    flags.parse();

    selection.includesExported = view == view::View::AsIs;
    std::vector<Checked> results;
    Inputs inputs;
    for (const Project& project : orFail(openProjects(selection, inputs))) {
        const std::size_t first = results.size();
        results.resize(first + project.chosen().size());
        const auto take = [&](std::size_t i, const view::Snapshot& one) {
            results[first + i] = checked(one, isStrict);
        };
        orFail(view::takeSnapshots(project, view, view::Depth::Check, {}, take));
    }
    for (const Checked& result : results) {
        report(result.problems);
        if (!json)
            printLine(result.summary);
    }
    if (json)
        printJson({{"view", nameOf(view::viewNames, view)}, {"maps", mapped<QJsonArray>(results, &Checked::json)}});
    return std::ranges::all_of(results, &Checked::passes) ? Exit::Done : Exit::BadInput;
}

} // namespace tile13::cli
