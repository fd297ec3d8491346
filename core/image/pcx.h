#pragma once

#include "core/image/image.h"

#include <QByteArray>
#include <QtEndian>

#include <array>

namespace tile13 {

/// As it lies at the start of a file. The defaults are what we write.
struct PcxHeader {
    std::uint8_t signature = 0x0A;
    std::uint8_t version = 5;
    std::uint8_t runLength = 1;
    std::uint8_t bitsPerPixel = 8;
    quint16_le left{0}, top{0}, right{0}, bottom{0};
    quint16_le horizontalDpi{72}, verticalDpi{72};
    std::array<std::uint8_t, 49> smallPalette{};
    std::uint8_t planes = 1;
    quint16_le bytesPerLine{0};
    std::uint8_t paletteKind = 1;
    std::array<std::uint8_t, 59> padding{};

    [[nodiscard]] QSize size() const { return {right - left + 1, bottom - top + 1}; }
};
static_assert(sizeof(PcxHeader) == 128);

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
