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

/// What a picture is mostly drawn onto.
enum class Ground : std::uint8_t { Nothing, OtherPictures };

/// A tile's picture in the form that DOS draws fastest there, unless that takes much more memory.
[[nodiscard]] PackedPicture packed(const IndexedImage& picture, Ground ground);

} // namespace tile13::t13
