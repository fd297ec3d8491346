#pragma once

#include "core/base/files.h"
#include "core/image/image.h"

namespace tile13 {

/// Whether `decodeImage` knows the format. The content decides, not the name.
[[nodiscard]] bool isImage(const QByteArray& bytes);

/// PNG, PCX, BMP, GIF or JPEG.
[[nodiscard]] Result<Image> decodeImage(const File& file);

} // namespace tile13
