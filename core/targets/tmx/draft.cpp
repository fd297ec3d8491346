#include "core/targets/tmx/draft.h"

#include "core/engine/limits.h"
#include "core/image/palette.h"
#include "core/targets/tmx/keep.h"
#include "core/targets/tmx/tmx_writer.h"

namespace tile13 {
namespace {

bool fitsOneMap(const Level& level, const SpecialTilesets& specials, const Tiling& tiling)
{
    return TmxWriter(level, specials).measure(tiling.gids.front.rect(), tiling) <= engine::maxXmlBytes;
}

/// Keeps the GIDs if the settings allow it and the map does. Returns the reason either way.
QString tryToKeep(Draft& draft)
{
    const Level& level = draft.level;
    const bool isAuto = level.settings.tiles == TileMode::Auto;
    const char* const tooLarge = "with its own GIDs the map does not fit one file";
    if (level.settings.tiles == TileMode::Bake)
        return "as asked";
    if (isAuto && areaOf(level.map->bounds.size()) > engine::maxCells)
        return tooLarge;

    Result<Kept> kept = keep(level, draft.baked, isAuto);
    if (!kept && isAuto)
        return kept.error().message;
    if (!kept) {
        kept.error().message.prepend("the GIDs cannot be kept: ");
        fail(kept.error());
    }
    SpecialTilesets specials = specialTilesetsOf(level, draft.baked, &kept->tiling);
    if (isAuto && !fitsOneMap(level, specials, kept->tiling))
        return tooLarge;

    append(draft.problems, kept->notes);
    if (kept->changed)
        draft.problems.push_back({ProblemKind::MergeLosesArt,
                                  level.map->path,
                                  0,
                                  text("merged by the engine's rule, the picture differs from Tiled's in {}",
                                       counted(kept->changed.count, "cell")),
                                  "--tiles bake draws the map exactly, with new GIDs",
                                  kept->changed,
                                  {{"tiles", "bake"}}});
    draft.specials = std::move(specials);
    draft.kept = std::move(kept->tiling);
    return isAuto ? "the picture is the same, and fits" : "as asked";
}

Problem colourProblem(const Level& level, const Fidelity& fidelity, int available, bool isFixed)
{
    const bool shows = fidelity.shownPsnr > 0;
    const QString effect =
        shows ? text("the picture scores {:.1f} dB", fidelity.shownPsnr) : "the map's own picture is exact";
    Problem problem = isFixed
                          ? level.warning(ProblemKind::OffPalette, nullptr,
                                          text("the palette lacks {} of the art's {}, which get the nearest; {}",
                                               grouped(fidelity.changed), counted(fidelity.colours, "colour"), effect))
                          : level.warning(ProblemKind::Quantised, nullptr,
                                          text("{} are quantised to the palette's {}; {}",
                                               counted(fidelity.colours, "colour"), available, effect));
    problem.severity = shows ? Severity::Warning : Severity::Note;
    return problem;
}

Rgb6 backgroundOf(const Draft& draft)
{
    return toRgb6(draft.level.map->background.value_or(black));
}

PaletteRules rulesFor(std::span<Draft* const> drafts)
{
    const Draft& first = *drafts.front();
    const auto fixer =
        std::ranges::find_if(drafts, [](const Draft* draft) { return draft->level.fixedPalette.has_value(); });
    const bool isFixed = fixer != drafts.end();
    PaletteRules rules{
        .start = (isFixed ? **fixer : first).baked.startPalette, .isFixed = isFixed, .background = backgroundOf(first)};
    bool sharesStart = true;
    for (Draft* draft : drafts) {
        rules.reserved |= draft->level.settings.reserved;
        const std::optional<Palette> common = commonPalette(rules.start, draft->baked.startPalette);
        sharesStart = sharesStart && common;
        if (common && !rules.isFixed)
            rules.start = *common;
        if (draft->level.fixedPalette && draft->level.fixedPalette != rules.start)
            draft->problems.push_back(draft->level.warning(
                ProblemKind::PaletteConflict, nullptr,
                text("the maps share the palette of {}, and not this one's", displayPath((*fixer)->level.map->path)),
                "give them one palette, or export them apart"));
        if (!rules.isFixed && backgroundOf(*draft) != rules.background)
            draft->problems.push_back(draft->level.warning(
                ProblemKind::SharedBackground, nullptr,
                "entry 0 of the shared palette has the first map's background colour, not this one's",
                "let the game set entry 0 from the map's backgroundcolor"));
    }
    if (!sharesStart && !rules.isFixed)
        rules.start.clear();
    if ((~rules.reserved >> 1).none())
        rules.reserved = first.level.settings.reserved;
    return rules;
}

} // namespace

Result<Draft> draftExport(Level level)
{
    return attempt(QString(level.map->path), [&] {
        const QSize tile = level.map->tileSize;
        if (std::max(tile.width(), tile.height()) > engine::maxTileSide)
            fail(ProblemKind::TileTooLarge, text("the map's tiles are {}x{}; the engine takes at most {} a side",
                                                 tile.width(), tile.height(), engine::maxTileSide));

        Draft draft{.level = std::move(level)};
        draft.baked = bake(draft.level);
        draft.problems = draft.level.problems;
        append(draft.problems, draft.baked.problems);
        draft.reason = tryToKeep(draft);
        if (draft.kept) {
            for (const Sheet& sheet : draft.kept->sheets)
                for (const TileNumber number : sheet.tiles)
                    draft.baked.census.add(draft.baked.tiles[number], coveredPixel);
        } else {
            draft.specials = specialTilesetsOf(draft.level, draft.baked, nullptr);
        }
        append(draft.problems, draft.specials.problems);
        for (const ObjectPicture& picture : draft.specials.objectPictures)
            draft.baked.census.add(picture.picture.pixels, spritePixel);
        return draft;
    });
}

Colours chooseColours(std::span<Draft* const> drafts)
{
    Census census;
    for (const Draft* draft : drafts)
        census.add(draft->baked.census);
    const PaletteRules rules = rulesFor(drafts);
    Colours colours(std::move(census), rules);
    for (Draft* draft : drafts)
        if (const Fidelity fidelity = colours.fidelityFor(draft->baked.census); fidelity.changed > 0)
            draft->problems.push_back(colourProblem(draft->level, fidelity, colours.available(), rules.isFixed));
    return colours;
}

} // namespace tile13
