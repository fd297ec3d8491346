#include "core/targets/t13/encode.h"

#include "core/targets/t13/chunks.h"
#include "core/targets/t13/packed_picture.h"
#include "core/targets/t13/parallax.h"

#include <cmath>
#include <limits>
#include <map>
#include <utility>

namespace tile13::t13 {
namespace {

static_assert(maxTileSide == T13_MAX_TILE_SIDE && maxNesting == T13_MAX_NESTING && maxTextBytes < T13_REACH);
static_assert(static_cast<int>(PropertyType::Object) == T13TypeObject &&
              static_cast<int>(Shape::Capsule) == T13ShapeCapsule);

T13Int saturated(double value)
{
    using Range = std::numeric_limits<T13Int>;
    return std::isnan(value) ? 0
                             : static_cast<T13Int>(std::clamp<double>(std::round(value), Range::min(), Range::max()));
}

/// Tiled leaves out the alpha of an opaque colour, and writes nothing for one that is not set.
T13Int argbOf(const QString& colour)
{
    const QStringView digits = QStringView(colour).mid(colour.startsWith(u'#') ? 1 : 0);
    return static_cast<T13Int>(digits.toUInt(nullptr, 16) | (digits.size() == 6 ? 0xFF000000U : 0U));
}

T13Int numberOf(const Property& property)
{
    switch (property.type) {
    case PropertyType::Int:
    case PropertyType::Object:
        return saturated(property.value.toDouble());
    case PropertyType::Float:
        return saturated(property.value.toDouble() * 65'536);
    case PropertyType::Bool:
        return property.value == u"true" || property.value == u"1" ? 1 : 0;
    case PropertyType::Color:
        return argbOf(property.value);
    case PropertyType::String:
    case PropertyType::File:
        break;
    }
    return 0;
}

/// For each picture: whether any plane but the lowest, or any animation, shows it.
std::vector<Ground> groundsOf(const Contents& contents)
{
    std::vector<Ground> grounds(contents.pictures.size(), Ground::Nothing);
    const auto raise = [&](Look look) {
        if (look.kind == Look::Kind::Picture)
            grounds[look.index] = Ground::OtherPictures;
    };
    const auto lowest = std::ranges::find(contents.planes, Half::Back, &Plane::half);
    for (auto plane = contents.planes.begin(); plane != contents.planes.end(); ++plane)
        if (plane != lowest)
            for (const TileNumber number : plane->cells.values())
                if (number != TileNumber::Empty)
                    raise(contents.tiles[static_cast<std::size_t>(number) - 1].look);
    for (const Animation& animation : contents.animations)
        for (const Frame& frame : animation)
            raise(frame.look);
    return grounds;
}

/// Lays contents out in chunks, storing once what repeats. It goes on past a limit, so that the memory is still known.
class Encoder {
public:
    explicit Encoder(const Contents& contents) : m_contents(contents), m_tiles(contents.tiles.size() + 1)
    {
        text({});
        addHead();
        addPalette();
        charge(m_memory.tileData, [this] { addTileData(); });
        charge(m_memory.grids, [this] { addPlanes(); });
        charge(m_memory.blocks, [this] { m_chunks.addAll(T13ChunkBlocks, m_contents.blocks.values()); });
        charge(m_memory.objects, [this] { addObjects(); });
        charge(m_memory.pictures, [this] { addTiles(); });
        m_memory.animations = m_chunks.count<T13Byte>(T13ChunkFrames);
        m_memory.pictures -= m_memory.animations;
        charge(m_memory.sprites, [this] { addSprites(); });
        m_memory.other = m_chunks.dosBytes() - m_memory.total();
    }

    [[nodiscard]] const Memory& memory() const { return m_memory; }

    [[nodiscard]] tl::expected<QByteArray, Limit> file() const
    {
        if (m_passed)
            return tl::unexpected(*m_passed);
        return m_chunks.file();
    }

private:
    /// A tile's record, and how many animations deep it goes.
    struct Shown {
        T13Tile tile{};
        int nesting = 0;
    };

    template <typename Add>
    void charge(std::int64_t& part, Add add)
    {
        const std::int64_t before = m_chunks.bytes();
        add();
        part += m_chunks.bytes() - before;
    }

    void require(bool holds, Limit limit)
    {
        if (!holds && !m_passed)
            m_passed = limit;
    }

    T13Word word(std::int64_t value, Limit limit)
    {
        require(value >= 0 && value <= maxRecords, limit);
        return static_cast<T13Word>(value);
    }

    T13Fixed fixed(double length)
    {
        require(std::abs(length) <= maxCoordinate, Limit::Coordinate);
        return saturated(length * 256);
    }

    T13Text text(const QString& string)
    {
        return remembered(m_texts, string, [&] {
            const QByteArray bytes = string.toUtf8();
            require(bytes.size() <= maxTextBytes, Limit::Text);
            const T13Text at = m_chunks.add(T13ChunkText, static_cast<T13Word>(bytes.size()));
            m_chunks.addAll(T13ChunkText, std::span(bytes.constData(), bytes.size()));
            return at;
        });
    }

    T13Data data(const Data& source)
    {
        std::vector<T13Property> records;
        std::vector<T13Long> key;
        for (const Property& property : source.properties) {
            const T13Property& record = records.emplace_back(T13Property{.name = text(property.name),
                                                                         .text = text(property.value),
                                                                         .number = numberOf(property),
                                                                         .type = static_cast<T13Word>(property.type)});
            key.insert(key.end(), {record.name, record.text, record.type});
        }
        const auto [entry, isNew] = m_propertyLists.try_emplace(std::move(key));
        if (isNew && !records.empty()) {
            entry->second = word(m_chunks.count<T13Property>(T13ChunkProperties), Limit::Properties);
            m_chunks.addAll<T13Property>(T13ChunkProperties, records);
        }
        return {.className = text(source.className),
                .firstProperty = entry->second,
                .propertyCount = word(std::ssize(records), Limit::Properties)};
    }

    void addHead()
    {
        const QSize tile = m_contents.tileSize;
        require(!tile.isEmpty() && std::max(tile.width(), tile.height()) <= maxTileSide, Limit::TileSize);
        m_chunks.add(T13ChunkHead, T13Head{.columns = word(m_contents.size.width(), Limit::GridSize),
                                           .rows = word(m_contents.size.height(), Limit::GridSize),
                                           .tileWidth = static_cast<T13Word>(tile.width()),
                                           .tileHeight = static_cast<T13Word>(tile.height()),
                                           .originColumn = m_contents.origin.x,
                                           .originRow = m_contents.origin.y,
                                           .data = data(m_contents.data)});
    }

    void addPalette()
    {
        Palette palette = m_contents.palette;
        palette.resize(paletteSize);
        m_chunks.addAll<Rgb6>(T13ChunkPalette, palette);
        require(m_contents.cycles.size() <= maxRecords, Limit::Cycles);
        for (const PaletteCycle& cycle : m_contents.cycles)
            if (cycle.first != cycle.last && cycle.milliseconds > 0)
                m_chunks.add(T13ChunkCycles, T13Cycle{.first = static_cast<T13Byte>(cycle.first),
                                                      .last = static_cast<T13Byte>(cycle.last),
                                                      .milliseconds = static_cast<T13Long>(cycle.milliseconds)});
    }

    void addTileData()
    {
        std::span<const Tile> tiles = m_contents.tiles;
        while (!tiles.empty() && tiles.back().data == Data{})
            tiles = tiles.first(tiles.size() - 1);
        if (!tiles.empty())
            m_chunks.add(T13ChunkTileData, T13Data{});
        for (const Tile& tile : tiles)
            m_chunks.add(T13ChunkTileData, data(tile.data));
    }

    T13Axis axis(int rest, int wrap, double factor, double origin)
    {
        const std::optional<T13Axis> moving = parallaxAxis(factor, origin);
        require(moving && rest >= -maxCoordinate && rest <= maxCoordinate && wrap >= 0 && wrap <= maxCoordinate,
                Limit::Coordinate);
        T13Axis result = moving.value_or(T13Axis{});
        result.rest = rest;
        result.wrap = wrap;
        return result;
    }

    void addPlanes()
    {
        const QPointF origin = m_contents.parallaxOrigin;
        require(m_contents.planes.size() <= maxRecords, Limit::Planes);
        for (const Plane& plane : m_contents.planes) {
            const T13Grid grid{.at = m_chunks.addAll(T13ChunkGrids, plane.cells.values()),
                               .columns = word(plane.cells.width(), Limit::GridSize),
                               .rows = word(plane.cells.height(), Limit::GridSize)};
            m_chunks.add(T13ChunkPlanes,
                         T13Plane{.name = text(plane.name),
                                  .grid = grid,
                                  .half = static_cast<T13Word>(plane.half == Half::Back ? T13HalfBack : T13HalfFront),
                                  .separate = static_cast<T13Word>(plane.separate),
                                  .x = axis(plane.rest.x(), plane.wrap.width(), plane.parallax.x(), origin.x()),
                                  .y = axis(plane.rest.y(), plane.wrap.height(), plane.parallax.y(), origin.y())});
        }
    }

    void addObjects()
    {
        require(m_contents.objects.size() <= maxRecords, Limit::Objects);
        for (const Object& object : m_contents.objects) {
            m_chunks.add(T13ChunkObjects,
                         T13Object{.id = static_cast<T13Long>(object.id),
                                   .name = text(object.name),
                                   .group = text(object.group),
                                   .text = text(object.text),
                                   .data = data(object.data),
                                   .x = fixed(object.position.x()),
                                   .y = fixed(object.position.y()),
                                   .width = fixed(object.size.width()),
                                   .height = fixed(object.size.height()),
                                   .rotation = fixed(object.rotation),
                                   .firstPoint = static_cast<T13Long>(m_chunks.count<T13Point>(T13ChunkPoints)),
                                   .pointCount = word(std::ssize(object.points), Limit::Objects),
                                   .shape = static_cast<T13Word>(object.shape),
                                   .visible = static_cast<T13Word>(object.visible),
                                   .sprite = static_cast<T13Word>(object.sprite.value_or(T13_NO_SPRITE))});
            for (const QPointF& point : object.points)
                m_chunks.add(T13ChunkPoints, T13Point{.x = fixed(point.x()), .y = fixed(point.y())});
        }
    }

    T13Tile picture(const IndexedImage& image, Ground ground = Ground::OtherPictures)
    {
        const auto [entry, isNew] = m_pictures.try_emplace(packed(image, ground));
        const PackedPicture& stored = entry->first;
        if (isNew && stored.form != T13FormNothing)
            entry->second = {.at = m_chunks.addAll<T13Byte>(T13ChunkPictures, stored.bytes),
                             .size = static_cast<T13Word>(stored.bytes.size()),
                             .form = stored.form};
        return entry->second;
    }

    /// The number of a tile that no cell of a plane has, for a frame or a piece of a sprite.
    T13Word extraTile(const T13Tile& tile)
    {
        if (tile.form == T13FormNothing)
            return 0;
        return remembered(m_extraTiles, {tile.at, tile.form}, [&] {
            m_tiles.push_back(tile);
            return word(std::ssize(m_tiles) - 1, Limit::Tiles);
        });
    }

    /// `enclosing` counts the animations that lead here, which stops one that contains itself.
    Shown animation(const Animation& frames, int enclosing)
    {
        std::int64_t period = 0;
        for (const Frame& frame : frames)
            period += std::max(frame.milliseconds, 0);
        require(std::in_range<T13Long>(period), Limit::Frames);

        std::vector<T13Frame> records;
        std::int64_t start = 0;
        int nesting = 0;
        for (const Frame& frame : frames) {
            // Tiled shows a frame of 0 ms for the first millisecond of the next.
            const std::int64_t until = std::clamp<std::int64_t>(period, 1, start + std::max(frame.milliseconds, 1));
            const Shown inner = shown(frame.look, enclosing + 1);
            records.push_back({.until = static_cast<T13Long>(until), .tile = extraTile(inner.tile)});
            nesting = std::max(nesting, inner.nesting + 1);
            start += std::max(frame.milliseconds, 0);
        }
        const T13Tile tile{.at = static_cast<T13Long>(m_chunks.count<T13Frame>(T13ChunkFrames)),
                           .size = word(std::ssize(records), Limit::Frames),
                           .form = T13FormAnimation};
        m_chunks.addAll<T13Frame>(T13ChunkFrames, records);
        return records.empty() ? Shown{} : Shown{.tile = tile, .nesting = nesting};
    }

    Shown shown(Look look, int enclosing)
    {
        require(enclosing <= maxNesting, Limit::Frames);
        if (look.kind == Look::Kind::Nothing || enclosing > maxNesting)
            return {};
        const std::pair key(look.kind, look.index);
        if (const auto known = m_looks.find(key); known != m_looks.end())
            return known->second;
        const Shown result = look.kind == Look::Kind::Picture ? Shown{.tile = picture(m_contents.pictures[look.index])}
                                                              : animation(m_contents.animations[look.index], enclosing);
        require(result.nesting <= maxNesting, Limit::Frames);
        return m_looks[key] = result;
    }

    /// Writes the records that are not yet in their chunk.
    void flushTiles()
    {
        m_chunks.addAll<T13Tile>(T13ChunkTiles, std::span(m_tiles).subspan(m_chunks.count<T13Tile>(T13ChunkTiles)));
    }

    void addTiles()
    {
        require(m_contents.tiles.size() <= maxRecords, Limit::Tiles);
        const std::vector<Ground> grounds = groundsOf(m_contents);
        for (std::size_t i = 0; i < m_contents.tiles.size(); ++i) {
            const Look look = m_contents.tiles[i].look;
            const T13Tile record = look.kind == Look::Kind::Picture
                                       ? picture(m_contents.pictures[look.index], grounds[look.index])
                                       : shown(look, 0).tile;
            m_tiles[i + 1] = record;
        }
        flushTiles();
    }

    void addSprites()
    {
        const QSize tile = m_contents.tileSize.expandedTo({1, 1});
        require(m_contents.sprites.size() <= maxRecords, Limit::Objects);
        for (const IndexedImage& sprite : m_contents.sprites) {
            Raster<T13Word> grid({ceilDiv(sprite.width(), tile.width()), ceilDiv(sprite.height(), tile.height())});
            forEachCell(grid.rect(),
                        [&](Cell cell) { grid[cell] = extraTile(picture(cropped(sprite, pixelsOf(cell, tile)))); });
            m_chunks.add(T13ChunkSprites, T13Sprite{.at = m_chunks.addAll<T13Word>(T13ChunkGrids, grid.values()),
                                                    .width = word(sprite.width(), Limit::Objects),
                                                    .height = word(sprite.height(), Limit::Objects)});
        }
        flushTiles();
    }

    const Contents& m_contents;
    Chunks m_chunks;
    Memory m_memory;
    std::optional<Limit> m_passed;

    std::vector<T13Tile> m_tiles; ///< The empty one, those of the contents, and then the extra ones.
    std::map<std::pair<T13Long, T13Word>, T13Word> m_extraTiles;
    std::map<std::pair<Look::Kind, int>, Shown> m_looks;
    std::map<PackedPicture, T13Tile> m_pictures;
    std::map<std::vector<T13Long>, T13Word> m_propertyLists;
    std::map<QString, T13Text> m_texts;
};

} // namespace

Encoded encode(const Contents& contents)
{
    const Encoder encoder(contents);
    return {encoder.file(), encoder.memory()};
}

} // namespace tile13::t13
