#include "core/rip/library.h"

#include "core/image/palette.h"
#include "core/rip/grid.h"
#include "core/rip/pages.h"
#include "core/rip/reduce.h"

namespace tile13::rip {
namespace {

/// The table that all of `images` share, if they are all indexed.
std::optional<ColourTable> sharedTable(std::span<const Image* const> images)
{
    ColourTable shared;
    for (const Image* image : images) {
        if (!image->isIndexed() || !commonPalette(toPalette(shared), toPalette(image->table)))
            return std::nullopt;
        if (image->table.size() > shared.size())
            shared = image->table;
    }
    return shared;
}

class Ripper {
public:
    Ripper(std::span<const Source> sources, const Options& options, const Seed* seed)
        : m_library{.options = options}, m_tile(options.tileSize)
    {
        const Image* seedTile = seed && !seed->tiles.empty() ? &seed->tiles.front() : nullptr;
        auto images = mapped(sources, [](const Source& source) { return source.image.get(); });
        if (seedTile)
            images.insert(images.begin(), seedTile);
        const std::optional<ColourTable> shared = sharedTable(images);
        m_library.keepsIndices = shared.has_value();
        m_library.table = shared.value_or(seedTile ? seedTile->table : ColourTable());
        if (seed)
            plant(*seed);
        for (const Source& source : sources)
            inFile(source.path, [&] { cut(artworkOf(source, options)); });
    }

    Library take() &&
    {
        m_library.tiles = std::move(m_tiles).take();
        return std::move(m_library);
    }

private:
    void plant(const Seed& seed)
    {
        if (const QSize size = seed.layout.tileSize; size != m_tile.size())
            failOn(seed.path, ProblemKind::WouldRenumber,
                   text("the tileset has tiles of {}x{}, not {}x{}", size.width(), size.height(), m_tile.width(),
                        m_tile.height()),
                   "rip at its size, into another folder, or with --fresh");
        for (const Image& tile : seed.tiles) {
            InkReader(std::make_shared<const Image>(tile), false, m_library.keepsIndices).read(m_tile, {});
            m_tiles.append(m_tile);
        }
        m_library.seeded = m_tiles.size();
    }

    tiled::Gid place()
    {
        if (m_library.options.matchesMirrors)
            for (const Flips flips : {Flips{}, Flips{true, false}, Flips{false, true}, Flips{true, true}})
                if (const std::optional<TileNumber> number = m_tiles.find(flipped(m_tile, flips)))
                    return tiled::Gid::of(static_cast<int>(*number) + 1, flips);
        return tiled::Gid::of(static_cast<int>(m_tiles.add(m_tile)) + 1);
    }

    void cut(const Artwork& source)
    {
        const QRect own = source.image->rect();
        if (!m_library.options.scale && source.scale != QSizeF(1, 1))
            m_library.problems.push_back(
                {ProblemKind::Enlarged, source.path, 0,
                 text("each pixel of the picture is a block of {}x{}, so it is ripped at its original {}x{}",
                      source.scale.width(), source.scale.height(), own.width(), own.height()),
                 "--scale 1 rips it as it is"});

        const QSize tile = m_tile.size();
        const std::optional<QPoint> given = m_library.options.offset;
        const QPoint offset = given ? *given : findGridOffset(*source.image, tile);
        const CellRect cells = cellsUnder(own.translated(-offset), tile);
        if (std::max(cells.width(), cells.height()) > UINT16_MAX)
            fail(ProblemKind::PastLimit,
                 text("a level of {}x{} cells is past the limit of 65,535 a side", cells.width(), cells.height()));
        const QRect padded = pixelsOf(cells, tile).translated(offset);

        RippedPicture picture{source, padded.topLeft(), Raster<tiled::Gid>(cells.size())};
        const InkReader reader(source.image, m_library.options.zeroIsTransparent, m_library.keepsIndices);
        forEachCell(picture.cells.rect(), [&](Cell cell) {
            reader.read(m_tile, picture.corner + pixelOf(cell, tile));
            picture.cells[cell] = place();
        });
        m_library.pictures.push_back(std::move(picture));

        if (padded != own)
            m_library.problems.push_back(
                {ProblemKind::Padded, source.path, 0,
                 text("the picture of {}x{} is padded to whole tiles, by {} left, {} above, {} right and {} below",
                      own.width(), own.height(), -padded.left(), -padded.top(), padded.right() - own.right(),
                      padded.bottom() - own.bottom())});
    }

    Library m_library;
    TileTable<Ink> m_tiles;
    InkImage m_tile;
};

void notePages(Library& library)
{
    const auto count = static_cast<int>(library.tiles.size());
    const int pages = pageCount(library.options.tileSize, count);
    if (pages > 1 && !library.options.maxTiles && count <= library.options.limit())
        library.problems.push_back({ProblemKind::MorePages, library.pictures.back().source.path, 0,
                                    text("{} fill {}", counted(count, "tile"), counted(pages, "page")),
                                    text("--max-tiles {} --reduce merges the closest until they fit on one",
                                         areaOf(pageGrid(library.options.tileSize)))});
}

} // namespace

std::vector<std::uint64_t> Library::uses() const
{
    std::vector<std::uint64_t> counts(tiles.size());
    for (const RippedPicture& picture : pictures)
        for (const tiled::Gid gid : picture.cells.values())
            ++counts[gid.number() - 1];
    return counts;
}

InkReader::InkReader(std::shared_ptr<const Image> image, bool zeroIsTransparent, bool keepsIndices)
    : m_image(std::move(image))
{
    const ColourTable& table = m_image->table;
    for (std::size_t entry = zeroIsTransparent ? 1 : 0; entry < table.size(); ++entry)
        if (const Ink ink = Ink::of(table[entry]))
            m_inks[entry] = keepsIndices ? ink.withIndex(paletteIndex(entry)) : ink;
    if (std::ranges::count(std::span(m_inks).first(table.size()), Ink()) == 0)
        m_padding = m_inks.front();
}

void InkReader::read(InkImage& tile, QPoint corner) const
{
    if (!m_image->rect().contains(QRect(corner, tile.size())))
        tile.fill(m_padding);
    combineEach(tile, m_image->indices, -corner, [this](PaletteIndex at, Ink /*old*/) { return m_inks[toInt(at)]; });
    combineEach(tile, m_image->pixels, -corner, [](const Rgba& pixel, Ink /*old*/) { return Ink::of(pixel); });
}

Result<Library> ripPictures(std::span<const Source> sources, const Options& options, const Seed* seed)
{
    return attempt({}, [&] {
        Library library = Ripper(sources, options, seed).take();
        if (options.reduces)
            reduceToLimit(library);
        notePages(library);
        return library;
    });
}

std::optional<Problem> overLimit(const Library& library)
{
    const int limit = library.options.limit();
    if (std::ssize(library.tiles) <= limit)
        return std::nullopt;
    const QString seeded = library.seeded > 0
                               ? text(", {} of them already in the tileset (--fresh starts it anew)", library.seeded)
                               : QString();
    const QString help =
        "--offset auto finds a shifted grid, --near-duplicates lists tiles that differ by a few pixels, "
        "and --reduce merges the closest";
    return Problem{ProblemKind::TooManyTiles, library.pictures.back().source.path, 0,
                   text("{} tiles are needed{}; the limit is {}", library.tiles.size(), seeded, limit),
                   limit == library.options.maxTiles ? "without --max-tiles it fills more pages; " + help : help};
}

} // namespace tile13::rip
