#include "core/targets/t13/layout.h"

#include "core/base/parallel.h"

namespace tile13::t13 {
namespace {

/// The pixels of a plane at rest that parallax can bring into `pixels`.
QRect reachInto(const tile13::Plane& plane, const QRect& pixels, QPointF parallaxOrigin)
{
    QRect reach = pixels;
    for (const QPointF centre : {QRectF(pixels).topLeft(), QRectF(pixels).bottomRight()}) {
        const QPointF travel = centre - parallaxOrigin;
        const auto moved = [](double factor, double distance) {
            return std::clamp<double>((1 - factor) * distance, -tiled::maxMapSidePixels, tiled::maxMapSidePixels);
        };
        reach |= QRectF(pixels)
                     .translated(-moved(plane.parallax.x(), travel.x()), -moved(plane.parallax.y(), travel.y()))
                     .translated(-plane.shift)
                     .toAlignedRect();
    }
    return reach;
}

} // namespace

Layout::Layout(std::shared_ptr<const Level> source, Scenery& scenery)
    : level(std::move(source)), planes(movingPlanesOf(*level, scenery.scene())), baked(bake(*level, scenery, planes)),
      objects(*level), sprites(objects, baked.needs.start)
{
    std::vector<Census> censuses(sprites.pictures().size());
    parallelFor(censuses.size(), [&](std::size_t i) {
        const auto& [pixels, size] = sprites.pictures()[i];
        censuses[i].add(pixels, {.other = spritePixel.other * areaOf(size) / pixels.values().size()});
    });
    for (const Census& census : censuses)
        baked.needs.census.add(census);
    if (level->cycles.empty() && findProperty(level->map->properties, QString(cycleProperty)))
        baked.problems.push_back(level->warning(
            ProblemKind::BadCycle, nullptr,
            "the map's property \"cycle\" is not a list of palette entries and times, and nothing cycles",
            "write it as 240-247@120, with commas between several"));
}

/// Numbers the tiles of one file as they are asked for.
class ContentsMaker::TileList {
public:
    TileList(const ContentsMaker& maker, Contents& contents)
        : m_maker(maker), m_contents(contents), m_numbers(maker.m_layout.baked.tiles.size())
    {
    }

    TileNumber numberOf(tile13::TileNumber placed)
    {
        const tile13::TileNumber tile = m_maker.m_tiles.twinOf(placed);
        if (tile != blankTile && m_numbers[tile] == TileNumber::Empty) {
            const TileData& data = bank().data(bank()[tile].data);
            m_contents.tiles.push_back({lookOf(tile), dataOf(data.type, data.properties, m_maker.m_names)});
            // Past the limit the numbers do not matter, since the file is refused.
            m_numbers[tile] = static_cast<TileNumber>(std::min<std::size_t>(m_contents.tiles.size(), UINT16_MAX));
        }
        return m_numbers[tile];
    }

private:
    [[nodiscard]] const TileBank& bank() const { return m_maker.m_layout.baked.tiles; }

    Look lookOf(tile13::TileNumber tile)
    {
        const TileBank::Tile& own = bank()[tile];
        if (own.animation == 0 && own.picture == 0)
            return {};
        const std::pair key(own.animation, own.picture);
        if (const auto known = m_looks.find(key); known != m_looks.end())
            return known->second;
        if (own.animation == 0) {
            m_contents.pictures.push_back(m_maker.m_tiles.pictureOf(tile));
            return m_looks[key] = Look::picture(static_cast<int>(m_contents.pictures.size()) - 1);
        }
        Animation frames;
        for (const TileFrame& frame : bank().framesOf(tile))
            frames.push_back({frame.milliseconds, lookOf(frame.tile)});
        m_contents.animations.push_back(std::move(frames));
        return m_looks[key] = Look::animation(static_cast<int>(m_contents.animations.size()) - 1);
    }

