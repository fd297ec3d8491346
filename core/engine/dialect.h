#pragma once

#include "core/base/game.h"
#include "core/base/text.h"

#include <array>

namespace tile13::engine {

/// The engine as its manual describes it, or as its release 1.0.0 behaves.
enum class Dialect : std::uint8_t { Manual, Source };

inline constexpr std::array<Named<Dialect>, 2> dialectNames{{{"manual", Dialect::Manual}, {"source", Dialect::Source}}};

using tile13::Half;
using tile13::Halves;

/// Where the layers before the first object group go.
[[nodiscard]] constexpr Half firstHalf(Dialect dialect)
{
    return dialect == Dialect::Manual ? Half::Front : Half::Back;
}

} // namespace tile13::engine
