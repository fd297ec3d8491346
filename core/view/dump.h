#pragma once

#include "core/view/snapshot.h"

namespace tile13::view {

/// The merged layers and the blocks, row by row, as JSON. The snapshot has a picture.
[[nodiscard]] QByteArray dumpLayers(const Snapshot& snapshot);

/// Every placed tile but the markers, as CSV with a heading.
[[nodiscard]] Result<QByteArray> dumpTiles(const Level& level);

/// Every object and marker, as CSV with a heading.
[[nodiscard]] QByteArray dumpObjects(const Level& level);

} // namespace tile13::view
