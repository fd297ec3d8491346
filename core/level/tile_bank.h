#pragma once

#include "core/image/tile_table.h"
#include "core/level/colours.h"
#include "core/tiled/map.h"

#include <map>
#include <unordered_map>

namespace tile13 {

inline constexpr TileNumber blankTile = 0;

/// What a tile tells the game.
struct TileData {
    QString type;
    tiled::Properties properties;
};

struct TileFrame {
    int milliseconds = 0;
    TileNumber tile = blankTile; ///< Which may be animated too, on the same clock.

    friend auto operator<=>(const TileFrame&, const TileFrame&) = default;
};

/// A level's distinct tiles. Two are the same only if their pictures, their animations and their data are.
class TileBank {
public:
    using Number = Numbering::Number;

    /// 0 stands for none in each.
    struct Tile {
        Number picture = 0; ///< Of an animation, the first.
        Number animation = 0;
        Number data = 0;
    };

    explicit TileBank(QSize tileSize = {1, 1});

    TileNumber still(InkImage picture) { return add({m_pictures.add(std::move(picture))}); }
    TileNumber animated(const std::vector<TileFrame>& frames);
    TileNumber withData(TileNumber tile, Number data);
    Number addData(const TileData& data);

    /// A tile of its own, whatever twins it has, for a tileset whose numbers are fixed.
    TileNumber append(InkImage picture, const std::vector<TileFrame>& frames, Number data);

    [[nodiscard]] std::size_t size() const { return m_tiles.size(); }
    [[nodiscard]] const Tile& operator[](TileNumber tile) const { return m_tiles[tile]; }
    [[nodiscard]] const InkImage& pictureOf(TileNumber tile) const { return m_pictures[m_tiles[tile].picture]; }
    [[nodiscard]] const std::vector<TileFrame>& framesOf(TileNumber tile) const
    {
        return m_animations[m_tiles[tile].animation];
    }
    [[nodiscard]] const TileData& data(Number number) const { return m_data[number]; }
    [[nodiscard]] std::optional<Number> findPicture(const InkImage& picture) const { return m_pictures.find(picture); }

private:
    TileNumber add(Tile tile);

    std::vector<Tile> m_tiles;
    TileTable<Ink> m_pictures;
    std::vector<std::vector<TileFrame>> m_animations{1};
    std::vector<TileData> m_data{1};
    std::unordered_map<Numbering::Key, TileNumber> m_numbers;
    std::map<std::vector<TileFrame>, Number> m_animationNumbers;
    std::map<QByteArray, Number> m_dataNumbers;
};

/// Some of a bank's tiles, and their frames, in a palette.
class PaintedTiles {
public:
    PaintedTiles(const TileBank& bank, std::span<const TileNumber> tiles, const Colours& colours);

    [[nodiscard]] const IndexedImage& pictureOf(TileNumber tile) const { return m_pictures[m_pictureNumbers[tile]]; }

    /// The first tile that is the same as this one, now that the palette may have merged their colours.
    [[nodiscard]] TileNumber twinOf(TileNumber tile) const { return m_twins[tile]; }

private:
    static constexpr TileNumber unpainted = UINT32_MAX;

    void paint(const TileBank& bank, TileNumber tile, const Colours& colours);

    TileTable<PaletteIndex> m_pictures;
    std::vector<TileNumber> m_pictureNumbers;
    std::vector<TileNumber> m_twins;
    std::unordered_map<Numbering::Key, TileNumber> m_firstOfKey;
};

} // namespace tile13
