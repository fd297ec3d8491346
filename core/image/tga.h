#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

/// TGA has no signature, so this goes by whether the header makes sense.
[[nodiscard]] bool isTga(const QByteArray& bytes);

/// Indexed, grey or true colour; plain or run-length; from any corner.
[[nodiscard]] Image decodeTga(const QByteArray& bytes);

} // namespace tile13
