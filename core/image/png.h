#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

/// Any colour type and depth. Indexed pictures keep their indices.
[[nodiscard]] Image decodePng(const QByteArray& bytes);
[[nodiscard]] QByteArray encodePng(const Image& image);

} // namespace tile13
