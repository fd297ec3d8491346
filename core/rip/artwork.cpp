#include "core/rip/artwork.h"

#include "core/base/game.h"
#include "core/base/problem.h"

#include <numeric>

namespace tile13::rip {
namespace {

/// The places along one axis where the picture changes.
class Edges {
public:
    void add(int at)
    {
        if (m_places.empty())
            m_first = at;
        m_period = std::gcd(m_period, at - m_first);
        if (!areMany() && std::ranges::count(m_places, at) == 0)
            m_places.push_back(at);
    }

    /// What divides every distance between them, or 0 with fewer than two.
    [[nodiscard]] int period() const { return m_period; }

    /// A few edges are evenly spaced by chance, or because the picture is plain.
    [[nodiscard]] bool areMany() const { return m_places.size() >= 8; }

    /// Where the first block of `scale` starts: at 0, or before it if it is cut off.
    [[nodiscard]] int start(int scale) const { return m_period % scale == 0 ? -floorMod(-m_first, scale) : 0; }

private:
    int m_first = 0;
    int m_period = 0;
    std::vector<int> m_places; ///< The first few.
};

struct Blocks {
    Edges across;
    Edges down;
};

template <typename Pixel>
Blocks blocksOf(const Raster<Pixel>& pixels)
{
    Blocks blocks;
    for (int y = 0; y < pixels.height() && (blocks.across.period() != 1 || blocks.down.period() != 1); ++y) {
        const std::span<const Pixel> row = pixels.row(y);
        if (y > 0 && std::memcmp(row.data(), pixels.row(y - 1).data(), row.size_bytes()) == 0)
            continue;
        if (y > 0)
            blocks.down.add(y);
        for (int x = 1; x < pixels.width() && blocks.across.period() != 1; ++x)
            if (row[x] != row[x - 1])
                blocks.across.add(x);
    }
    return blocks;
}

QSize scaleOf(const Blocks& blocks, QSize picture, QSize tile)
{
    const QSize block(blocks.across.period(), blocks.down.period());
    const auto divides = [block](QSize part) {
        return block.width() % part.width() == 0 && block.height() % part.height() == 0;
    };
    // Where each tile is of one colour, the blocks are the tiles.
    if (!blocks.across.areMany() || !blocks.down.areMany() || divides(tile))
        return {1, 1};
    // A whole screen shows its scale by its size, even if that differs by axis or its art is coarse.
    const QSize screens(picture.width() / screenSize.width(), picture.height() / screenSize.height());
    if (pixelsOf(QRect(QPoint(), screenSize), screens).size() == picture && divides(screens))
        return screens;
    const int scale = std::gcd(block.width(), block.height());
    return scale <= largestScale ? QSize(scale, scale) : QSize(1, 1);
}

template <typename Pixel>
Raster<Pixel> shrunk(const Raster<Pixel>& pixels, QSize scale, QPoint start)
{
    if (pixels.isEmpty())
        return pixels;
    Raster<Pixel> result(cellsUnder(pixels.rect().translated(-start), scale).size());
    forEachCell(result.rect(), [&](Cell block) {
        const QPoint centre = (pixelsOf(block, scale).translated(start) & pixels.rect()).center();
        result[block] = pixels[Cell::at(centre)];
    });
    return result;
}

template <typename Pixel>
int changesOfRow(const Raster<Pixel>& pixels)
{
    int changes = 0;
    for (int y = 1; y < pixels.height(); ++y)
        changes += std::ranges::equal(pixels.row(y), pixels.row(y - 1)) ? 0 : 1;
    return changes;
}

/// The screen of which `image` is a picture at 4:3, where its rows are of two heights. Nothing if that would lose a
/// row.
std::optional<Image> unstretchedScreen(const Image& image, const Blocks& blocks)
{
    const int across = image.size().width() / screenSize.width();
    if (across < 2 || image.size() != QSize(320, 240) * across || !blocks.down.areMany() || !blocks.across.areMany() ||
        blocks.across.period() % across != 0 || blocks.down.period() % across == 0)
        return std::nullopt;
    Image screen = resized(image, screenSize);
    const auto changesOf = [](const Image& one) { return changesOfRow(one.indices) + changesOfRow(one.pixels); };
    return changesOf(screen) == changesOf(image) ? std::optional(std::move(screen)) : std::nullopt;
}

void crop(Artwork& artwork, const QRect& wanted)
{
    const QRect whole = artwork.image->rect();
    const QRect part = wanted & whole;
    if (part.isEmpty())
        fail(ProblemKind::BadSetting, text("the crop from {},{} lies outside the picture of {}x{}", wanted.x(),
                                           wanted.y(), whole.width(), whole.height()));
    artwork.image = std::make_shared<const Image>(cropped(*artwork.image, part));
    artwork.origin = part.topLeft();
}

void undoEnlargement(Artwork& artwork, const Options& options)
{
    const Image& image = *artwork.image;
    const Blocks blocks = image.isIndexed() ? blocksOf(image.indices) : blocksOf(image.pixels);
    if (std::optional<Image> screen = options.scale ? std::nullopt : unstretchedScreen(image, blocks)) {
        artwork.scale = {double{1} * image.size().width() / screenSize.width(),
                         double{1} * image.size().height() / screenSize.height()};
        artwork.image = std::make_shared<const Image>(*std::move(screen));
        return;
    }
    const QSize scale = options.scale.value_or(scaleOf(blocks, image.size(), options.tileSize));
    artwork.scale = scale;
    if (scale == QSize(1, 1))
        return;
    const QPoint start(blocks.across.start(scale.width()), blocks.down.start(scale.height()));
    artwork.origin += start;
    artwork.image = std::make_shared<const Image>(
        Image{shrunk(image.indices, scale, start), image.table, shrunk(image.pixels, scale, start), image.cycles});
}

void clearColour(Artwork& artwork, Rgb6 transparent)
{
    Image image = *artwork.image;
    for (Rgba& colour : image.colours())
        colour.a = toRgb6(colour) == transparent ? 0 : colour.a;
    artwork.image = std::make_shared<const Image>(std::move(image));
}

} // namespace

Artwork artworkOf(const Source& source, const Options& options)
{
    Artwork artwork{source};
    if (options.crop)
        crop(artwork, *options.crop);
    undoEnlargement(artwork, options);
    if (options.transparent)
        clearColour(artwork, toRgb6(*options.transparent));
    return artwork;
}

} // namespace tile13::rip
