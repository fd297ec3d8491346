#pragma once

#include "core/base/inputs.h"
#include "core/image/image.h"

namespace tile13::view {

/// As PCX if the name says so, else as PNG, with a signature over its content. So it knows and replaces a picture of
/// its own that nobody has edited since, any other file only if `force`d, and none of `inputs`.
[[nodiscard]] Result<void> savePicture(const QString& path, const Image& image, const Inputs& inputs, bool force);

} // namespace tile13::view
