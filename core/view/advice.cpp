#include "core/view/advice.h"

namespace tile13::view {
namespace {

bool isOneOf(const Share& share, std::initializer_list<std::string_view> keys)
{
    return std::ranges::find(keys, share.key) != keys.end();
}

/// The level as it would be with one setting changed.
struct Trial {
    Remedy remedy;
    Snapshot snapshot;
};

class Advisor {
public:
    Advisor(const Snapshot& snapshot, const Selection& selection, const BuildOptions& options)
        : m_snapshot(snapshot), m_tiles(tileUseOf(snapshot, options.stop)),
          m_colours(movedColoursOf(snapshot, options.stop))
    {
        if (snapshot.view == View::AsIs)
            return;
        const auto tryOut = [&](const Remedy& remedy) {
            Selection changed = selection;
            changed.flags[remedy.setting] = {remedy.value};
            return Trial{remedy, takeSnapshot(changed, View::Export, Depth::Check, options)};
        };
        m_otherTarget = tryOut({"target", snapshot.settings.target == TargetKind::Tmx ? "t13" : "tmx"});
        if (snapshot.dos->sections.size() > 1 && !snapshot.settings.sections)
            m_inSections = tryOut({"sections", "true"});
    }

    [[nodiscard]] Advice advice() const
    {
        Advice advice{.tiles = m_tiles, .colours = m_colours};
        for (const Share& share : m_snapshot.budget)
            advice.lessons.push_back(lessonOn(share));
        return advice;
    }

private:
    [[nodiscard]] Lesson lessonOn(const Share& share) const
    {
        Lesson lesson{share};
        explain(lesson.share);
        if (isOneOf(share, {"tiles", "sheets", "memory", "memory_rest", "memory_peak"})) {
            addRepaint(lesson, m_tiles.twins, Highlight::TwinTiles, "nearly the same as another");
            addRepaint(lesson, m_tiles.rare, Highlight::RareTiles, "used only once");
        }
        if (!isOneOf(share, {"colours", "busiest_screen"})) {
            addSections(lesson);
            addOtherTarget(lesson);
        }
        if (isOneOf(share, {"colours"}) && !m_colours.cells.empty())
            lesson.savings.push_back(
                {text("The colours that moved furthest are in {}. Fewer shades elsewhere would leave them entries.",
                      counted(std::ssize(m_colours.cells), "cell")),
                 Highlight::MovedColours});
        return lesson;
    }

    /// Adds the parts that only a look at the whole level tells.
    void explain(Share& share) const
    {
        if (isOneOf(share, {"tiles"})) {
            share.parts = m_tiles.tilesByLayer;
        } else if (isOneOf(share, {"colours"})) {
            share.parts = {{"placed tiles", m_tiles.colours},
                           {"the backdrop", m_tiles.backdropColours},
                           {"objects and other art", share.used - m_tiles.colours - m_tiles.backdropColours}};
        } else if (isOneOf(share, {"sheets"})) {
            for (const DosLevel::Sheet& sheet : m_snapshot.dos->sheetsOf(0))
                share.parts.push_back({sheet.caption, 1});
        } else if (isOneOf(share, {"cells"}) && share.used == areaOf(m_snapshot.bounds().size())) {
            const CellRect cells = m_snapshot.bounds();
            share.parts = {{text("{} across, {} down", cells.width(), cells.height()), share.used}};
        }
        share.sortParts();
    }

    void addRepaint(Lesson& lesson, const TileGroup& group, Highlight highlight, const char* kind) const
    {
        if (group.tiles == 0)
            return;
        const QString saved = isOneOf(lesson.share, {"tiles", "sheets"})
                                  ? counted(group.tiles, "tile")
                                  : counted(group.tiles * areaOf(m_snapshot.tileSize()), "byte");
        lesson.savings.push_back({text("{} {} {}. Painting over {} saves up to {}.", counted(group.tiles, "tile"),
                                       group.tiles == 1 ? "is" : "are", kind, group.tiles == 1 ? "it" : "them", saved),
                                  highlight});
    }

    void addSections(Lesson& lesson) const
    {
        if (!m_inSections)
            return;
        const Snapshot& cut = m_inSections->snapshot;
        const auto same =
            std::ranges::find_if(cut.budget, [&](const Share& share) { return isOneOf(share, {lesson.share.key}); });
        if (same != cut.budget.end() && same->used < lesson.share.used)
            lesson.savings.push_back(
                {.sentence = text("Cut into {} sections, the fullest takes {}%, which is {} less.",
                                  cut.dos->sections.size(), same->percent(), grouped(lesson.share.used - same->used)),
                 .remedy = m_inSections->remedy});
    }

    void addOtherTarget(Lesson& lesson) const
    {
        if (!m_otherTarget || hasAny(m_otherTarget->snapshot.problems, Severity::Error))
            return;
        const Snapshot& other = m_otherTarget->snapshot;
        if (const Share* fullest = fullestOf(other.budget); fullest && fullest->percent() < lesson.share.percent())
            lesson.savings.push_back(
                {.sentence = text("As a {} the level's fullest limit, {}, is at {}%.",
                                  targetOf(other.settings).extension, fullest->label, fullest->percent()),
                 .remedy = m_otherTarget->remedy});
    }

    const Snapshot& m_snapshot;
    TileUse m_tiles;
    MovedColours m_colours;
    std::optional<Trial> m_inSections;
    std::optional<Trial> m_otherTarget;
};

} // namespace

std::span<const Cell> Advice::cellsOf(Highlight highlight) const
{
    switch (highlight) {
    case Highlight::RareTiles:
        return tiles.rare.cells;
    case Highlight::TwinTiles:
        return tiles.twins.cells;
    case Highlight::MovedColours:
        return colours.cells;
    default:
        return {};
    }
}

Advice adviseOn(const Snapshot& snapshot, const Selection& selection, const BuildOptions& options)
{
    if (!snapshot.dos || !snapshot.hasPicture())
        return {};
    return Advisor(snapshot, selection, options).advice();
}

} // namespace tile13::view
