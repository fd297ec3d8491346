#pragma once

#include <array>
#include <cstdint>

namespace tile13 {

enum class Severity : std::uint8_t { Note, Warning, Error };

enum class ProblemKind : std::uint8_t {
#define PROBLEM(kind, name, severity, title) kind,
#include "core/base/problem_table.h"
#undef PROBLEM
};

struct ProblemEntry {
    ProblemKind kind;
    const char* name;  ///< Stable, since scripts read it.
    Severity severity; ///< Unless the place that finds the problem knows better.
    const char* title; ///< In a level designer's words.
};

inline constexpr std::array problemTable{
#define PROBLEM(kind, name, severity, title) ProblemEntry{ProblemKind::kind, name, Severity::severity, title},
#include "core/base/problem_table.h"
#undef PROBLEM
};

[[nodiscard]] constexpr const ProblemEntry& entryOf(ProblemKind kind)
{
    return problemTable[static_cast<std::size_t>(kind)];
}

} // namespace tile13
