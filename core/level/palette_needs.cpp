#include "core/level/palette_needs.h"

#include "core/image/palette.h"

namespace tile13 {
namespace {

using Levels = std::span<const PaletteNeeds* const>;

const PaletteNeeds& leaderOf(Levels levels)
{
    const auto fixer = std::ranges::find_if(levels, &PaletteNeeds::isFixed);
    return fixer != levels.end() ? **fixer : *levels.front();
}

PaletteRules rulesFor(Levels levels)
{
    PaletteRules rules = leaderOf(levels);
    rules.background = levels.front()->background;
    bool sharesStart = true;
    for (const PaletteNeeds* level : levels) {
        rules.reserved |= level->reserved;
        rules.cycled |= level->cycled;
        const std::optional<Palette> common = commonPalette(rules.start, level->start);
        sharesStart = sharesStart && common;
        if (common && !rules.isFixed)
            rules.start = *common;
    }
    if (!sharesStart && !rules.isFixed)
        rules.start.clear();
    if ((~rules.reserved >> 1).none())
        rules.reserved = levels.front()->reserved;
    if ((~(rules.reserved | rules.cycled) >> 1).none())
        rules.cycled.reset();
    return rules;
}

Census censusOf(Levels levels)
{
    Census census = levels.front()->census;
    for (const PaletteNeeds* level : levels.subspan(1))
        census.add(level->census);
    return census;
}

Problem colourProblem(const QString& map, const Fidelity& fidelity, int available, bool isFixed)
{
    const bool shows = fidelity.shownPsnr > 0;
    const QString effect =
        shows ? text("the picture scores {:.1f} dB", fidelity.shownPsnr) : "the map's own picture is exact";
    return {.kind = isFixed ? ProblemKind::OffPalette : ProblemKind::Quantised,
            .file = map,
            .message = isFixed
                           ? text("the palette lacks {} of the art's {}, which get the nearest; {}",
                                  grouped(fidelity.changed), counted(fidelity.colours, "colour"), effect)
                           : text("{} are quantised to the palette's {}{}; {}", counted(fidelity.colours, "colour"),
                                  available, fidelity.colours <= available ? ", which other art shares" : "", effect),
            .severity = shows ? Severity::Warning : Severity::Note};
}

} // namespace

PaletteNeeds paletteNeedsOf(const Level& level, const Palette& artPalette)
{
    PaletteNeeds needs{{.start = level.fixedPalette.value_or(artPalette),
                        .isFixed = level.fixedPalette.has_value(),
                        .reserved = level.settings.reserved,
                        .background = toRgb6(level.map->background.value_or(black))},
                       level.map->path};
    for (const ColourCycle& cycle : level.cycles)
        for (int entry = cycle.first; entry <= cycle.last; ++entry)
            needs.cycled.set(entry);
    return needs;
}

ChosenPalette::ChosenPalette(Levels levels)
    : m_fixedBy(leaderOf(levels).map), m_rules(rulesFor(levels)), m_colours(censusOf(levels), m_rules)
{
}

Problems ChosenPalette::problemsOf(const PaletteNeeds& level, const Fidelity& fidelity) const
{
    Problems problems;
    if (level.isFixed && level.start != m_rules.start)
        problems.push_back({ProblemKind::PaletteConflict, level.map, 0,
                            text("the maps share the palette of {}, and not this one's", displayPath(m_fixedBy)),
                            "give them one palette, or export them apart"});
    if (!m_rules.isFixed && level.background != m_rules.background)
        problems.push_back({ProblemKind::SharedBackground, level.map, 0,
                            "entry 0 of the shared palette has the first map's background colour, not this one's",
                            "let the game set entry 0 from the map's backgroundcolor"});
    if (level.cycled.any() && (m_rules.start.empty() || level.start.empty()))
        problems.push_back({ProblemKind::BadCycle, level.map, 0,
                            "the art has no one palette, so none of it lies in the entries that the map cycles",
                            "save all its pictures in indexed colour with one palette, or give --palette"});
    if ((level.cycled & m_rules.reserved).any())
        problems.push_back({ProblemKind::BadCycle, level.map, 0,
                            "entries that the map cycles are reserved, so the art moves out of them and stands still",
                            "reserve other entries"});
    if (fidelity.changed > 0)
        problems.push_back(colourProblem(level.map, fidelity, m_colours.available(), m_rules.isFixed));
    return problems;
}

} // namespace tile13
