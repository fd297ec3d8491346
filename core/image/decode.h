#pragma once

#include "core/base/files.h"
#include "core/image/image.h"

namespace tile13 {

/// The names that pictures have, for a file dialog.
inline constexpr const char* imageWildcards =
    "*.png *.pcx *.bmp *.tga *.lbm *.bbm *.iff *.gif *.ase *.aseprite *.jpg *.jpeg";

/// Whether `decodeImage` knows the format. The content decides, not the name.
[[nodiscard]] bool isImage(const QByteArray& bytes);

/// PNG, PCX, BMP, TGA, LBM, GIF, Aseprite or JPEG.
[[nodiscard]] Result<Image> decodeImage(const File& file);

} // namespace tile13
