#include "core/image/tga.h"

#include "core/base/text.h"
#include "core/image/unpack.h"

namespace tile13 {
namespace {

constexpr int headerBytes = 18;

enum class Kind : std::uint8_t { Indexed = 1, TrueColour = 2, Grey = 3 };

struct Header {
    int commentBytes = 0;
    int tableKind = 0;
    int type = 0;
    int firstEntry = 0;
    int entries = 0;
    int entryBits = 0;
    QSize size;
    int bits = 0;
    int descriptor = 0;

    static constexpr int runLengthBit = 8;

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(type & ~runLengthBit); }
    [[nodiscard]] bool hasRuns() const { return (type & runLengthBit) != 0; }
    [[nodiscard]] bool declaresAlpha() const { return (descriptor & 0x0F) != 0; }
    [[nodiscard]] Flips flips() const { return {(descriptor & 0x10) != 0, (descriptor & 0x20) == 0}; }
};

Header readHeader(ByteReader& file)
{
    Header header{.commentBytes = file.byte(),
                  .tableKind = file.byte(),
                  .type = file.byte(),
                  .firstEntry = file.little<quint16>(),
                  .entries = file.little<quint16>(),
                  .entryBits = file.byte()};
    file.skip(4); // Where on the screen it was.
    header.size = {file.little<quint16>(), file.little<quint16>()};
    header.bits = file.byte();
    header.descriptor = file.byte();
    return header;
}

constexpr int bytesFor(int bits)
{
    return ceilDiv(bits, 8);
}

constexpr bool isColourDepth(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

Packet packetOf(std::uint8_t code)
{
    return {(code & 0x7F) + 1, code >= 0x80};
}

void unpackColours(ByteSpan bytes, int bits, const Header& header, std::span<Rgba> colours)
{
    ChannelMasks masks = bits > 16 ? PixelLayout::bgr : PixelLayout::highColour;
    if (header.kind() == Kind::Grey)
        masks = {0xFF, 0xFF, 0xFF, 0xFF00};
    else if (bits == 32 || (bits == 16 && header.declaresAlpha()))
        masks.alpha = bits == 32 ? 0xFF000000 : 0x8000;
    PixelLayout(bytesFor(bits), masks).unpack(bytes, colours);

    // Writers fill in alpha without declaring it, and declare a single bit of it that they leave at 0.
    const bool isTrusted = header.declaresAlpha() && masks.alpha != 0x8000;
    if (!isTrusted && std::ranges::none_of(colours, &Rgba::a))
        for (Rgba& colour : colours)
            colour.a = opaque;
}

ColourTable readTable(ByteReader& file, const Header& header)
{
    const ByteSpan entries = file.take(std::int64_t{header.tableKind} * header.entries * bytesFor(header.entryBits));
    if (header.kind() != Kind::Indexed)
        return greyTable(paletteSize);
    ColourTable table(header.firstEntry + header.entries, black);
    unpackColours(entries, header.entryBits, header, std::span(table).subspan(header.firstEntry));
    return table;
}

Image imageFrom(ByteSpan values, const Header& header, ColourTable table)
{
    if (header.bits == 8) {
        IndexedImage indices(header.size);
        unpackPlane(values, 8, 0, indices.values());
        table.resize(std::min<std::size_t>(table.size(), paletteSize));
        return indexedImage(flipped(std::move(indices), header.flips()), std::move(table));
    }
    RgbaImage pixels(header.size);
    if (header.kind() == Kind::Indexed) {
        table.resize(UINT16_MAX + 1, black);
        for (std::size_t i = 0; Rgba & pixel : pixels.values())
            pixel = table[qFromLittleEndian<quint16>(&values[2 * i++])];
    } else {
        unpackColours(values, header.bits, header, pixels.values());
    }
    return {.pixels = flipped(std::move(pixels), header.flips())};
}

} // namespace

bool isTga(const QByteArray& bytes)
{
    if (bytes.size() < headerBytes)
        return false;
    ByteReader file(bytes, "TGA");
    const Header header = readHeader(file);
    const bool hasTable = header.tableKind == 1 && isColourDepth(header.entryBits);
    if (!hasTable && (header.tableKind != 0 || header.kind() == Kind::Indexed))
        return false;
    if (header.kind() == Kind::TrueColour)
        return isColourDepth(header.bits);
    return (header.kind() == Kind::Indexed || header.kind() == Kind::Grey) && (header.bits == 8 || header.bits == 16);
}

Image decodeTga(const QByteArray& bytes)
{
    constexpr int interleavingBits = 0xC0;
    ByteReader file(bytes, "TGA");
    const Header header = readHeader(file);
    requireImageSize(header.size.width(), header.size.height());
    if ((header.descriptor & interleavingBits) != 0)
        file.failUnsupported("interleaved lines");
    file.skip(header.commentBytes);
    ColourTable table = readTable(file, header);

    const std::int64_t count = areaOf(header.size);
    if (header.hasRuns())
        return imageFrom(unpackRuns(file, count, bytesFor(header.bits), packetOf), header, std::move(table));
    return imageFrom(file.take(count * bytesFor(header.bits)), header, std::move(table));
}

} // namespace tile13
