#include "core/image/pcx.h"

#include "core/base/problem.h"
#include "core/image/unpack.h"

#include <QtEndian>

namespace tile13 {
namespace {

namespace offset {
constexpr int version = 1;
constexpr int encoding = 2;
constexpr int bitsPerPixel = 3;
constexpr int left = 4;
constexpr int top = 6;
constexpr int right = 8;
constexpr int bottom = 10;
constexpr int horizontalDpi = 12;
constexpr int verticalDpi = 14;
constexpr int smallPalette = 16;
constexpr int planes = 65;
constexpr int bytesPerLine = 66;
constexpr int paletteKind = 68;
} // namespace offset

constexpr int headerBytes = 128;
constexpr std::uint8_t signature = 0x0A;

// PC Paintbrush 2.5 had fixed colours, and 2.8 saved with or without its own. No program wrote version 1.
constexpr int fixedPaletteVersion = 0;
constexpr int unusedVersion = 1;
constexpr int noPaletteVersion = 3;
constexpr int latestVersion = 5;

constexpr std::uint8_t paletteMarker = 0x0C;
constexpr int trailerBytes = 1 + (3 * paletteSize);
constexpr std::uint8_t runFlag = 0xC0;
constexpr int longestRun = 0x3F;

PcxHeader readHeader(const ByteReader& reader)
{
    reader.require(headerBytes);
    const ByteSpan file = reader.unread();
    const auto word = [file](int at) { return int{qFromLittleEndian<quint16>(&file[at])}; };
    const PcxHeader header{
        .version = file[offset::version],
        .runLength = file[offset::encoding] == 1,
        .bitsPerPixel = file[offset::bitsPerPixel],
        .planes = file[offset::planes],
        .bytesPerLine = word(offset::bytesPerLine),
        .size = {word(offset::right) - word(offset::left) + 1, word(offset::bottom) - word(offset::top) + 1}};
    requireImageSize(header.size.width(), header.size.height());

    const int bits = header.bitsPerPixel;
    const bool fewColours = (bits == 1 || bits == 2 || bits == 4) && header.planes >= 1 && bits * header.planes <= 4;
    const bool wholeBytes = bits == 8 && (header.planes == 1 || header.planes == 3 || header.planes == 4);
    if (!fewColours && !wholeBytes)
        fail(ProblemKind::BadImage, text("no PCX has {} of {}", counted(header.planes, "plane"), counted(bits, "bit")));
    if (header.bytesPerLine * 8 < header.size.width() * bits)
        fail(ProblemKind::BadImage,
             text("the PCX's lines of {} bytes cannot hold {} pixels", header.bytesPerLine, header.size.width()));
    reader.require(std::int64_t{header.bytesPerLine} * header.planes * header.size.height() / longestRun);
    return header;
}

/// Yields the lines in turn, with all the planes of each.
class LineReader {
public:
    LineReader(const ByteReader& data, const PcxHeader& header)
        : m_data(data), m_runLength(header.runLength),
          m_line(static_cast<std::size_t>(header.bytesPerLine) * header.planes)
    {
    }

    ByteSpan next()
    {
        m_runsCrossLines |= m_repeats > 0;
        for (std::uint8_t& byte : m_line) {
            while (m_repeats == 0) {
                m_value = m_data.byte();
                m_repeats = 1;
                if (m_runLength && m_value >= runFlag) {
                    m_repeats = m_value & longestRun;
                    m_value = m_data.byte();
                }
            }
            byte = m_value;
            --m_repeats;
        }
        return m_line;
    }

