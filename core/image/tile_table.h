#pragma once

#include "core/base/files.h"
#include "core/base/numbering.h"
#include "core/base/raster.h"

#include <cstring>
#include <type_traits>

namespace tile13 {

using TileNumber = Numbering::Number;

/// Tiles of one size, numbered from 0 in order of first appearance.
template <typename Pixel>
class TileTable {
    static_assert(std::has_unique_object_representations_v<Pixel>, "tiles are compared as bytes");

public:
    /// The number of the tile that equals this one, which is added if it is new.
    template <typename Tile = Raster<Pixel>>
    TileNumber add(Tile&& tile)
    {
        const Numbering::Key key = probe(tile);
        const std::optional<TileNumber> number = m_hashes.find(key);
        return number ? *number : store(key, std::forward<Tile>(tile));
    }

    /// Gives the tile the next number even if it has a twin, as a tileset with fixed numbers needs.
    TileNumber append(const Raster<Pixel>& tile)
    {
        Numbering::Key key = keyOf(tile);
        if (m_hashes.find(key))
            key = size();
        while (m_hashes.find(key))
            ++key;
        return store(key, tile);
    }

    [[nodiscard]] std::optional<TileNumber> find(const Raster<Pixel>& tile) const { return m_hashes.find(probe(tile)); }
    [[nodiscard]] const Raster<Pixel>& operator[](TileNumber number) const { return m_tiles[number]; }
    [[nodiscard]] std::vector<Raster<Pixel>> take() && { return std::move(m_tiles); }
    [[nodiscard]] std::size_t size() const { return m_tiles.size(); }

private:
    static Numbering::Key keyOf(const Raster<Pixel>& tile)
    {
        return static_cast<Numbering::Key>(hashOf(std::as_bytes(tile.values())));
    }

    /// The key that this tile has, or would get. Tiles whose hashes collide take the keys that follow.
    [[nodiscard]] Numbering::Key probe(const Raster<Pixel>& tile) const
    {
        const std::span<const Pixel> pixels = tile.values();
        for (Numbering::Key key = keyOf(tile);; ++key) {
            const std::optional<TileNumber> number = m_hashes.find(key);
            if (!number || (m_tiles[*number].size() == tile.size() &&
                            std::memcmp(m_tiles[*number].values().data(), pixels.data(), pixels.size_bytes()) == 0))
                return key;
        }
    }

    TileNumber store(Numbering::Key key, Raster<Pixel> tile)
    {
        m_tiles.push_back(std::move(tile));
        return m_hashes.add(key);
    }

    Numbering m_hashes;
    std::vector<Raster<Pixel>> m_tiles;
};

/// A sheet of `size` pixels that holds `tileAt(0)` to `tileAt(count - 1)`, row by row.
template <typename TileAt>
[[nodiscard]] auto packSheet(QSize size, QSize tile, int count, TileAt tileAt)
{
    std::remove_cvref_t<std::invoke_result_t<TileAt, int>> sheet(size);
    for (int index = 0; index < count; ++index)
        paste(sheet, tileAt(index), sheetRect(index, size.width() / tile.width(), tile).topLeft());
    return sheet;
}

} // namespace tile13
