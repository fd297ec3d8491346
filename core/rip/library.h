#pragma once

#include "core/image/tile_table.h"
#include "core/level/colours.h"
#include "core/rip/artwork.h"
#include "core/rip/seed.h"

namespace tile13::rip {

/// Reads a picture as ink, a tile at a time.
class InkReader {
public:
    InkReader(std::shared_ptr<const Image> image, bool zeroIsTransparent, bool keepsIndices);

    /// Fills `tile` with the pixels from `corner` on. Those outside the picture are transparent, or index 0 where
    /// an indexed picture has no transparency.
    void read(InkImage& tile, QPoint corner) const;

private:
    std::shared_ptr<const Image> m_image;
    std::array<Ink, paletteSize> m_inks{};
    Ink m_padding;
};

struct RippedPicture {
    Artwork source;
    QPoint corner;            ///< Of the first cell, in the picture: zero or negative.
    Raster<tiled::Gid> cells; ///< Each tile's number + 1, with any mirroring.
};

/// The distinct tiles of some pictures, and the pictures as cells.
struct Library {
    Options options;
    std::vector<InkImage> tiles;
    std::size_t seeded = 0; ///< How many came from an existing tileset.
    std::size_t merged = 0; ///< How many the reduction took away.
    ColourTable table;      ///< That the pictures share, or else the seed's. May be empty.
    bool keepsIndices = false;
    std::vector<RippedPicture> pictures;
    Problems problems;

    [[nodiscard]] QPoint offsetOf(const RippedPicture& picture) const
    {
        return {floorMod(picture.corner.x(), options.tileSize.width()),
                floorMod(picture.corner.y(), options.tileSize.height())};
    }
    [[nodiscard]] InkImage tileOf(tiled::Gid gid) const { return flipped(tiles[gid.number() - 1], gid.flips()); }

    /// How many cells show each tile.
    [[nodiscard]] std::vector<std::uint64_t> uses() const;
};

/// Tiles are numbered in order of first appearance, after the seed's. There may be more than the limit allows.
[[nodiscard]] Result<Library> ripPictures(std::span<const Source> sources, const Options& options,
                                          const Seed* seed = nullptr);

/// The error for a library that is over its limit.
[[nodiscard]] std::optional<Problem> overLimit(const Library& library);

} // namespace tile13::rip
