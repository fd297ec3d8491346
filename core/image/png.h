#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

[[nodiscard]] bool isPng(const QByteArray& bytes);

struct PngHeader {
    QSize size;
    int bitsPerChannel = 0;
};

/// Far quicker than decoding, and checks nothing else.
[[nodiscard]] PngHeader readPngHeader(const QByteArray& bytes);

/// Any colour type and depth. Indexed pictures keep their indices.
[[nodiscard]] Image decodePng(const QByteArray& bytes);
[[nodiscard]] QByteArray encodePng(const Image& image);

/// With its length and its checksum.
[[nodiscard]] QByteArray pngChunk(const char* type, const QByteArray& data);

} // namespace tile13
