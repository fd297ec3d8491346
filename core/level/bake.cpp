#include "core/level/bake.h"

#include "core/base/vectorised.h"
#include "core/image/palette.h"
#include "core/level/columns.h"
#include "core/level/hopeless.h"
#include "core/level/tile_data.h"
#include "core/level/tile_maker.h"

namespace tile13 {
namespace {

/// The palette that all the scene's pictures share, or an empty one.
Palette sharedPalette(const tiled::Scene& scene)
{
    std::set<const tiled::ImageFile*> seen;
    Palette shared;
    for (const tiled::Sprite& sprite : scene.sprites()) {
        if (!seen.insert(sprite.picture).second)
            continue;
        const Image& image = sprite.picture->image();
        std::optional<Palette> common = commonPalette(shared, toPalette(image.table));
        if (!image.isIndexed() || !common)
            return {};
        shared = *std::move(common);
    }
    return shared;
}

TILE13_VECTORISED void addCover(std::span<std::uint32_t> covered, const InkImage& above, std::uint32_t cells)
{
    std::ranges::transform(covered, above.values(), covered.begin(),
                           [cells](std::uint32_t sum, Ink ink) { return sum + (ink ? cells : 0); });
}

/// The distinct ways in which planes that move together fill one cell.
struct Columns {
    std::size_t height = 0;
    std::vector<TileNumber> tiles; ///< `height` to a column, from the bottom up.
    std::vector<std::uint32_t> cells;

    [[nodiscard]] std::span<const TileNumber> operator[](std::size_t column) const
    {
        return std::span(tiles).subspan(column * height, height);
    }
};

class Baker {
public:
    Baker(const Level& level, Scenery& scenery, std::span<const Plane> planes)
        : m_level(level), m_planes(planes), m_stacks(scenery.stacksOf(planes)),
          m_mostTiles(scenery.mustFit() ? hopelessTilePixels / areaOf(level.map->tileSize) : INT64_MAX),
          m_baked{.tiles = TileBank(level.map->tileSize),
                  .cells = std::vector<SparseRaster<TileNumber>>(planes.size()),
                  .counts = std::vector<std::vector<TileCount>>(planes.size()),
                  .needs = paletteNeedsOf(level, sharedPalette(scenery.scene())),
                  .problems = artOutside(level, scenery.scene(), planes)}
    {
    }

    Baked bake() &&
    {
        for (std::size_t plane = 0; plane < m_planes.size(); ++plane) {
            const auto together =
                indicesWhere(m_planes.size(), [&](std::size_t i) { return m_planes[i].movesWith(m_planes[plane]); });
            if (together.front() == plane)
                takeCensus(fill(together), together);
        }
        std::ranges::sort(m_baked.placed);
        m_baked.placed.erase(std::ranges::unique(m_baked.placed).begin(), m_baked.placed.end());
        m_baked.land = landOf(m_level, m_planes, m_baked.cells);
        return std::move(m_baked);
    }

private:
    Columns fill(std::span<const std::size_t> together)
    {
        std::vector<TileMaker::Source> sources;
        std::vector<NumberGrid> data;
        std::vector<const NumberGrid*> grids;
        for (const std::size_t plane : together) {
            sources.push_back({m_stacks[plane], m_planes[plane].isSeparate});
            grids.push_back(&m_stacks[plane]->cells());
            m_baked.cells[plane] = NumberGrid(grids.back()->size());
            data.push_back(m_level.settings.hasTileData() ? dataOfCells(*m_level.map, m_planes[plane], m_baked.tiles)
                                                          : NumberGrid());
        }
        for (const NumberGrid& own : data)
            if (!own.isEmpty())
                grids.push_back(&own);

        TileMaker maker(m_baked.tiles, sources, m_baked.needs.start);
        Columns columns{together.size()};
        const auto addColumn = [&](QPoint cell) {
            TileMaker::Tiles stacks;
            for (const NumberGrid* grid : std::span(grids).first(together.size()))
                stacks.push_back(grid->valueAt(cell));
            for (auto own = data.begin(); const TileNumber tile : maker.tilesOf(stacks))
                columns.tiles.push_back(m_baked.tiles.withData(tile, own++->valueAt(cell)));
            columns.cells.push_back(0);
            if (std::cmp_greater(m_baked.tiles.size(), m_mostTiles))
                failAsHopeless(text("over {} different tiles", grouped(m_mostTiles)));
        };
        forEachRunOfColumns(grids, [&](Cell first, std::span<const Numbering::Number> run) {
            for (int x = 0; x < std::ssize(run); ++x) {
                if (run[x] == columns.cells.size())
                    addColumn({first.x + x, first.y});
                ++columns.cells[run[x]];
            }
            for (std::size_t plane = 0; plane < together.size(); ++plane)
                std::ranges::transform(run, m_baked.cells[together[plane]].writableRunAt(first).begin(),
                                       [&](Numbering::Number column) { return columns[column][plane]; });
        });
        for (std::size_t plane = 0; plane < together.size(); ++plane)
            for (std::size_t column = 0; column < columns.cells.size(); ++column)
                m_baked.counts[together[plane]].push_back({columns[column][plane], columns.cells[column]});
        return columns;
    }

