#include "core/targets/tmx/engine_level.h"

#include "core/base/parallel.h"
#include "core/engine/draw.h"
#include "core/targets/tmx/budget.h"

#include <QFileInfo>

namespace tile13::tmx {

void EngineLevel::draw(Half half, IndexedImage& frame, QPoint corner, const Motion& /*motion*/) const
{
    const Cell camera = cellAt(corner, tileSize);
    const QPoint shift = corner - pixelOf(camera, tileSize);
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const CellRect window = engine::windowAt(loaded[i].map, Cell::at(camera.point() - sections[i].topLeft()),
                                                 frame.size() + QSize(shift.x(), shift.y()));
        engine::drawLayer(loaded[i].map, half, window, frame, -shift);
    }
}

std::vector<DosLevel::Sheet> EngineLevel::sheetsOf(std::size_t section) const
{
    const engine::TileMap& map = loaded[section].map;
    std::map<engine::Gid, int> counts = gidCounts(map.layers);
    std::vector<Sheet> sheets;
    for (const engine::TileSet& tileSet : map.tileSets) {
        const QSize size = tileSet.image->size();
        Sheet& sheet = sheets.emplace_back(
            Sheet{text("{}: {}x{}, from GID {}", tileSet.name, size.width(), size.height(), toInt(tileSet.firstGid)),
                  toInt(tileSet.firstGid)});
        for (int number = toInt(tileSet.firstGid); number < engine::maxGid; ++number) {
            const auto gid = static_cast<engine::Gid>(number);
            const std::optional<QRect> source = tileSet.sourceOf(gid);
            if (!source)
                break;
            sheet.tiles.push_back(tile13::cropped(tileSet.image->indices, *source));
            sheet.uses.push_back(map.tileSetOf(gid) == &tileSet ? counts[gid] : 0);
        }
    }
    return sheets;
}

Budget EngineLevel::costs() const
{
    return largestOf(parallelMap(loaded.size(), [&](std::size_t i) { return costShares(loaded[i], tileSize); }));
}

std::unique_ptr<DosLevel> loadCompiled(const Compiled& compiled, const Settings& settings)
{
    auto level = std::make_unique<EngineLevel>(compiled.outline);

    level->loaded = parallelMap(compiled.sections.size(), [&](std::size_t i) {
        const auto file = [&](const QString& path) { return File{path, compiled.sections[i].bytes}; };
        const auto sheet = [&](const QString& path) { return compiled.pictures.at(QFileInfo(path).fileName()); };
        return orFail(engine::loadTileMap("EXPORT.TMX", {file, sheet}, {settings.dialect}));
    });
    return level;
}

} // namespace tile13::tmx
