#include "core/rip/grid.h"

#include "core/base/numbering.h"
#include "core/base/parallel.h"
#include "core/level/ink.h"

namespace tile13::rip {
namespace {

using Hashes = Raster<std::uint64_t>;

/// Transposed, the hash of each run of `length` values along a row. Done twice, it hashes a tile at every pixel.
Hashes rollAndTranspose(const Hashes& values, int length, std::uint64_t base)
{
    std::uint64_t oldestFactor = 1;
    for (int i = 0; i < length; ++i)
        oldestFactor *= base;
    Hashes rolled({values.height(), values.width() - length + 1});
    for (int y = 0; y < values.height(); ++y) {
        std::uint64_t hash = 0;
        for (int x = 0; x < values.width(); ++x) {
            hash = (hash * base) + values.at(x, y) - (x >= length ? values.at(x - length, y) * oldestFactor : 0);
            if (x + 1 >= length)
                rolled.at(y, x + 1 - length) = hash;
        }
    }
    return rolled;
}

} // namespace

QPoint findGridOffset(const Image& picture, QSize tile)
{
    // The middle of a large picture is evidence enough.
    const QSize size = picture.size().boundedTo(QSize(1024, 1024).expandedTo(tile * 4));
    if (size.width() < tile.width() || size.height() < tile.height())
        return {};
    const QSize spare = (picture.size() - size) / 2;
    const QRect sample(pixelOf(cellAt({spare.width(), spare.height()}, tile), tile), size);
    const Hashes pixels =
        mapped(toRgba(picture, sample), [](Rgba pixel) -> std::uint64_t { return Ink::of(pixel).bits(); });
    const Hashes tiles =
        rollAndTranspose(rollAndTranspose(pixels, tile.width(), 0x9E3779B97F4A7C15), tile.height(), 0xC2B2AE3D27D4EB4F);

    // Some offsets leave room for a row or column fewer, so the score is the share of whole tiles that are distinct.
    Raster<double> scores(tile.boundedTo(tiles.size()));
    parallelFor(scores.height(), [&](std::size_t row) {
        const int top = static_cast<int>(row);
        for (int left = 0; left < scores.width(); ++left) {
            Numbering distinct;
            int count = 0;
            for (int y = top; y < tiles.height(); y += tile.height())
                for (int x = left; x < tiles.width(); x += tile.width(), ++count)
                    distinct.add(tiles.at(x, y));
            scores.at(left, top) = static_cast<double>(distinct.size()) / count;
        }
    });
    const auto best = static_cast<int>(std::ranges::min_element(scores.values()) - scores.values().begin());
    return {best % scores.width(), best / scores.width()};
}

} // namespace tile13::rip
