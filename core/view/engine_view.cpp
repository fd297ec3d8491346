#include "core/view/engine_view.h"

#include "core/base/parallel.h"
#include "core/engine/draw.h"
#include "core/engine/limits.h"
#include "core/image/palette.h"

#include <QFileInfo>

namespace tile13::view {
namespace {

struct StandIn {
    engine::TileSet* tileSet;
    InkImage inks;
};

/// Gives the tilesets that lack a PCX the indices that converting their images would, and returns the palette.
Palette addStandIns(engine::Loaded& loaded, Job& job, const Settings& settings)
{
    const std::optional<Palette> given = orFail(job.readPalette(settings));
    PaletteRules rules{.start = given.value_or(Palette()), .isFixed = given.has_value(), .reserved = settings.reserved};
    // The engine discards a sheet's palette, but the first one is the best guess at the game's.
    for (const engine::TileSet& tileSet : loaded.map.tileSets)
        if (tileSet.image && !rules.isFixed)
            rules = {.start = toPalette(tileSet.image->table), .isFixed = true};

    std::vector<StandIn> standIns;
    Census census;
    for (engine::TileSet& tileSet : loaded.map.tileSets) {
        // Read even where the PCX exists, since it is one of the user's files, to be watched and never overwritten.
        std::optional<File> file = job.inputs.find(tileSet.imagePath);
        if (tileSet.image)
            continue;
        if (!file)
            fail(ProblemKind::MissingFile, text("Failed to load tileset \"{}\": neither \"{}\" nor its PCX exists",
                                                tileSet.name, displayPath(tileSet.imagePath)));
        const tiled::ImageFile picture(*std::move(file), {}, {}, job.cache);
        const Image& image = picture.image();
        if (areaOf(image.size()) > engine::maxSheetPixels)
            loaded.quirks.push_back({ProblemKind::SheetTooLarge, tileSet.imagePath, 0,
                                     text("as a PCX the image would have {} pixels; the engine takes at most {}",
                                          grouped(areaOf(image.size())), grouped(engine::maxSheetPixels)),
                                     "export packs only the tiles that the map uses"});
        if (rules.start.empty())
            rules.start = toPalette(image.table);
        standIns.push_back({&tileSet, toInk(picture.pixels(image.rect()), image.indices, rules.start)});
        census.add(standIns.back().inks, {.shown = 1});
    }
    const Colours colours(std::move(census), rules);
    for (const StandIn& standIn : standIns)
        standIn.tileSet->setImage(
            std::make_shared<const Image>(Image{colours.apply(standIn.inks), toColourTable(colours.palette())}));
    return colours.palette();
}

} // namespace

const EngineView::Part* EngineView::partAt(Cell cell) const
{
    const auto found =
        std::ranges::find_if(parts, [cell](const Part& part) { return part.cells.contains(cell.point()); });
    return found != parts.end() ? &*found : nullptr;
}

engine::Gid EngineView::gidAt(Half half, Cell cell) const
{
    const Part* part = partAt(cell);
    return part ? part->loaded.map.layers[half].valueAt(cell.point() - part->cells.topLeft()) : engine::Gid::Empty;
}

BlockType EngineView::blockAt(Cell cell) const
{
    const Part* part = partAt(cell);
    return part ? part->loaded.map.blocks.valueAt(cell.point() - part->cells.topLeft()) : BlockType::None;
}

void EngineView::draw(Half half, IndexedImage& frame, QPoint corner) const
{
    const Cell camera = cellAt(corner, tileSize);
    const QPoint shift = corner - pixelOf(camera, tileSize);
    for (const Part& part : parts) {
        const CellRect window = engine::windowAt(part.loaded.map, Cell::at(camera.point() - part.cells.topLeft()),
                                                 frame.size() + QSize(shift.x(), shift.y()));
        engine::drawLayer(part.loaded.map, half, window, frame, -shift);
    }
}

Result<EngineView> loadExported(const ExportedMap& exported, const Level& level)
{
    return attempt(level.map->path, [&] {
        EngineView view{std::vector<EngineView::Part>(exported.sections.size()), level.map->bounds, level.map->tileSize,
                        exported.palette};
        if (!exported.backdrop.isEmpty())
            view.backdrop = exported.pictures.at(exported.backdrop);
        parallelFor(view.parts.size(), [&](std::size_t i) {
            const Section& section = exported.sections[i];
            const engine::Disk disk{
                .file =
                    [&](const QString& path) {
                        return File{path, section.tmx};
                    },
                .sheet = [&](const QString& path) { return exported.pictures.at(QFileInfo(path).baseName()); }};
            view.parts[i] = {section.cells, orFail(engine::loadTileMap("EXPORT.TMX", disk, {level.settings.dialect}))};
        });
        return view;
    });
}

Result<EngineView> loadAsIs(Job& job, const Settings& settings)
{
    return attempt(job.path, [&] {
        engine::Loaded loaded = orFail(engine::loadTileMap(job.path, engine::realDisk(job.inputs),
                                                           {.dialect = settings.dialect, .allowsMissingSheets = true}));
        EngineView view{.bounds = {QPoint(), loaded.map.size},
                        .tileSize = loaded.map.tileSets.front().tileSize,
                        .palette = addStandIns(loaded, job, settings)};
        view.parts.push_back({view.bounds, std::move(loaded)});
        return view;
    });
}

} // namespace tile13::view
