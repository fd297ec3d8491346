#pragma once

#include "core/targets/tmx/special_tilesets.h"

namespace tile13 {

/// Writes any rectangle of a level as a map for the engine, and tells the size of one without writing it.
/// Rectangles count from the top left of the level's bounds. The arguments must outlive the writer.
class TmxWriter {
public:
    TmxWriter(const Level& level, const SpecialTilesets& specials);

    [[nodiscard]] QByteArray write(const CellRect& cells, const Tiling& tiling) const;
    [[nodiscard]] std::int64_t measure(const CellRect& cells, const Tiling& tiling) const;
    [[nodiscard]] int objectCount(const CellRect& cells) const;

    /// Roughly how many bytes each cell costs, with the objects that stand in it.
    [[nodiscard]] Raster<std::uint32_t> cellWeights(const Tiling& whole) const;

    /// The objects whose text the game will get with entities in it.
    [[nodiscard]] Problems warnings() const;

private:
    struct Placed {
        const tiled::Object* object;
        std::size_t group;
        QPointF position; ///< From the top left of the level's bounds.
        Cell cell;        ///< The one that decides its section.
        std::int64_t bytesWithoutPosition = 0;
        bool hasEntities = false;
    };

    /// What of a section is there for real, and what only as much as measuring needs.
    enum class Detail : std::uint8_t { Whole, Outline };

    [[nodiscard]] std::vector<const Placed*> objectsIn(const CellRect& cells) const;
    [[nodiscard]] QPointF positionIn(const CellRect& cells, const Placed& placed) const;
    [[nodiscard]] tiled::Element element(const Placed& placed, QPointF position) const;
    [[nodiscard]] tiled::Element root(const CellRect& cells, const Tiling& tiling, Detail detail) const;
    [[nodiscard]] tiled::Element header(const CellRect& cells) const;
    [[nodiscard]] std::uint32_t blockGid(BlockType type) const;
    void addTilesets(tiled::Element& map, const Tiling& tiling, std::span<const Placed* const> objects) const;
    void addObjectGroups(tiled::Element& map, const CellRect& cells, std::span<const Placed* const> objects,
                         Detail detail) const;

    const Level& m_level;
    const SpecialTilesets& m_specials;
    std::vector<Placed> m_objects;       ///< In file order.
    std::vector<const Placed*> m_byCell; ///< Row by row.
};

} // namespace tile13
