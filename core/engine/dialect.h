#pragma once

#include "core/base/text.h"

#include <array>

namespace tile13::engine {

/// The engine as its manual describes it, or as its published source behaves.
enum class Dialect : std::uint8_t { Manual, Source };

inline constexpr std::array<Named<Dialect>, 2> dialectNames{{{"manual", Dialect::Manual}, {"source", Dialect::Source}}};

/// The two layers that a map is merged into. A game draws Back, then its sprites, then Front.
enum class Half : std::uint8_t { Front, Back };

inline constexpr std::array<Named<Half>, 2> halfNames{{{"Front", Half::Front}, {"Back", Half::Back}}};
inline constexpr std::array<Half, 2> drawingOrder{Half::Back, Half::Front};

[[nodiscard]] constexpr Half other(Half half)
{
    return half == Half::Front ? Half::Back : Half::Front;
}

/// Where the layers before the first object group go.
[[nodiscard]] constexpr Half firstHalf(Dialect dialect)
{
    return dialect == Dialect::Manual ? Half::Front : Half::Back;
}

/// A value for each half.
template <typename Value>
struct Halves {
    Value front{};
    Value back{};

    [[nodiscard]] constexpr Value& operator[](Half half) { return half == Half::Front ? front : back; }
    [[nodiscard]] constexpr const Value& operator[](Half half) const { return half == Half::Front ? front : back; }
};

} // namespace tile13::engine
