#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

[[nodiscard]] bool isBmp(const QByteArray& bytes);

/// Windows' and OS/2's, from 1 to 32 bits: plain, run-length or with masks.
[[nodiscard]] Image decodeBmp(const QByteArray& bytes);

} // namespace tile13
