#include "core/base/problem.h"

#include "core/base/files.h"

#include <QJsonArray>
#include <QStringList>

#include <algorithm>
#include <array>

namespace tile13 {
namespace {

constexpr std::array<Named<Severity>, 3> severities{
    {{"note", Severity::Note}, {"warning", Severity::Warning}, {"error", Severity::Error}}};

QString describe(const Places& places)
{
    constexpr std::size_t shown = 4;
    QStringList cells;
    for (const Cell cell : std::span(places.first).first(std::min(shown, places.first.size())))
        cells << text("({},{})", cell.x, cell.y);
    const std::int64_t more = places.count - cells.size();
    return cells.join(' ') + (more > 0 ? text(" and {} more", grouped(more)) : QString());
}

} // namespace

bool hasAny(const Problems& problems, Severity atLeast)
{
    return std::ranges::any_of(problems, [atLeast](const Problem& problem) { return problem.severity >= atLeast; });
}

void append(Problems& problems, const Problems& more)
{
    problems.insert(problems.end(), more.begin(), more.end());
}

bool hasAny(const Problems& problems, ProblemKind kind)
{
    return std::ranges::count(problems, kind, &Problem::kind) > 0;
}

const Problem* firstError(const Problems& problems)
{
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return error != problems.end() ? &*error : nullptr;
}

void addError(Problems& problems, const Problem& error)
{
    std::erase_if(problems, [&](const Problem& known) { return known.message == error.message; });
    problems.push_back(error);
}

QString nameOf(Severity severity)
{
    return nameOf(severities, severity);
}

QString describe(const Problem& problem)
{
    QString place = problem.file.isEmpty() ? QString("tile13") : displayPath(problem.file);
    if (problem.line > 0)
        place += text(":{}", problem.line);
    QString lines = text("{}: {}: {} [{}]", place, nameOf(problem.severity), problem.message, problem.name());
    if (!problem.cells.first.empty())
        lines += "\n  at: " + describe(problem.cells);
    if (!problem.help.isEmpty())
        lines += "\n  help: " + problem.help;
    return lines;
}

QJsonObject toJson(const Problem& problem)
{
    QJsonArray cells;
    for (const Cell cell : problem.cells.first)
        cells.append(QJsonArray{cell.x, cell.y});
    return {{"name", problem.name()},
            {"severity", nameOf(problem.severity)},
            {"file", problem.file},
            {"line", problem.line > 0 ? QJsonValue(problem.line) : QJsonValue()},
            {"message", problem.message},
            {"help", problem.help},
            {"count", std::max<qint64>(problem.cells.count, 1)},
            {"cells", cells}};
}

QJsonArray toJson(const Problems& problems)
{
    QJsonArray list;
    for (const Problem& problem : problems)
        list.append(toJson(problem));
    return list;
}

Problem problemFromJson(const QJsonObject& json)
{
    const auto entry =
        std::ranges::find_if(problemTable(), [&](const ProblemEntry& known) { return json["name"] == known.name; });
    Problem problem{.kind = entry != problemTable().end() ? entry->kind : ProblemKind::BadManifest,
                    .file = json["file"].toString(),
                    .line = json["line"].toInt(),
                    .message = json["message"].toString(),
                    .help = json["help"].toString(),
                    .severity = valueNamed(severities, json["severity"].toString()).value_or(Severity::Warning)};
    for (const QJsonValue cell : json["cells"].toArray())
        problem.cells.add({cell[0].toInt(), cell[1].toInt()});
    problem.cells.count = json["count"].toInteger();
    return problem;
}

void fail(Problem problem)
{
    throw Failure(std::move(problem));
}

void fail(ProblemKind kind, const QString& message, const QString& help)
{
    fail({.kind = kind, .message = message, .help = help});
}

} // namespace tile13
