#include "core/image/decode.h"

#include "core/image/pcx.h"
#include "core/image/png.h"

#include <QtEndian>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_JPEG
#include <stb_image.h>

#include <cstring>
#include <memory>

namespace tile13 {
namespace {

bool isPng(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG");
}

bool isBmp(const QByteArray& bytes)
{
    return bytes.startsWith("BM");
}

bool isGifOrJpeg(const QByteArray& bytes)
{
    return bytes.startsWith("GIF8") || bytes.startsWith("\xFF\xD8\xFF");
}

RgbaImage decodeWithStb(const QByteArray& bytes)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const auto length = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &width, &height, &channels) != 0)
        requireImageSize(width, std::abs(std::int64_t{height}));
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, length, &width, &height, &channels, STBI_rgb_alpha), stbi_image_free);
    if (!decoded)
        fail(ProblemKind::BadImage, text("the image cannot be decoded: {}", stbi_failure_reason()), "save it as PNG");
    RgbaImage pixels({width, height});
    std::memcpy(static_cast<void*>(pixels.values().data()), decoded.get(), pixels.values().size_bytes());
    return pixels;
}

/// stb neither notices a short BMP nor returns its indices, so this much of the header is read here.
Image decodeBmp(QByteArray bytes)
{
    constexpr int fileHeaderBytes = 14;
    constexpr int windowsHeaderBytes = 40;
    const auto failCutShort = [] {
        fail(ProblemKind::BadImage, "the BMP is cut short", "save it again from a paint program");
    };
    if (bytes.size() < fileHeaderBytes + windowsHeaderBytes)
        failCutShort();
    const auto number = [&](int at) { return std::int64_t{qFromLittleEndian<qint32>(bytes.constData() + at)}; };
    const std::int64_t pixelsAt = number(10);
    const std::int64_t headerBytes = number(14);
    const std::int64_t width = number(18);
    const std::int64_t height = std::abs(number(22));
    const int bits = qFromLittleEndian<quint16>(bytes.constData() + 28);
    const std::int64_t compression = number(30);
    if (headerBytes < windowsHeaderBytes || compression == 1 || compression == 2)
        fail(ProblemKind::BadImage, "OS/2 and run-length BMPs are not supported", "save it as PNG, or as a plain BMP");
    requireImageSize(width, height);
    const std::int64_t tableAt = fileHeaderBytes + headerBytes;
    if (pixelsAt < tableAt || pixelsAt + (((width * bits) + 31) / 32 * 4 * height) > bytes.size())
        failCutShort();

    if (bits > 8) {
        RgbaImage pixels = decodeWithStb(bytes);
        // Without a mask the fourth byte is padding, to Tiled as to Windows.
        if (compression == 0)
            for (Rgba& pixel : pixels.values())
                pixel.a = opaque;
        return {.pixels = std::move(pixels)};
    }

    // Decoded under a table of greys, each pixel's colour is its index.
    QByteArray greyed = bytes.first(tableAt);
    ColourTable table;
    for (int entry = 0; entry < (1 << bits); ++entry) {
        greyed.append(4, static_cast<char>(entry));
        if (const std::int64_t at = tableAt + (std::int64_t{4} * entry); at + 4 <= pixelsAt) {
            const auto channel = [&](int offset) { return static_cast<std::uint8_t>(bytes.at(at + offset)); };
            table.push_back({channel(2), channel(1), channel(0), opaque});
        }
    }
    qToLittleEndian(static_cast<qint32>(greyed.size()), greyed.data() + 10);
    greyed += bytes.sliced(pixelsAt);
    return indexedImage(mapped(decodeWithStb(greyed), [](Rgba grey) { return paletteIndex(grey.r); }),
                        std::move(table));
}

} // namespace

bool isImage(const QByteArray& bytes)
{
    return isPng(bytes) || isPcx(bytes) || isBmp(bytes) || isGifOrJpeg(bytes);
}

Result<Image> decodeImage(const File& file)
{
    return attempt(file.path, [&bytes = file.bytes]() -> Image {
        if (isPng(bytes))
            return decodePng(bytes);
        if (isPcx(bytes))
            return decodePcx(bytes).image;
        if (isBmp(bytes))
            return decodeBmp(bytes);
        if (isGifOrJpeg(bytes))
            return {.pixels = decodeWithStb(bytes)};
        fail(ProblemKind::BadImage, "this is not a PNG, PCX, BMP, GIF or JPEG image", "save it as PNG");
    });
}

} // namespace tile13
