#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

[[nodiscard]] bool isAseprite(const QByteArray& bytes);

/// The visible layers of the first frame. An indexed sprite keeps its indices unless its layers mix colours.
[[nodiscard]] Image decodeAseprite(const QByteArray& bytes);

} // namespace tile13
