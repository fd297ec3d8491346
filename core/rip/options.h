#pragma once

#include "core/image/image.h"

#include <optional>

namespace tile13::rip {

inline constexpr QSize defaultTileSize{16, 16};
inline constexpr int defaultReducedTiles = 240;
inline constexpr int mostTiles = 65'536;
inline constexpr int mostMirroredTiles = 16'384;
inline constexpr int longestTileSide = 1'024;
inline constexpr int largestScale = 16;

struct Options {
    QSize tileSize = defaultTileSize;
    std::optional<QPoint> offset = QPoint(); ///< Of the grid. Nothing means that it is to be found for each picture.
    std::optional<int> maxTiles;
    bool zeroIsTransparent = false;
    bool matchesMirrors = false;
    bool reduces = false;
    std::optional<QRect> crop;       ///< In the pixels of the file.
    std::optional<QSize> scale;      ///< The enlargement to undo. Nothing means that it is to be found.
    std::optional<Rgba> transparent; ///< A colour, which is compared at 6 bits a channel.

    /// The most tiles that a rip may end with.
    [[nodiscard]] int limit() const
    {
        const int most = matchesMirrors ? mostMirroredTiles : mostTiles;
        return std::min(most, maxTiles.value_or(reduces ? defaultReducedTiles : most));
    }
};

} // namespace tile13::rip
