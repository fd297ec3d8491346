#pragma once

#include <QString>

#include <span>
#include <vector>

namespace tile13 {

/// The map's property that lists its colour cycles.
inline constexpr const char* cycleProperty = "cycle";

/// Palette entries that rotate. At each step a colour moves up one entry, or down if `reversed`.
struct ColourCycle {
    int first = 0;
    int last = 0; ///< Above `first`.
    int milliseconds = 0;
    bool reversed = false;

    friend bool operator==(const ColourCycle&, const ColourCycle&) = default;
};

/// "240-247@120,15-8@60", where the second is reversed.
[[nodiscard]] QString cyclesText(std::span<const ColourCycle> cycles);

/// Nothing unless all of it has that form: a game may mean something else by the property.
[[nodiscard]] std::vector<ColourCycle> cyclesFrom(const QString& list);

} // namespace tile13
