#include "core/image/palette.h"

#include "core/image/decode.h"
#include "core/image/tga.h"
#include "core/image/unpack.h"

#include <QStringList>
#include <QtEndian>

#include <algorithm>

namespace tile13 {
namespace {

constexpr int rawBytes = 3 * paletteSize;
constexpr int actBytes = rawBytes + 4;

Palette fromRaw(const File& file)
{
    ColourTable table = rgbTable(bytesIn(file.bytes).first(rawBytes));
    if (file.bytes.size() == actBytes)
        if (const auto count = qFromBigEndian<quint16>(file.bytes.constData() + rawBytes);
            count > 0 && count < paletteSize)
            table.resize(count);

    const bool isAct = file.bytes.size() == actBytes || file.path.endsWith(".act", Qt::CaseInsensitive);
    if (isAct || std::ranges::any_of(table, [](Rgba c) { return (c.r | c.g | c.b) > 63; }))
        return toPalette(table);
    return mapped(table, [](Rgba colour) { return Rgb6{colour.r, colour.g, colour.b}; });
}

/// A line of a text that is not blank.
struct Line {
    int number = 0;
    QString content;

    [[noreturn]] void failExpecting(const char* expected) const
    {
        failAt(number, ProblemKind::BadPalette, text("expected {}, not \"{}\"", expected, content.left(40)));
    }
};

std::vector<Line> linesOf(const QByteArray& bytes)
{
    // DOS editors end a text with Ctrl+Z, and may pad it after that.
    QString content = decodeText(bytes).section(QChar(0x1A), 0, 0);
    std::vector<Line> lines;
    for (int number = 1; const QString& line : content.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        if (const QString words = line.simplified(); !words.isEmpty())
            lines.push_back({number, words});
        ++number;
    }
    return lines;
}

Rgba decimalColour(const Line& line)
{
    const QStringList words = line.content.split(' ');
    const auto channel = [&](int position) {
        bool isNumber = false;
        const uint value = words.value(position).toUInt(&isNumber);
        if (!isNumber || value > 255)
            line.failExpecting("three numbers from 0 to 255");
        return static_cast<std::uint8_t>(value);
    };
    return {channel(0), channel(1), channel(2), opaque};
}

/// JASC and GIMP files are both a heading, and then a colour a line.
Palette fromDecimal(std::vector<Line> lines, bool isJasc)
{
    std::erase_if(lines, [](const Line& line) {
        return line.content.startsWith('#') || line.content.section(' ', 0, 0).contains(':');
    });
    const std::size_t headingLines = isJasc ? 3 : 1;
    ColourTable table;
    for (std::size_t i = headingLines; i < lines.size(); ++i)
        table.push_back(decimalColour(lines[i]));
    if (isJasc && !table.empty() && lines[2].content.toInt() != std::ssize(table))
        fail(ProblemKind::BadPalette,
             text("the palette announces \"{}\" colours and has {}", lines[2].content.left(40), table.size()));
    return toPalette(table);
}

Palette fromHex(const std::vector<Line>& lines)
{
    return mapped(lines, [](const Line& line) {
        const std::optional<Rgba> colour = hexColour(line.content);
        if (!colour)
            line.failExpecting("a colour as RRGGBB");
        return toRgb6(*colour);
    });
}

std::optional<Palette> fromText(const File& file)
{
    constexpr int opening = 1'024;
    const std::vector<Line> first = linesOf(file.bytes.left(opening));
    const QString heading = first.empty() ? QString() : first.front().content;
    if (heading.startsWith("JASC-PAL") || heading.startsWith("GIMP Palette"))
        return fromDecimal(linesOf(file.bytes), heading.startsWith("JASC-PAL"));
    if (hexColour(heading) || file.path.endsWith(".hex", Qt::CaseInsensitive))
        return fromHex(linesOf(file.bytes));
    return std::nullopt;
}

Palette fromAnyFormat(const File& file)
{
    constexpr int riffColoursAt = 24;
    const QByteArray& bytes = file.bytes;
    if (std::optional<Palette> palette = fromText(file))
        return *std::move(palette);
    if (bytes.startsWith("RIFF") && bytes.mid(8, 8) == "PAL data" && bytes.size() >= riffColoursAt) {
        const QByteArray entries =
            bytes.mid(riffColoursAt, qsizetype{4} * qFromLittleEndian<quint16>(bytes.constData() + 22));
        return toPalette(PixelLayout(4, PixelLayout::rgb).table(bytesIn(entries)));
    }

    // A raw palette has no signature, so its first colours may look like a picture's. A TGA has none either.
    const Result<Image> picture = decodeImage(file);
    const bool isPicture = picture && (!isTga(bytes) || file.path.endsWith(".tga", Qt::CaseInsensitive));
    if (!isPicture && (bytes.size() == rawBytes || bytes.size() == actBytes))
        return fromRaw(file);
    if (!isImage(bytes))
        fail(ProblemKind::BadPalette, text("a file of {} in this form is no palette", counted(bytes.size(), "byte")),
             "give 768 raw bytes, a JASC, GIMP, ACT or HEX palette, or an indexed picture");
    const Image image = orFail(picture);
    if (!image.isIndexed())
        fail(ProblemKind::BadPalette, "the picture is in true colour, and has no palette", "save it in indexed colour");
    return toPalette(image.table);
}

} // namespace

Result<Palette> decodePalette(const File& file)
{
    return attempt(file.path, [&] {
        Palette palette = fromAnyFormat(file);
        if (palette.empty() || palette.size() > paletteSize)
            fail(ProblemKind::BadPalette, text("the palette has {} colours; VGA takes 1 to 256", palette.size()));
        return palette;
    });
}

std::optional<Rgba> hexColour(const QString& word)
{
    const QByteArray digits = word.sliced(word.startsWith('#') ? 1 : 0).toLatin1().toLower();
    const QByteArray channels = QByteArray::fromHex(digits);
    if (channels.size() != 3 || channels.toHex() != digits)
        return std::nullopt;
    return rgbTable(bytesIn(channels)).front();
}

QByteArray encodePal(const Palette& palette)
{
    return QByteArrayView(std::as_bytes(std::span(palette))).toByteArray().leftJustified(rawBytes, 0);
}

Palette toPalette(const ColourTable& table)
{
    return mapped(table, toRgb6);
}

ColourTable toColourTable(const Palette& palette)
{
    ColourTable table(paletteSize, black);
    std::ranges::transform(palette, table.begin(), [](Rgb6 colour) { return toRgba(colour); });
    return table;
}

std::optional<Palette> commonPalette(const Palette& one, const Palette& other)
{
    const auto [oneEnd, otherEnd] = std::ranges::mismatch(one, other);
    if (oneEnd == one.end())
        return other;
    return otherEnd == other.end() ? std::optional(one) : std::nullopt;
}

} // namespace tile13
