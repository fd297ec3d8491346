#include "core/targets/tmx/draft.h"

#include "core/targets/tmx/compile.h"
#include "core/targets/tmx/keep.h"
#include "core/targets/tmx/object_xml.h"
#include "core/targets/tmx/still_picture.h"
#include "core/targets/tmx/tmx_writer.h"

namespace tile13::tmx {
namespace {

class TmxDraft : public Draft {
public:
    TmxDraft(std::shared_ptr<const Level> level, Scenery& scenery) : m_level(std::move(level))
    {
        Baked baked = bake(*m_level, scenery, flatPlanesOf(*m_level));
        m_layout.problems = baked.problems;
        append(m_layout.problems, motionWarnings(*m_level, scenery.scene()));
        const InkImage backdrop = bakeBackdrop(*m_level, scenery.scene(), baked.needs.start);
        m_layout.reason = tryToKeep(baked, backdrop);
        m_layout.needs = std::move(baked.needs);
        m_layout.land = std::move(baked.land);
        if (m_layout.kept) {
            for (const TileNumber tile : m_layout.used)
                m_layout.needs.census.add(m_layout.tiles.pictureOf(tile), coveredPixel);
        } else {
            m_layout.tiles = std::move(baked.tiles);
            m_layout.used = std::move(baked.placed);
            for (const Half half : drawingOrder) {
                m_layout.cells[half] = std::move(baked.cells[planeOf(half)]);
                append(m_layout.counts, baked.counts[planeOf(half)]);
            }
            m_layout.specials = specialTilesetsOf(*m_level, m_layout.needs.start, nullptr);
            m_layout.specials.backdrop.pixels = backdrop;
        }
        append(m_layout.problems, m_layout.specials.problems);
        m_layout.needs.census.add(backdrop, spritePixel);
        for (const ObjectPicture& picture : m_layout.specials.objectPictures)
            m_layout.needs.census.add(picture.picture.pixels, spritePixel);
    }

    [[nodiscard]] const PaletteNeeds& needs() const override { return m_layout.needs; }

    [[nodiscard]] Compiled compile(const Colours& colours, const FileNames& names) const override
    {
        return tmx::compile(*m_level, m_layout, colours, names);
    }

private:
    /// Returns the reason either way.
    QString tryToKeep(const Baked& baked, const InkImage& backdrop)
    {
        const Level& level = *m_level;
        const bool isAuto = level.settings.tiles == TileMode::Auto;
        const char* const tooLarge = "with its own GIDs the map does not fit one file";
        if (level.settings.tiles == TileMode::Bake)
            return "as asked";
        if (isAuto && areaOf(level.map->bounds.size()) > engine::maxCells)
            return tooLarge;

        Result<Kept> kept = keep(level, baked, isAuto);
        if (!kept && isAuto)
            return kept.error().message;
        if (!kept) {
            kept.error().message.prepend("the GIDs cannot be kept: ");
            fail(kept.error());
        }
        SpecialTilesets specials = specialTilesetsOf(level, baked.needs.start, &kept->sheets);
        specials.backdrop.pixels = backdrop;
        const FileNames longest{pictureFile({})};
        const CellRect whole = kept->gids.front.rect();
        if (isAuto &&
            TmxWriter(level, kept->tiles, specials, longest)
                    .write(whole, {{cropped(kept->gids.front, whole), cropped(kept->gids.back, whole)}, kept->sheets})
                    .size() > engine::maxXmlBytes)
            return tooLarge;
        adopt(*std::move(kept), std::move(specials));
        return isAuto ? "the picture is the same, and fits" : "as asked";
    }

    void adopt(Kept kept, SpecialTilesets specials)
    {
        append(m_layout.problems, kept.notes);
        if (kept.changed)
            m_layout.problems.push_back({ProblemKind::MergeLosesArt,
                                         m_level->map->path,
                                         0,
                                         text("merged by the engine's rule, the picture differs from Tiled's in {}",
                                              counted(kept.changed.count, "cell")),
                                         "--tiles bake draws the map exactly, with new GIDs",
                                         kept.changed,
                                         {{"tiles", "bake"}}});
        for (const Sheet& sheet : kept.sheets)
            append(m_layout.used, sheet.tiles);
        m_layout.tiles = std::move(kept.tiles);
        m_layout.cells = std::move(kept.gids);
        m_layout.kept = std::move(kept.sheets);
        m_layout.specials = std::move(specials);
    }

    std::shared_ptr<const Level> m_level;
    Layout m_layout;
};

} // namespace

std::unique_ptr<Draft> draftOf(std::shared_ptr<const Level> level, Scenery& scenery)
{
    return std::make_unique<TmxDraft>(std::move(level), scenery);
}

} // namespace tile13::tmx
