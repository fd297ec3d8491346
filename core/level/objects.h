#pragma once

#include "core/level/level.h"

#include <map>

namespace tile13 {

/// Those of its object layers, and the markers. The level's roles have been assigned.
[[nodiscard]] std::vector<ObjectGroup> objectGroupsOf(const Level& level);

/// A level's objects, found by the cells that they stand in. The level must outlive it.
class ObjectIndex {
public:
    struct Entry {
        const tiled::Object* object;
        std::size_t group;
        Cell cell; ///< From the top left of the level's bounds. One outside those has the nearest.
    };

    explicit ObjectIndex(const Level& level);

    /// In file order.
    [[nodiscard]] const std::vector<Entry>& all() const { return m_entries; }

    /// Rising indices into `all`.
    [[nodiscard]] std::vector<std::size_t> within(const CellRect& cells) const;

private:
    std::vector<Entry> m_entries;
    std::multimap<std::pair<int, int>, std::size_t> m_byCell; ///< By row, and then by column.
};

/// The bounds, in map pixels, of the first object whose name or class is "player".
[[nodiscard]] std::optional<QRectF> playerOf(const Level& level);

/// The picture of a tile object. Fails where its tile has none.
[[nodiscard]] tiled::TileSource requirePicture(const tiled::Object& object, tiled::TileRef tile);

} // namespace tile13
