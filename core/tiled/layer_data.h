#pragma once

#include "core/tiled/element.h"

#include <array>

namespace tile13::tiled {

/// The numbers in a <data> or <chunk> of CSV, however many there are.
[[nodiscard]] std::vector<Gid> parseCsv(const Element& holder);

/// The `size` cells that `holder`, which is `data` or one of its chunks, has in any of Tiled's encodings.
[[nodiscard]] Raster<Gid> decodeCells(const Element& data, const Element& holder, QSize size, const QString& layerName);

[[nodiscard]] QByteArray decodeBase64(const Element& holder, QByteArray encoded);

} // namespace tile13::tiled
