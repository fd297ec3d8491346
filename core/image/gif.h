#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

[[nodiscard]] bool isGif(const QByteArray& bytes);

/// The first frame.
[[nodiscard]] Image decodeGif(const QByteArray& bytes);

} // namespace tile13
