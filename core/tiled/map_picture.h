#pragma once

#include "core/tiled/map.h"

namespace tile13::tiled {

/// A whole map as Tiled draws it where it stands for an image: its background, and its visible tiles, images and
/// tile objects. The outlines of other objects are the editor's marks, and are left out.
[[nodiscard]] Image pictureOf(const std::shared_ptr<const Map>& map);

} // namespace tile13::tiled
