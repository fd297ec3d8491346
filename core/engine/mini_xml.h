#pragma once

#include "core/base/files.h"
#include "core/tiled/element.h"

namespace tile13::engine {

/// A file as the engine's MINIXML unit sees it: at most 65,500 bytes, eight attributes to an element, 255 bytes to
/// a value, and entities left as written. What that loses is added to `quirks`.
[[nodiscard]] tiled::Element readMiniXml(const File& file, Problems& quirks);

} // namespace tile13::engine
