#pragma once

#include "core/base/problem.h"

namespace tile13 {

// A level that is somewhat too large is still baked, to be shown and to have its sections counted. One that is this far
// past what DOS holds is refused at once, unless the settings allow sections.
inline constexpr std::int64_t hopelessCells = 16'000'000;
inline constexpr std::size_t hopelessStacks = 2'000'000;
inline constexpr std::int64_t hopelessTilePixels = 16'000'000;

[[noreturn]] inline void failAsHopeless(const QString& excess)
{
    fail({.kind = ProblemKind::MapTooLarge,
          .message = text("the map has {}, far more than one level can hold in DOS", excess),
          .help = "--sections splits it",
          .remedies = {{"sections", "true"}}});
}

} // namespace tile13
