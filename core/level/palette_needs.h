#pragma once

#include "core/level/colours.h"
#include "core/level/level.h"

namespace tile13 {

/// All that choosing a palette needs to know of one level.
struct PaletteNeeds : PaletteRules {
    QString map;
    Census census;
};

/// As yet without a census.
[[nodiscard]] PaletteNeeds paletteNeedsOf(const Level& level, const Palette& artPalette);

/// One palette for some levels, which is the first fixed one if there is any.
class ChosenPalette {
public:
    explicit ChosenPalette(std::span<const PaletteNeeds* const> levels);

    [[nodiscard]] const Colours& colours() const { return m_colours; }

    /// Where it falls short of what one of the levels needs.
    [[nodiscard]] Problems problemsOf(const PaletteNeeds& level, const Fidelity& fidelity) const;

private:
    QString m_fixedBy;
    PaletteRules m_rules;
    Colours m_colours;
};

} // namespace tile13
