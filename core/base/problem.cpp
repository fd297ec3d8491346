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

bool hasAny(const Problems& problems, ProblemKind kind)
{
    return std::ranges::count(problems, kind, &Problem::kind) > 0;
}

const Problem* firstError(const Problems& problems)
{
    return firstWith(problems, Severity::Error, &Problem::severity);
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
    const auto cells = mapped<QJsonArray>(problem.cells.first, [](Cell cell) { return QJsonArray{cell.x, cell.y}; });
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
    return mapped<QJsonArray>(problems, [](const Problem& problem) { return toJson(problem); });
}

Problem problemFromJson(const QJsonObject& json)
{
    const ProblemEntry* entry = firstWith(problemTable, json["name"].toString(), &ProblemEntry::name);
    Problem problem{.kind = entry ? entry->kind : ProblemKind::BadManifest,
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
    fail({kind, {}, 0, message, help});
}

void failOn(const QString& file, ProblemKind kind, const QString& message, const QString& help)
{
    fail({kind, file, 0, message, help});
}

void failAt(int line, ProblemKind kind, const QString& message, const QString& help)
{
    fail({kind, {}, line, message, help});
}

} // namespace tile13
