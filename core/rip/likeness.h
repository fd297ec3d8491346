#pragma once

#include "core/image/tile_table.h"
#include "core/level/ink.h"

namespace tile13::rip {

/// Finds the tile that looks most like another, among tiles that grow fewer. It searches a k-d tree of small
/// sketches of them, nearest first. The answer is exact unless more than 256 tiles have to be tried; then it is
/// the best of those.
class LikenessIndex {
public:
    struct Match {
        TileNumber tile = 0;
        std::int64_t distance = INT64_MAX; ///< The sum of squared differences. Transparency is a fourth channel.
    };

    explicit LikenessIndex(std::span<const InkImage> tiles);

    /// Among the other tiles that are left, of which there is at least one. Threads may ask at once.
    [[nodiscard]] Match closestTo(TileNumber tile) const;

    void remove(TileNumber tile);
    [[nodiscard]] bool has(TileNumber tile) const { return !m_isRemoved[tile]; }

private:
    static constexpr int sketchSide = 4;
    static constexpr int sketchValues = sketchSide * sketchSide * 4;

    /// The sum of each channel over each of 4x4 blocks of a tile.
    using Sketch = std::array<std::int32_t, sketchValues>;

    /// A stretch of `m_tree`. Its middle tile splits the rest along that tile's axis.
    struct Branch {
        double bound = 0; ///< No tile in it is closer than this.
        std::size_t begin = 0;
        std::size_t end = 0;

        [[nodiscard]] std::size_t middle() const { return (begin + end) / 2; }
        friend auto operator<=>(const Branch&, const Branch&) = default;
    };

    void arrange(Branch branch);
    void consider(TileNumber tile, TileNumber other, Match& best) const;

    std::vector<std::vector<std::uint8_t>> m_channels;
    std::vector<Sketch> m_sketches;
    double m_blockPixels = 1; ///< Of the largest block.
    std::vector<TileNumber> m_tree;
    std::vector<std::uint8_t> m_axes; ///< By place in `m_tree`.
    std::vector<bool> m_isRemoved;
    std::size_t m_removedInTree = 0;
};

} // namespace tile13::rip
