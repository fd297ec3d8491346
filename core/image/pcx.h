#pragma once

#include "core/image/image.h"

#include <QByteArray>

namespace tile13 {

struct PcxHeader {
    int version = 0;
    bool runLength = false;
    int bitsPerPixel = 0;
    int planes = 0;
    int bytesPerLine = 0;
    QSize size;
};

struct Pcx {
    PcxHeader header;
    Image image;
    bool runsCrossLines = false;
};

[[nodiscard]] bool isPcx(const QByteArray& bytes);

/// Every version: monochrome, CGA, up to 16 colours packed or planar, 256 colours, and 24 or 32 bits.
[[nodiscard]] Pcx decodePcx(const QByteArray& bytes);

/// Version 5 with an even stride and no run across a line's end, as the engine needs it.
[[nodiscard]] QByteArray encodePcx(const IndexedImage& indices, const ColourTable& table);

/// As above if indexed, else 24 bits.
[[nodiscard]] QByteArray encodePcx(const Image& image);

} // namespace tile13
