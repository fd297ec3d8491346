#include "core/targets/tmx/draft.h"

#include "core/targets/tmx/compile.h"
#include "core/targets/tmx/keep.h"
#include "core/targets/tmx/object_xml.h"
#include "core/targets/tmx/still_picture.h"
#include "core/targets/tmx/tmx_writer.h"

namespace tile13::tmx {
namespace {

Layout bakedLayout(Baked& baked, const QString& reason)
{
    Layout layout{.tiles = std::move(baked.tiles), .used = std::move(baked.placed), .reason = reason};
    for (const Half half : drawingOrder) {
        layout.cells[half] = std::move(baked.cells[planeOf(half)]);
        append(layout.counts, baked.counts[planeOf(half)]);
    }
    return layout;
}

/// Returns the reason where the GIDs are not to be kept.
tl::expected<Layout, QString> keptLayout(const Level& level, const Baked& baked, const InkImage& backdrop)
{
    const bool isAuto = level.settings.tiles == TileMode::Auto;
    const tl::unexpected<QString> tooLarge("with its own GIDs the map does not fit one file");
    if (level.settings.tiles == TileMode::Bake)
        return tl::unexpected<QString>("as asked");
    if (isAuto && areaOf(level.map->bounds.size()) > engine::maxCells)
        return tooLarge;
    Result<Layout> kept = keep(level, baked);
    if (!kept && isAuto)
        return tl::unexpected(kept.error().message);
    if (!kept)
        kept.error().message.prepend("the GIDs cannot be kept: ");

    Layout layout = orFail(std::move(kept));
    layout.reason = isAuto ? "the picture is the same, and fits" : "as asked";
    layout.specials = specialTilesetsOf(level, baked.needs.start, layout.kept, backdrop);
    for (const Sheet& sheet : layout.kept)
        append(layout.used, sheet.tiles);
    const auto bytes = [&, whole = layout.cells.front.rect(), longest = FileNames{pictureFile({})}] {
        const Tiling tiling{{cropped(layout.cells.front, whole), cropped(layout.cells.back, whole)}, layout.kept};
        return TmxWriter(level, layout.tiles, layout.specials, longest).write(whole, tiling).size();
    };
    if (isAuto && bytes() > engine::maxXmlBytes)
        return tooLarge;
    return layout;
}

} // namespace

Draft draftOf(std::shared_ptr<const Level> level, Scenery& scenery)
{
    Baked baked = bake(*level, scenery, flatPlanesOf(*level));
    const InkImage backdrop = bakeBackdrop(*level, scenery.scene(), baked.needs.start);
    tl::expected<Layout, QString> kept = keptLayout(*level, baked, backdrop);
    const auto layout = std::make_shared<Layout>(kept ? *std::move(kept) : bakedLayout(baked, kept.error()));
    layout->land = std::move(baked.land);
    if (!layout->isKept())
        layout->specials = specialTilesetsOf(*level, baked.needs.start, {}, backdrop);

    Census& census = baked.needs.census;
    if (layout->isKept())
        for (const TileNumber tile : layout->used)
            census.add(layout->tiles.pictureOf(tile), coveredPixel);
    census.add(backdrop, spritePixel);
    for (const auto& [id, picture] : layout->specials.objectPictures)
        census.add(picture.picture.pixels, spritePixel);
    for (const Problems& more : {motionWarnings(*level, scenery.scene()), layout->problems, layout->specials.problems})
        append(baked.problems, more);
    return {std::move(baked.needs), baked.problems,
            [level = std::move(level), layout](const Colours& colours, const FileNames& names) {
                return compile(*level, *layout, colours, names);
            }};
}

} // namespace tile13::tmx
