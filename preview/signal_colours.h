#pragma once

#include "core/base/problem_kind.h"
#include "core/targets/budget.h"

#include <QPalette>

// The colours that mean something, each in a shade that reads on a light and on a dark palette.

namespace tile13::preview {

inline constexpr QColor surroundColour(18, 18, 22);
inline constexpr QColor sectionColour(255, 200, 0);

[[nodiscard]] inline QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

[[nodiscard]] inline bool isDark(const QPalette& palette)
{
    return palette.window().color().lightness() < 128;
}

[[nodiscard]] inline QColor colourOfAllWell(const QPalette& palette)
{
    return isDark(palette) ? QColor(96, 200, 128) : QColor(28, 132, 68);
}

[[nodiscard]] inline QColor colourOf(Severity severity, const QPalette& palette)
{
    if (severity == Severity::Error)
        return isDark(palette) ? QColor(255, 112, 104) : QColor(200, 40, 40);
    if (severity == Severity::Warning)
        return isDark(palette) ? QColor(240, 180, 60) : QColor(172, 104, 0);
    return isDark(palette) ? QColor(116, 176, 245) : QColor(36, 104, 190);
}

/// Nothing is green on a level that export refuses.
[[nodiscard]] inline QColor colourOf(const Share& share, bool isRefused, const QPalette& palette)
{
    constexpr int nearlyFull = 85;
    if (share.used > share.limit)
        return colourOf(Severity::Error, palette);
    if (share.isLimit && share.percent() > nearlyFull)
        return colourOf(Severity::Warning, palette);
    return isRefused ? QColor(140, 140, 146) : colourOfAllWell(palette);
}

} // namespace tile13::preview
