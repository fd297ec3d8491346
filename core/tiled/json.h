#pragma once

#include "core/tiled/element.h"

namespace tile13::tiled {

/// A JSON map, tileset or template, as the elements that Tiled would write for it in XML.
[[nodiscard]] Element parseJson(const QByteArray& bytes);

/// Whether the text opens as JSON does. Anything else is taken for XML.
[[nodiscard]] bool isJson(const QByteArray& bytes);

} // namespace tile13::tiled
