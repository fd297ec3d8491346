#pragma once

#include "core/rip/pages.h"

namespace tile13::rip {

/// All the tiles in one image for Tiled, which is in true colour where a palette cannot hold them.
/// A seed's sheet keeps its layout and every pixel of its tiles; this fails where it could not.
[[nodiscard]] Image wholeSheet(const Library& library, const Pages& pages, const Seed* seed);

} // namespace tile13::rip
