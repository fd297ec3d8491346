#include "core/image/bmp.h"

#include "core/base/text.h"
#include "core/image/unpack.h"

namespace tile13 {
namespace {

constexpr int fileHeaderBytes = 14;

// The header's length tells its version.
constexpr int oldHeaderBytes = 12;
constexpr int windowsHeaderBytes = 40;
constexpr int os2HeaderBytes = 64;
constexpr int alphaHeaderBytes = 56;

enum class Compression : std::uint32_t { None = 0, Runs8 = 1, Runs4 = 2, Masks = 3, AlphaMasks = 6 };

struct Header {
    QSize size;
    bool isTopDown = false;
    int bits = 0;
    Compression compression = Compression::None;
    std::uint32_t colours = 0;
    int entryBytes = 4;
    ChannelMasks masks;

    [[nodiscard]] bool hasMasks() const
    {
        return compression == Compression::Masks || compression == Compression::AlphaMasks;
    }
    [[nodiscard]] std::int64_t stride() const { return ((std::int64_t{size.width()} * bits) + 31) / 32 * 4; }
    [[nodiscard]] int rowOf(int line) const { return isTopDown ? line : size.height() - 1 - line; }
};

bool isKnown(const Header& header)
{
    const int bits = header.bits;
    if (header.compression == Compression::None)
        return bits == 1 || bits == 2 || bits == 4 || bits == 8 || bits == 16 || bits == 24 || bits == 32;
    return (header.compression == Compression::Runs8 && bits == 8) ||
           (header.compression == Compression::Runs4 && bits == 4) || (header.hasMasks() && (bits == 16 || bits == 32));
}

/// `fields` are the header's last, or else what follows it.
ChannelMasks readMasks(ByteReader& fields, bool hasAlpha)
{
    return {fields.little<quint32>(), fields.little<quint32>(), fields.little<quint32>(),
            hasAlpha ? fields.little<quint32>() : 0};
}

Header readHeader(ByteReader& file)
{
    const std::int64_t length = file.little<quint32>();
    ByteReader fields = file.part(length - 4);
    const bool isOld = length == oldHeaderBytes;
    const std::int64_t width = isOld ? fields.little<qint16>() : fields.little<qint32>();
    const std::int64_t height = isOld ? fields.little<qint16>() : fields.little<qint32>();
    requireImageSize(width, std::abs(height));
    fields.skip(2);
    Header header{.size = {static_cast<int>(width), static_cast<int>(std::abs(height))},
                  .isTopDown = height < 0,
                  .bits = fields.little<quint16>(),
                  .entryBytes = isOld ? 3 : 4};
    if (length >= windowsHeaderBytes) {
        header.compression = Compression{fields.little<quint32>()};
        fields.skip(12);
        header.colours = fields.little<quint32>();
        fields.skip(4);
    }
    if (!isKnown(header))
        file.failUnsupported(text("{} a pixel with compression {}", counted(header.bits, "bit"),
                                  static_cast<std::uint32_t>(header.compression)));

    const bool hasAlphaField = length >= alphaHeaderBytes && length != os2HeaderBytes;
    if (header.hasMasks()) {
        header.masks =
            readMasks(fields.atEnd() ? file : fields, hasAlphaField || header.compression == Compression::AlphaMasks);
    } else {
        // To Tiled the fourth byte is padding, unless the header calls just that byte alpha.
        constexpr std::uint32_t fourthByte = 0xFF000000;
        header.masks = header.bits == 16 ? PixelLayout::highColour : PixelLayout::bgr;
        if (header.bits == 32 && hasAlphaField && readMasks(fields, true).alpha == fourthByte)
            header.masks.alpha = fourthByte;
    }
    return header;
}

/// What the runs jump over, or end without, is index 0.
IndexedImage readRuns(ByteReader data, const Header& header)
{
    enum Escape : std::uint8_t { EndOfLine, EndOfPicture, Jump };
    IndexedImage indices(header.size);
    std::array<std::uint8_t, UINT8_MAX> repeated{};
    int x = 0;
    int line = 0;
    const auto put = [&](ByteSpan packed, int count) {
        const std::span<PaletteIndex> rest = indices.row(header.rowOf(line)).subspan(x);
        count = std::min(count, static_cast<int>(rest.size()));
        unpackPlane(packed, header.bits, 0, rest.first(count));
        x += count;
    };
    while (line + (x == indices.width() ? 1 : 0) < indices.height()) {
        const int count = data.byte();
        const int value = data.byte();
        if (count > 0) {
            std::fill_n(repeated.begin(), count, value);
            put(repeated, count);
        } else if (value == EndOfLine) {
            x = 0;
            ++line;
        } else if (value == EndOfPicture) {
            break;
        } else if (value == Jump) {
            x = std::min(x + data.byte(), indices.width());
            line += data.byte();
        } else {
            put(data.take(std::int64_t{2} * ceilDiv(value * header.bits, 16)), value);
        }
    }
    return indices;
}

template <typename Pixel, typename UnpackLine>
Raster<Pixel> readLines(ByteReader data, const Header& header, UnpackLine unpackLine)
{
    data.require(header.stride() * header.size.height());
    Raster<Pixel> pixels(header.size);
    for (int line = 0; line < pixels.height(); ++line)
        unpackLine(data.take(header.stride()), pixels.row(header.rowOf(line)));
    return pixels;
}

IndexedImage readIndices(const ByteReader& data, const Header& header)
{
    if (header.compression != Compression::None)
        return readRuns(data, header);
    return readLines<PaletteIndex>(
        data, header, [&](ByteSpan line, std::span<PaletteIndex> row) { unpackPlane(line, header.bits, 0, row); });
}

} // namespace

bool isBmp(const QByteArray& bytes)
{
    return bytes.startsWith("BM");
}

Image decodeBmp(const QByteArray& bytes)
{
    ByteReader file(bytes, "BMP");
    file.skip(fileHeaderBytes - 4);
    const std::int64_t pixelsAt = file.little<quint32>();
    const Header header = readHeader(file);

    // Some writers leave the pixels' offset out, and some write fewer colours than they declare.
    const std::int64_t gap = pixelsAt - (bytes.size() - std::ssize(file.unread()));
    const std::int64_t most = header.bits <= 8 ? 1 << header.bits : 0;
    const std::int64_t tableBytes =
        header.entryBytes * (header.colours > 0 ? std::min<std::int64_t>(header.colours, most) : most);
    const ByteSpan beforePixels = file.take(gap > 0 ? gap : tableBytes);

    if (header.bits > 8) {
        const PixelLayout layout(header.bits / 8, header.masks);
        return {.pixels = readLines<Rgba>(file, header,
                                          [&](ByteSpan line, std::span<Rgba> row) { layout.unpack(line, row); })};
    }
    const ByteSpan entries = beforePixels.first(std::min<std::int64_t>(tableBytes, std::ssize(beforePixels)));
    return indexedImage(readIndices(file, header), PixelLayout(header.entryBytes, PixelLayout::bgr).table(entries));
}

} // namespace tile13
