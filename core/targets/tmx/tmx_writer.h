#pragma once

#include "core/level/objects.h"
#include "core/targets/target.h"
#include "core/targets/tmx/special_tilesets.h"

namespace tile13::tmx {

/// Writes any rectangle of a level as a map for the engine. Rectangles count from the top left of the level's bounds.
/// The arguments must outlive the writer.
class TmxWriter {
public:
    TmxWriter(const Level& level, const TileBank& tiles, const SpecialTilesets& specials, const FileNames& names);

    [[nodiscard]] QByteArray write(const CellRect& cells, const Tiling& tiling) const;
    [[nodiscard]] int objectCount(const CellRect& cells) const
    {
        return static_cast<int>(m_objects.within(cells).size());
    }

    /// Roughly how many bytes each cell of `land` costs, with the objects that stand in it. `whole` has the GIDs of
    /// `cells`.
    [[nodiscard]] Raster<std::uint32_t>
    cellWeights(const CellRect& land, const Halves<SparseRaster<std::uint32_t>>& cells, const Packing& whole) const;

    /// The cells of the objects whose text has entities in it.
    [[nodiscard]] Places objectsWithEntities() const;

private:
    /// An object's XML around its position, which alone differs from one section to the next.
    struct Written {
        QByteArray before;
        QByteArray after;
        QPointF position; ///< From the top left of the level's bounds.
    };

    [[nodiscard]] tiled::Element header(const CellRect& cells) const;
    [[nodiscard]] std::uint32_t blockGid(BlockType type) const;
    [[nodiscard]] bool mergesGroups() const;
    void addObjectGroups(tiled::Element& map, const CellRect& cells, std::span<const std::size_t> objects) const;

    const Level& m_level;
    const TileBank& m_tiles;
    const SpecialTilesets& m_specials;
    const FileNames& m_names;
    ObjectIndex m_objects;
    std::vector<Written> m_written;
};

} // namespace tile13::tmx