    const ContentsMaker& m_maker;
    Contents& m_contents;
    std::vector<TileNumber> m_numbers;
    std::map<std::pair<TileBank::Number, TileBank::Number>, Look> m_looks;
};

ContentsMaker::ContentsMaker(const Layout& layout, const Colours& colours, const FileNames& names)
    : m_layout(layout), m_colours(colours), m_names(names), m_tiles(layout.baked.tiles, layout.baked.placed, colours),
      m_sprites(parallelMap(layout.sprites.pictures().size(), [&](std::size_t i) {
          const auto& [pixels, size] = layout.sprites.pictures()[i];
          return resized(colours.apply(pixels), size);
      }))
{
}

/// Nothing where it would be empty, unless the game may put tiles on it.
std::optional<Plane> ContentsMaker::planeOf(std::size_t index, const QRect& pixels, TileList& tiles) const
{
    const tiled::Map& map = *m_layout.level->map;
    const tile13::Plane& plane = m_layout.planes[index];
    const SparseRaster<tile13::TileNumber>& all = m_layout.baked.cells[index];
    const CellRect reach =
        cellsUnder(reachInto(plane, pixels, map.parallaxOrigin).translated(-plane.area.topLeft()), map.tileSize);
    const CellRect cells = plane.wrap.isNull() ? reach & all.rect() : all.rect();
    Plane part{plane.name,
               plane.half,
               plane.isSeparate,
               cropped(all, cells, [&](tile13::TileNumber tile) { return tiles.numberOf(tile); }),
               plane.area.topLeft() + plane.shift + pixelOf(Cell::at(cells.topLeft()), map.tileSize) - pixels.topLeft(),
               plane.parallax,
               plane.wrap};
    const bool isEmpty =
        std::ranges::all_of(part.cells.values(), [](TileNumber tile) { return tile == TileNumber::Empty; });
    return isEmpty && (!plane.isSeparate || cells.isEmpty()) ? std::nullopt : std::optional(std::move(part));
}

void ContentsMaker::addObjects(const CellRect& cells, QPoint origin, Contents& contents) const
{
    const Level& level = *m_layout.level;
    Numbering sprites;
    for (const std::size_t index : m_layout.objects.within(cells)) {
        const ObjectIndex::Entry& entry = m_layout.objects.all()[index];
        Object& object = contents.objects.emplace_back(
            objectOf(*entry.object, level.map->layers[level.groups[entry.group].layer], origin, m_names));
        if (const std::optional<std::size_t> sprite = m_layout.sprites.of(index))
            object.sprite = static_cast<int>(sprites.add(*sprite));
    }
    for (const Numbering::Key sprite : sprites.keys())
        contents.sprites.push_back(m_sprites[sprite]);
}

Contents ContentsMaker::contentsOf(const CellRect& cells) const
{
    const Level& level = *m_layout.level;
    const tiled::Map& map = *level.map;
    const CellRect place = cells.translated(map.bounds.topLeft());
    const QRect pixels = pixelsOf(place, map.tileSize);
    Contents contents{.size = cells.size(),
                      .tileSize = map.tileSize,
                      .origin = Cell::at(place.topLeft()),
                      .data = dataOf(map.type, map.properties, m_names),
                      .palette = m_colours.palette(),
                      .parallaxOrigin = map.parallaxOrigin - pixels.topLeft()};
    for (const ColourCycle& cycle : level.cycles)
        contents.cycles.push_back({paletteIndex(cycle.reversed ? cycle.last : cycle.first),
                                   paletteIndex(cycle.reversed ? cycle.first : cycle.last), cycle.milliseconds});

    TileList tiles(*this, contents);
    for (std::size_t index = 0; index < m_layout.planes.size(); ++index)
        if (std::optional<Plane> plane = planeOf(index, pixels, tiles))
            contents.planes.push_back(*std::move(plane));
    if (!level.blocks.isEmpty())
        contents.blocks = cropped(level.blocks, cells, [](BlockType type) { return static_cast<std::uint8_t>(type); });
    addObjects(cells, pixels.topLeft(), contents);
    return contents;
}

} // namespace tile13::t13
