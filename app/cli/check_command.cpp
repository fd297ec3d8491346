#include "app/cli/console.h"
#include "app/cli/viewing.h"

#include <QJsonArray>

namespace tile13::cli {
namespace {

QString verdictOf(const view::Snapshot& snapshot)
{
    const Problems& problems = snapshot.problems;
    const std::array<const char*, 3> manner{"once exported", "as it is", "in Tiled"};
    const char* how = manner[static_cast<int>(snapshot.view)];
    if (hasAny(problems, Severity::Error))
        return text("does not work {}", how);
    if (snapshot.needsOtherFiles())
        return "does not load in DOS until its files are converted and renamed";
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Problem::severity);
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

class CheckCommand : public Command {
public:
    void describe(Flags flags) override
    {
        flags.paths("MAP|DIR", m_selection.paths, "Maps, folders to search for them, and Tiled's projects and worlds");
        addViewFlag(flags, m_view);
        flags.toggle("--strict", m_isStrict, "Exit with 1 on warnings too");
        flags.threads();
        flags.json(m_json);
        flags.settings(m_selection.flags);
    }

    Exit run() override
    {
        m_selection.includesExported = m_view == view::View::AsIs;
        std::vector<Checked> results;
        Inputs inputs;
        for (const Project& project : orFail(openProjects(m_selection, inputs))) {
            const std::size_t first = results.size();
            results.resize(first + project.chosen().size());
            orFail(view::takeSnapshots(
                project, m_view, view::Depth::Check, {},
                [&](std::size_t i, const view::Snapshot& snapshot) { results[first + i] = checked(snapshot); }));
        }

        QJsonArray json;
        for (const Checked& result : results) {
            report(result.problems);
            json.append(result.json);
            if (!m_json)
                printLine(result.summary);
        }
        if (m_json)
            printJson({{"view", nameOf(view::viewNames, m_view)}, {"maps", json}});
        return std::ranges::all_of(results, &Checked::passes) ? Exit::Done : Exit::BadInput;
    }

private:
    struct Checked {
        bool passes = false;
        Problems problems;
        QString summary;
        QJsonObject json;
    };

    [[nodiscard]] Checked checked(const view::Snapshot& snapshot) const
    {
        const bool passes = !hasAny(snapshot.problems, m_isStrict ? Severity::Warning : Severity::Error);
        const qint64 sections = snapshot.dos ? std::ssize(snapshot.dos->sections) : 0;
        return {passes,
                snapshot.problems,
                text("{}: {}{}", displayPath(snapshot.path), verdictOf(snapshot),
                     describeBudget(snapshot.budget, snapshot.settings.sections ? sections : 1)),
                {{"source", displayPath(snapshot.path)},
                 {"ok", passes},
                 {"sections", sections},
                 {"problems", toJson(snapshot.problems)},
                 {"budget", snapshot.budget.empty() ? QJsonValue() : toJson(snapshot.budget)}}};
    }

    Selection m_selection;
    view::View m_view = view::View::Export;
    bool m_isStrict = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> checkCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace tile13::cli
