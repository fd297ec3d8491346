#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

[[nodiscard]] bool isJpeg(const QByteArray& bytes);

/// Baseline or progressive.
[[nodiscard]] Image decodeJpeg(const QByteArray& bytes);

} // namespace tile13
