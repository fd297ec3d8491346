#pragma once

#include "core/base/inputs.h"

namespace tile13 {

/// Writes a PNG or PCX with a signature over its content, and so knows one of its own that nobody has edited since.
/// It replaces any other file only if `force`d, and one of `inputs` never.
[[nodiscard]] Result<void> saveSignedPicture(const QString& path, QByteArray picture, const Inputs& inputs, bool force);

} // namespace tile13
