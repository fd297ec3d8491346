#include "core/rip/self_check.h"

#include "core/base/parallel.h"
#include "core/image/pcx.h"
#include "core/rip/level_file.h"

#include <cmath>

namespace tile13::rip {
namespace {

void require(bool holds, const QString& path)
{
    if (!holds)
        failOn(path, ProblemKind::RipCheck, "the picture cannot be rebuilt from the file that was written");
}

std::vector<InkImage> readTiles(const Library& library, const Pages& pages, const QStringList& paths)
{
    const QSize size = library.options.tileSize;
    const QSize grid = pageGrid(size);
    std::vector<InkImage> tiles;
    for (const QString& path : paths) {
        const auto page = std::make_shared<const Image>(decodePcx(orFail(readFile(path))).image);
        const InkReader reader(page, pages.table.front().a == 0, false);
        for (int place = 0; place < areaOf(grid) && tiles.size() < pages.tiles.size(); ++place) {
            const QRect rect = sheetRect(place, grid.width(), size);
            require(cropped(page->indices, rect) == pages.tiles[tiles.size()], path);
            reader.read(tiles.emplace_back(size), rect.topLeft());
        }
    }
    return tiles;
}

void compare(const InkImage& original, const InkImage& rebuilt, Difference& difference)
{
    if (std::memcmp(original.values().data(), rebuilt.values().data(), original.values().size_bytes()) == 0)
        return;
    forEachCell(original.rect(), [&](Cell pixel) {
        difference.changedPixels += original[pixel] != rebuilt[pixel] ? 1 : 0;
        difference.squaredError += squaredDistance(original[pixel].colour(), rebuilt[pixel].colour());
    });
}

} // namespace

double Difference::psnr() const
{
    return psnrOf(std::max(squaredError, 1.0), static_cast<double>(pixels));
}

Difference checkFiles(const Library& library, const Pages& pages, const QStringList& pagePaths,
                      const QStringList& levelPaths)
{
    const std::vector<InkImage> tiles = readTiles(library, pages, pagePaths);
    const QSize size = library.options.tileSize;
    Difference total;
    for (auto path = levelPaths.begin(); const RippedPicture& picture : library.pictures) {
        const LevelFile level = decodeLevel(orFail(readFile(*path)));
        require(level.cells == picture.cells && level.tileCount == std::ssize(tiles), *path);

        const InkReader reader(picture.source.image, library.options.zeroIsTransparent, false);
        std::vector<Difference> rows(level.cells.height());
        parallelFor(rows.size(), [&](std::size_t y) {
            InkImage original(size);
            forEachCell({0, static_cast<int>(y), level.cells.width(), 1}, [&](Cell cell) {
                const tiled::Gid gid = level.cells[cell];
                reader.read(original, picture.corner + pixelOf(cell, size));
                original = flipped(std::move(original), gid.flips());
                compare(original, tiles[gid.number() - 1], rows[y]);
            });
        });
        total.pixels += areaOf(level.cells.size()) * areaOf(size);
        for (const Difference& row : rows) {
            total.changedPixels += row.changedPixels;
            total.squaredError += row.squaredError;
        }
        require(total.changedPixels == 0 || library.merged > 0 || pages.fidelity.changed > 0, *path++);
    }
    return total;
}

} // namespace tile13::rip
