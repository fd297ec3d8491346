#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

[[nodiscard]] bool isLbm(const QByteArray& bytes);

/// Deluxe Paint's pictures, chunky (PBM) or planar (ILBM), with their colour cycles.
[[nodiscard]] Image decodeLbm(const QByteArray& bytes);

} // namespace tile13
