#include "core/view/as_is.h"

#include "core/image/palette.h"
#include "core/level/read_level.h"

namespace tile13::view {
namespace {

/// Gives the tilesets that lack a PCX the indices that converting their images would, and returns the palette.
Palette addStandIns(engine::Loaded& loaded, const Settings& settings, Inputs& inputs,
                    const std::shared_ptr<tiled::Cache>& cache)
{
    const std::optional<Palette> given = readFixedPalette(settings, inputs);
    PaletteRules rules{.start = given.value_or(Palette()), .isFixed = given.has_value(), .reserved = settings.reserved};
    // The engine discards a sheet's palette, but the first one is the best guess at the game's.
    for (const engine::TileSet& tileSet : loaded.map.tileSets)
        if (tileSet.image && !rules.isFixed)
            rules = {.start = toPalette(tileSet.image->table), .isFixed = true};

    std::vector<std::pair<engine::TileSet*, InkImage>> standIns;
    Census census;
    for (engine::TileSet& tileSet : loaded.map.tileSets) {
        // Read even where the PCX exists, since it is one of the user's files, to be watched and never overwritten.
        std::optional<File> file = inputs.find(tileSet.imagePath);
        if (tileSet.image)
            continue;
        if (!file)
            fail(ProblemKind::MissingFile, text("Failed to load tileset \"{}\": neither \"{}\" nor its PCX exists",
                                                tileSet.name, displayPath(tileSet.imagePath)));
        const tiled::ImageFile picture(*std::move(file), {}, {}, cache);
        const Image& image = picture.image();
        if (areaOf(image.size()) > engine::maxSheetPixels)
            loaded.quirks.push_back({ProblemKind::SheetTooLarge, tileSet.imagePath, 0,
                                     text("as a PCX the image would have {} pixels; the engine takes at most {}",
                                          grouped(areaOf(image.size())), grouped(engine::maxSheetPixels)),
                                     "export packs only the tiles that the map uses"});
        if (rules.start.empty())
            rules.start = toPalette(image.table);
        standIns.emplace_back(&tileSet, toInk(picture.pixels(image.rect()), image.indices, rules.start));
        census.add(standIns.back().second, {.shown = 1});
    }
    const Colours colours(std::move(census), rules);
    for (const auto& [tileSet, inks] : standIns)
        tileSet->setImage(std::make_shared<const Image>(Image{colours.apply(inks), toColourTable(colours.palette())}));
    return colours.palette();
}

} // namespace

std::unique_ptr<tmx::EngineLevel> loadAsIs(const QString& path, const Settings& settings, Inputs& inputs,
                                           const std::shared_ptr<tiled::Cache>& cache)
{
    engine::Loaded loaded = orFail(engine::loadTileMap(path, engine::realDisk(inputs),
                                                       {.dialect = settings.dialect, .allowsMissingSheets = true}));
    const CellRect bounds(QPoint(), loaded.map.size);
    auto level = std::make_unique<tmx::EngineLevel>(DosOutline{
        {bounds}, bounds, loaded.map.tileSets.front().tileSize, addStandIns(loaded, settings, inputs, cache)});
    level->loaded.push_back(std::move(loaded));
    return level;
}

} // namespace tile13::view
