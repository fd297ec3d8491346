#pragma once

#include "core/image/decode.h"
#include "preview/qt_image.h"
#include "tests/support/workspace.h"

#include <numeric>

namespace tile13::test {

[[nodiscard]] inline Result<Image> decode(const QByteArray& bytes)
{
    return decodeImage({"picture", bytes});
}

[[nodiscard]] inline QImage shown(const Image& image)
{
    return preview::toQImage(image).convertToFormat(QImage::Format_ARGB32);
}

/// In any channel of any pixel, of two images in one format of 32 bits.
[[nodiscard]] inline int largestDifference(const QImage& one, const QImage& other)
{
    if (one.size() != other.size())
        return INT_MAX;
    return std::inner_product(
        one.bits(), one.bits() + one.sizeInBytes(), other.bits(), 0, [](int a, int b) { return std::max(a, b); },
        [](int a, int b) { return std::abs(a - b); });
}

} // namespace tile13::test
