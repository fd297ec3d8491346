#pragma once

#include "core/base/files.h"
#include "core/tiled/element.h"

namespace tile13::tiled {

/// The root of a TMX, TSX, TX or JSON file.
[[nodiscard]] Element parseDocument(const File& file);

/// Fails unless `root` is a <`name`>.
void requireRoot(const Element& root, const char* name);

/// The path that `reference` means in the file `holder`. It may be the URL of a file.
[[nodiscard]] QString referredPath(const QString& holder, const QString& reference);

/// `reference`, which stands in the file `from`, as the file `to` would write it.
[[nodiscard]] QString rebasedReference(const QString& reference, const QString& from, const QString& to);

} // namespace tile13::tiled
