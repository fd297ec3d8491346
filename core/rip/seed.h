#pragma once

#include "core/base/inputs.h"
#include "core/image/image.h"
#include "core/tiled/element.h"

namespace tile13::rip {

/// The tileset's property that says how many of its sheet's places hold tiles.
inline constexpr const char* tileCountProperty = "ripped-tiles";

/// An existing tileset, whose tiles keep their numbers when more are ripped into it.
struct Seed {
    QString path;
    QString imagePath;
    QSize tileSize;
    std::vector<Image> tiles;
    tiled::Element tileset; ///< With the user's properties, shapes and animations, which are carried over.
};

/// A tileset of one image, or a bare picture of tiles of `tileSize`.
[[nodiscard]] Result<Seed> readSeed(const QString& path, QSize tileSize, Inputs& inputs);

/// Whether `seed` has all the tiles of `earlier`, at the same numbers.
[[nodiscard]] bool startsWith(const Seed& seed, const Seed& earlier);

/// Makes a tileset from elsewhere fit to be saved as `path`, for ripped levels to use.
void adoptSeed(Seed& seed, const QString& path, bool zeroIsTransparent);

} // namespace tile13::rip
