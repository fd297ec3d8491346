#include "core/image/pcx.h"

#include "core/base/problem.h"
#include "core/image/unpack.h"

#include <utility>

namespace tile13 {
namespace {

// PC Paintbrush 2.5 had fixed colours, and 2.8 saved with or without its own. No program wrote version 1.
constexpr int fixedPaletteVersion = 0;
constexpr int unusedVersion = 1;
constexpr int noPaletteVersion = 3;

constexpr std::uint8_t paletteMarker = 0x0C;
constexpr int trailerBytes = 1 + (3 * paletteSize);
constexpr std::uint8_t runFlag = 0xC0;
constexpr int longestRun = 0x3F;
/// In the order of a true-colour picture's planes.
constexpr std::array channels{&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a};

/// Zeros stand in for what a short file lacks.
PcxHeader headerOf(const QByteArray& bytes)
{
    return qFromUnaligned<PcxHeader>(bytes.left(sizeof(PcxHeader)).leftJustified(sizeof(PcxHeader), 0).constData());
}

void requireSound(const PcxHeader& header, const ByteReader& data)
{
    const QSize size = header.size();
    requireImageSize(size.width(), size.height());

    const int bits = header.bitsPerPixel;
    const bool fewColours = (bits == 1 || bits == 2 || bits == 4) && header.planes >= 1 && bits * header.planes <= 4;
    const bool wholeBytes = bits == 8 && (header.planes == 1 || header.planes == 3 || header.planes == 4);
    if (!fewColours && !wholeBytes)
        fail(ProblemKind::BadImage, text("no PCX has {} of {}", counted(header.planes, "plane"), counted(bits, "bit")));
    if (header.bytesPerLine * 8 < size.width() * bits)
        fail(ProblemKind::BadImage,
             text("the PCX's lines of {} bytes cannot hold {} pixels", int{header.bytesPerLine}, size.width()));
    data.require(std::int64_t{header.bytesPerLine} * header.planes * size.height() / longestRun);
}

/// Calls `use(y, plane, bytes)` for each plane of each line. Returns whether any run crosses the end of a line.
template <typename Use>
bool forEachLine(ByteReader& data, const PcxHeader& header, Use use)
{
    std::vector<std::uint8_t> line(std::size_t{header.bytesPerLine} * header.planes);
    std::uint8_t value = 0;
    bool crosses = false;
    for (int y = 0, repeats = 0; y < header.size().height(); ++y) {
        crosses |= repeats > 0;
        for (std::uint8_t& byte : line) {
            while (repeats == 0) {
                const std::uint8_t code = data.byte();
                const bool isRun = header.runLength == 1 && code >= runFlag;
                repeats = isRun ? code & longestRun : 1;
                value = isRun ? data.byte() : code;
            }
            byte = value;
            --repeats;
        }
        for (int plane = 0; std::cmp_less(plane, header.planes); ++plane)
            use(y, plane, ByteSpan(line).subspan(std::size_t{header.bytesPerLine} * plane));
    }
    return crosses;
}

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

ColourTable headerTable(const PcxHeader& header)
{
    const int size = 1 << (header.bitsPerPixel * header.planes);
    ColourTable table = rgbTable(ByteSpan(header.smallPalette).first(std::size_t{3} * size));
    if (header.bitsPerPixel == 2 && header.planes == 1) {
        constexpr int brightCyanMagentaWhite = 3;
        if (header.version == noPaletteVersion)
            return cgaTable(0, brightCyanMagentaWhite);
        // Later programs write plain colours here, and say so by the palette's kind or by filling all four.
        if (header.version < noPaletteVersion || (header.paletteKind == 0 && table[2] == black && table[3] == black))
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
QByteArray encode(QSize size, std::uint8_t planes, FillLine fillLine)
{
    constexpr int longestSide = 0xFFFE;

    if (size.width() > longestSide || size.height() > longestSide)
        fail(ProblemKind::PastLimit, text("a PCX cannot be {}x{}", size.width(), size.height()), "write a PNG");
    std::vector<std::uint8_t> line(size.width() + (size.width() % 2));

    PcxHeader header{.planes = planes, .bytesPerLine = quint16_le(line.size())};
    header.right = size.width() - 1;
    header.bottom = size.height() - 1;
    QByteArray file(reinterpret_cast<const char*>(&header), sizeof header);
    file.resize(file.size() + (std::ssize(line) * 2 * planes * size.height()));
    auto* const start = reinterpret_cast<std::uint8_t*>(file.data());
    std::uint8_t* out = start + sizeof header;
    for (int y = 0; y < size.height(); ++y) {
        for (int plane = 0; std::cmp_less(plane, planes); ++plane) {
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
    const PcxHeader header = headerOf(bytes);
    return header.signature == PcxHeader().signature && header.version <= PcxHeader().version &&
           header.version != unusedVersion && header.runLength <= 1 && header.bitsPerPixel != 0;
}

Pcx decodePcx(const QByteArray& bytes)
{
    if (!isPcx(bytes))
        fail(ProblemKind::BadImage, "this is not a PCX file");
    const PcxHeader header = headerOf(bytes);
    ByteReader data(bytes, "PCX");
    data.skip(sizeof header);
    requireSound(header, data);

    const bool isIndexed = header.bitsPerPixel < 8 || header.planes == 1;
    Image image =
        isIndexed ? Image{.indices = IndexedImage(header.size())} : Image{.pixels = RgbaImage(header.size(), black)};
    const bool runsCrossLines = forEachLine(data, header, [&](int y, int plane, ByteSpan line) {
        if (isIndexed)
            unpackPlane(line, header.bitsPerPixel, plane, image.indices.row(y));
        else
            for (auto level = line.begin(); Rgba & pixel : image.pixels.row(y))
                pixel.*channels[plane] = *level++;
    });
    if (isIndexed)
        image.table = header.bitsPerPixel == 8 ? trailingTable(data) : headerTable(header);
    return {header, std::move(image), runsCrossLines};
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
        std::ranges::transform(image.pixels.row(y), to, channels[plane]);
    });
}

} // namespace tile13