    [[nodiscard]] const ByteReader& rest() const { return m_data; }
    [[nodiscard]] bool runsCrossLines() const { return m_runsCrossLines; }

private:
    ByteReader m_data;
    bool m_runLength;
    std::vector<std::uint8_t> m_line;
    std::uint8_t m_value = 0;
    int m_repeats = 0;
    bool m_runsCrossLines = false;
};

/// What a file that has no colours of its own is shown in.
ColourTable egaTable(int size)
{
    constexpr int brown = 6;
    ColourTable table;
    for (int i = 0; i < size; ++i) {
        const auto level = [i](int bit) {
            return static_cast<std::uint8_t>((((i >> bit) & 1) * 0xAA) + ((i >> 3) * 0x55));
        };
        table.push_back({level(2), i == brown ? std::uint8_t{0x55} : level(1), level(0), opaque});
    }
    return table;
}

/// CGA's four colours are a background of the sixteen, and three bits that pick one of the card's sets.
ColourTable cgaTable(int background, int choice)
{
    const bool lacksColourBurst = (choice & 4) != 0;
    const int blue = lacksColourBurst || (choice & 2) != 0 ? 1 : 0;
    const int bright = (choice & 1) * 8;
    const ColourTable all = egaTable(16);
    return {all[background], all[2 + blue + bright], all[4 + (lacksColourBurst ? 0 : blue) + bright],
            all[6 + blue + bright]};
}

ColourTable headerTable(ByteSpan file, const PcxHeader& header)
{
    const int size = 1 << (header.bitsPerPixel * header.planes);
    ColourTable table = rgbTable(file.subspan(offset::smallPalette, std::size_t{3} * size));
    if (header.bitsPerPixel == 2 && header.planes == 1) {
        constexpr int brightCyanMagentaWhite = 3;
        if (header.version == noPaletteVersion)
            return cgaTable(0, brightCyanMagentaWhite);
        // Later programs write plain colours here, and say so by the palette's kind or by filling all four.
        if (header.version < noPaletteVersion ||
            (file[offset::paletteKind] == 0 && table[2] == black && table[3] == black))
            return cgaTable(table[0].r >> 4, table[1].r >> 5);
    }
    // Some programs claim to have no palette and write one all the same.
    const bool isFlat = std::ranges::count(table, toRgb6(table.front()), toRgb6) == size;
    if (isFlat || header.version == fixedPaletteVersion || (header.version == noPaletteVersion && size == 2))
        return size == 2 ? greyTable(2) : egaTable(size);
    return table;
}

ColourTable trailingTable(ByteReader rest)
{
    const ByteSpan trailer = rest.unread();
    if (trailer.size() >= trailerBytes && trailer.last(trailerBytes).front() == paletteMarker)
        return rgbTable(trailer.last(trailerBytes - 1));
    if (!rest.atEnd() && rest.byte() == paletteMarker)
        return rgbTable(rest.take(trailerBytes - 1));
    return greyTable(paletteSize);
}

IndexedImage readIndices(LineReader& lines, const PcxHeader& header)
{
    IndexedImage indices(header.size);
    for (int y = 0; y < indices.height(); ++y) {
        const ByteSpan line = lines.next();
        for (int plane = 0; plane < header.planes; ++plane)
            unpackPlane(line.subspan(static_cast<std::size_t>(plane) * header.bytesPerLine), header.bitsPerPixel, plane,
                        indices.row(y));
    }
    return indices;
}

RgbaImage readTrueColour(LineReader& lines, const PcxHeader& header)
{
    RgbaImage pixels(header.size);
    for (int y = 0; y < pixels.height(); ++y) {
        const ByteSpan line = lines.next();
        for (int x = 0; x < pixels.width(); ++x) {
            const auto plane = [&](int number) { return line[(number * header.bytesPerLine) + x]; };
            pixels.at(x, y) = {plane(0), plane(1), plane(2), header.planes == 4 ? plane(3) : opaque};
        }
    }
    return pixels;
}

/// Packs `line` up to its end, or that of the first run that is as long as a run can be, and drops that much from it.
std::uint8_t* packSome(ByteSpan& line, std::uint8_t* out)
{
    // Written without branches on the data, since pixel art's runs defeat prediction: each pixel rewrites the
    // current run's code in place, and a new run moves on past it.
    const ByteSpan values = line;
    std::uint8_t previous = values.front();
    std::size_t done = 0;
    std::size_t run = 0;
    std::size_t codeBytes = 0;
    while (done < values.size() && run < longestRun) {
        const std::uint8_t value = values[done++];
        const std::size_t goesOn = -static_cast<std::size_t>(value == previous);
        out += codeBytes & ~goesOn;
        run = (run & goesOn) + 1;
        const std::size_t counted = static_cast<std::size_t>(run > 1) | static_cast<std::size_t>(value >= runFlag);
        out[0] = static_cast<std::uint8_t>(runFlag | run);
        out[counted] = value;
        codeBytes = 1 + counted;
        previous = value;
    }
    line = values.subspan(done);
    return out + codeBytes;
}

/// `fillLine(y, plane, to)` gives the bytes of one plane of one line.
template <typename FillLine>
QByteArray encode(QSize size, int planes, FillLine fillLine)
{
    constexpr int longestSide = 0xFFFE;
    constexpr int dpi = 72;
    if (size.width() > longestSide || size.height() > longestSide)
        fail(ProblemKind::PastLimit, text("a PCX cannot be {}x{}", size.width(), size.height()), "write a PNG");
    std::vector<std::uint8_t> line(size.width() + (size.width() % 2));

    QByteArray file(headerBytes, 0);
    file.resize(headerBytes + (std::ssize(line) * 2 * planes * size.height()));
    auto* const start = reinterpret_cast<std::uint8_t*>(file.data());
    const auto putWord = [start](int at, std::int64_t value) {
        qToLittleEndian(static_cast<quint16>(value), start + at);
    };
    start[0] = signature;
    start[offset::version] = latestVersion;
    start[offset::encoding] = 1;
    start[offset::bitsPerPixel] = 8;
    start[offset::planes] = static_cast<std::uint8_t>(planes);
    putWord(offset::right, size.width() - 1);
    putWord(offset::bottom, size.height() - 1);
    putWord(offset::horizontalDpi, dpi);
    putWord(offset::verticalDpi, dpi);
    putWord(offset::bytesPerLine, std::ssize(line));
    putWord(offset::paletteKind, 1);

    std::uint8_t* out = start + headerBytes;
    for (int y = 0; y < size.height(); ++y) {
        for (int plane = 0; plane < planes; ++plane) {
            fillLine(y, plane, line.data());
            for (ByteSpan rest = line; !rest.empty();)
                out = packSome(rest, out);
        }
    }
    return file.first(out - start);
}

} // namespace

bool isPcx(const QByteArray& bytes)
{
    const auto byte = [&](int at) { return static_cast<std::uint8_t>(bytes[at]); };
    return bytes.size() > offset::bitsPerPixel && byte(0) == signature && byte(offset::version) <= latestVersion &&
           byte(offset::version) != unusedVersion && byte(offset::encoding) <= 1 && byte(offset::bitsPerPixel) != 0;
}

Pcx decodePcx(const QByteArray& bytes)
{
    if (!isPcx(bytes))
        fail(ProblemKind::BadImage, "this is not a PCX file");
    ByteReader file(bytes, "PCX");
    Pcx pcx{.header = readHeader(file)};
    const ByteSpan header = file.take(headerBytes);
    LineReader lines(file, pcx.header);
    if (pcx.header.bitsPerPixel == 8 && pcx.header.planes > 1) {
        pcx.image.pixels = readTrueColour(lines, pcx.header);
    } else {
        pcx.image.indices = readIndices(lines, pcx.header);
        pcx.image.table = pcx.header.bitsPerPixel == 8 ? trailingTable(lines.rest()) : headerTable(header, pcx.header);
    }
    pcx.runsCrossLines = lines.runsCrossLines();
    return pcx;
}

QByteArray encodePcx(const IndexedImage& indices, const ColourTable& table)
{
    QByteArray file = encode(indices.size(), 1, [&](int y, int /*plane*/, std::uint8_t* to) {
        std::memcpy(to, indices.row(y).data(), indices.width());
    });
    return file + rgbBytes(table).prepend(paletteMarker).leftJustified(trailerBytes, 0);
}

QByteArray encodePcx(const Image& image)
{
    if (image.isIndexed())
        return encodePcx(image.indices, image.table);
    return encode(image.size(), 3, [&](int y, int plane, std::uint8_t* to) {
        std::ranges::transform(image.pixels.row(y), to, std::array{&Rgba::r, &Rgba::g, &Rgba::b}[plane]);
    });
}

} // namespace tile13
