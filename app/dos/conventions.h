#pragma once

#include "options.h"

/// What the player takes a level's names and properties to mean. A game of your own has its own.
namespace player {

inline constexpr int noObject = -1;

/// Where a door leads.
struct Destination {
    char file[pathSize] = {};
    char arrive[256] = {}; ///< The name of the object to start at, if any.
};

[[nodiscard]] bool isTopDown(const T13Level& level);

/// Each returns an object's index, or noObject.
[[nodiscard]] int findPlayer(const T13Level& level);
[[nodiscard]] int findNamed(const T13Level& level, const char* name);

[[nodiscard]] bool isDoor(const T13Level& level, const T13Object& object, Destination& destination);

/// Removes those that `box` touches.
void takeCoins(T13Level& level, const T13View& view, const T13Box& box);

} // namespace player
