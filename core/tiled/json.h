#pragma once

#include "core/base/files.h"
#include "core/tiled/element.h"

namespace tile13::tiled {

/// A JSON map, tileset or template, as the elements that Tiled would write for it in XML.
[[nodiscard]] Element parseJson(const QByteArray& bytes);

/// By how the text opens or, where that is neither JSON nor XML, by the name.
[[nodiscard]] bool isJson(const File& file);

} // namespace tile13::tiled