    /// Counts each ink's pixels, and which of them the planes above cover for good.
    void takeCensus(const Columns& columns, std::span<const std::size_t> together)
    {
        std::vector<std::uint32_t> covered(areaOf(m_level.map->tileSize));
        for (std::size_t plane = 0; plane < together.size(); ++plane) {
            // The columns that have one tile are chained, which costs less than sorting them.
            constexpr Numbering::Number none = UINT32_MAX;
            std::vector<Numbering::Number> lastWith(m_baked.tiles.size(), none);
            std::vector<Numbering::Number> before(columns.cells.size());
            for (Numbering::Number column = 0; column < columns.cells.size(); ++column)
                before[column] = std::exchange(lastWith[columns[column][plane]], column);
            for (TileNumber tile = blankTile + 1; tile < lastWith.size(); ++tile) {
                if (lastWith[tile] == none)
                    continue;
                std::uint32_t cells = 0;
                std::ranges::fill(covered, 0);
                for (Numbering::Number column = lastWith[tile]; column != none; column = before[column]) {
                    cells += columns.cells[column];
                    if (const TileNumber above =
                            coverIn(columns[column].subspan(plane + 1), together.subspan(plane + 1));
                        above != blankTile)
                        addCover(covered, m_baked.tiles.pictureOf(above), columns.cells[column]);
                }
                m_baked.placed.push_back(tile);
                m_baked.needs.census.add(m_baked.tiles.pictureOf(tile), cells, covered);
                countFrames(tile, cells);
            }
        }
    }

    /// The first of these tiles that is always there. Counting only one errs on the side of keeping colours exact.
    [[nodiscard]] TileNumber coverIn(std::span<const TileNumber> tiles, std::span<const std::size_t> planes) const
    {
        for (std::size_t i = 0; i < tiles.size(); ++i)
            if (tiles[i] != blankTile && !m_planes[planes[i]].isSeparate && m_baked.tiles[tiles[i]].animation == 0)
                return tiles[i];
        return blankTile;
    }

    void countFrames(TileNumber tile, std::uint32_t cells)
    {
        const std::vector<TileFrame>& frames = m_baked.tiles.framesOf(tile);
        for (const TileFrame& frame : frames) {
            const std::uint32_t share = std::max<std::uint32_t>(cells / frames.size(), 1);
            m_baked.needs.census.add(m_baked.tiles.pictureOf(frame.tile), {.shown = share});
            countFrames(frame.tile, share);
        }
    }

    const Level& m_level;
    std::span<const Plane> m_planes;
    std::vector<const Stacks*> m_stacks;
    std::int64_t m_mostTiles;
    Baked m_baked;
};

} // namespace

Baked bake(const Level& level, Scenery& scenery, std::span<const Plane> planes)
{
    return Baker(level, scenery, planes).bake();
}

} // namespace tile13
