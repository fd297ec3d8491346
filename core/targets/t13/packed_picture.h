#pragma once

#include "core/image/image.h"
#include "core/runtime/t13file.h"

#include <compare>

namespace tile13::t13 {

struct PackedPicture {
    T13Word form = T13FormNothing;
    std::vector<T13Byte> bytes;

    friend auto operator<=>(const PackedPicture&, const PackedPicture&) = default;
};

/// A tile's picture in the form that DOS draws fastest, unless that takes much more memory.
[[nodiscard]] PackedPicture packed(const IndexedImage& picture);

} // namespace tile13::t13
