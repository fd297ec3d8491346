#pragma once

#include "core/base/inputs.h"
#include "core/tiled/map.h"

namespace tile13::rip {

/// The tileset's property that says how many of its sheet's places hold tiles.
inline constexpr const char* tileCountProperty = "ripped-tiles";

/// An existing tileset, whose tiles keep their numbers when more are ripped into it.
struct Seed {
    QString path;
    tiled::Element tileset; ///< With all that the user has set, which is carried over.
    tiled::Tileset layout;  ///< For its tile size, margin and spacing.
    File sheetFile;
    Image sheet;
    std::optional<Rgba> colourKey;
    std::vector<Image> tiles;

    /// A part of the sheet as Tiled shows it, except that a PCX's index 0 is a colour, as in any picture to rip.
    [[nodiscard]] Image part(const QRect& rect) const;
};

/// A tileset of one image, or a bare picture of tiles of `tileSize`. The empty places at the end of its sheet are
/// free, unless the tileset refers to them or they are among its first `placed`.
[[nodiscard]] Result<Seed> readSeed(const QString& path, QSize tileSize, Inputs& inputs, int placed = 0);

/// How many of the first tiles of the image `sheet` the maps in its folder reach into. Those that are still as they
/// were `written`, by name, are passed over.
[[nodiscard]] int placedByUser(const QString& sheet, const FileHashes& written);

/// Whether a part of a sheet is as a free place is left: transparent, or index 0.
[[nodiscard]] bool isBlank(const Image& part);

/// Whether `seed` has all the tiles of `earlier`, at the same numbers.
[[nodiscard]] bool startsWith(const Seed& seed, const Seed& earlier);

/// Makes a tileset from elsewhere fit to be saved as `path`, for ripped levels to use.
void adoptSeed(Seed& seed, const QString& path, bool zeroIsTransparent);

} // namespace tile13::rip
