#pragma once

#include "core/base/geometry.h"
#include "core/base/lists.h"
#include "core/base/problem_kind.h"
#include "core/base/text.h"

#include <QJsonObject>
#include <QString>

#include <tl/expected.hpp>

#include <exception>
#include <new>
#include <type_traits>
#include <vector>

namespace tile13 {

/// Where one fault shows: how many cells, and the first few of them.
struct Places {
    static constexpr std::size_t listed = 20;

    std::int64_t count = 0;
    std::vector<Cell> first;

    void add(Cell cell)
    {
        if (first.size() < listed)
            first.push_back(cell);
        ++count;
    }
    explicit operator bool() const { return count > 0; }
};

/// A setting that cures a problem, in the words of tile13.toml.
struct Remedy {
    QString setting;
    QString value;
};

struct Problem {
    ProblemKind kind{};
    QString file;
    int line = 0; ///< 0 where there is none.
    QString message;
    QString help;
    Places cells;
    std::vector<Remedy> remedies;
    Severity severity = entryOf(kind).severity;

    [[nodiscard]] QString name() const { return entryOf(kind).name; }
};

using Problems = std::vector<Problem>;

[[nodiscard]] bool hasAny(const Problems& problems, Severity atLeast);
[[nodiscard]] bool hasAny(const Problems& problems, ProblemKind kind);

/// Null where there is none.
[[nodiscard]] const Problem* firstError(const Problems& problems);

/// Adds an error in place of any warning that foretold it.
void addError(Problems& problems, const Problem& error);

/// "cave.tmx:12: error: message [name]", then the cells and the help on lines of their own.
[[nodiscard]] QString describe(const Problem& problem);
[[nodiscard]] QString nameOf(Severity severity);
[[nodiscard]] QJsonObject toJson(const Problem& problem);
[[nodiscard]] QJsonArray toJson(const Problems& problems);
[[nodiscard]] Problem problemFromJson(const QJsonObject& json);

template <typename Value>
using Result = tl::expected<Value, Problem>;

/// Carries a problem out of the depths of a stage. `attempt` turns it back into a value at the stage's edge.
class Failure : public std::exception {
public:
    explicit Failure(Problem problem) : m_problem(std::move(problem)) { m_problem.severity = Severity::Error; }
    [[nodiscard]] const Problem& problem() const { return m_problem; }
    [[nodiscard]] const char* what() const noexcept override { return "tile13::Failure"; }

private:
    Problem m_problem;
};

[[noreturn]] void fail(Problem problem);
[[noreturn]] void fail(ProblemKind kind, const QString& message, const QString& help = {});
[[noreturn]] void failOn(const QString& file, ProblemKind kind, const QString& message, const QString& help = {});
[[noreturn]] void failAt(int line, ProblemKind kind, const QString& message, const QString& help = {});

/// Runs a stage that works on `file`. A problem that names no file of its own is given that one.
template <typename Stage>
[[nodiscard]] Result<std::invoke_result_t<Stage>> attempt(const QString& file, Stage stage)
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Stage>>) {
            stage();
            return {};
        } else {
            return stage();
        }
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.file = problem.file.isEmpty() ? file : problem.file;
        return tl::unexpected(std::move(problem));
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Problem{ProblemKind::OutOfMemory, file, 0, "there is not enough memory"});
    }
}

/// Inside a stage: the value of another stage, or its problem passed on.
template <typename Value>
Value orFail(Result<Value> result)
{
    if (!result)
        fail(std::move(result.error()));
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// Inside a stage: a step that works on another file.
template <typename Step>
auto inFile(const QString& file, Step step)
{
    return orFail(attempt(file, std::move(step)));
}

} // namespace tile13
