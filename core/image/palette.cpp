#include "core/image/palette.h"

#include "core/image/decode.h"

#include <QStringList>
#include <QtEndian>

#include <algorithm>

namespace tile13 {
namespace {

constexpr int rawBytes = 3 * paletteSize;
constexpr int actBytes = rawBytes + 4;

ColourTable tableFrom(QByteArrayView bytes, qsizetype entryBytes)
{
    ColourTable table;
    for (qsizetype at = 0; at + entryBytes <= bytes.size(); at += entryBytes) {
        const auto channel = [&](int offset) { return static_cast<std::uint8_t>(bytes[at + offset]); };
        table.push_back({channel(0), channel(1), channel(2), opaque});
    }
    return table;
}

Palette fromRaw(const File& file)
{
    ColourTable table = tableFrom(file.bytes.first(rawBytes), 3);
    if (file.bytes.size() == actBytes)
        if (const auto count = qFromBigEndian<quint16>(file.bytes.constData() + rawBytes);
            count > 0 && count < paletteSize)
            table.resize(count);

    const bool isAct = file.bytes.size() == actBytes || file.path.endsWith(".act", Qt::CaseInsensitive);
    if (isAct || std::ranges::any_of(table, [](Rgba c) { return (c.r | c.g | c.b) > 63; }))
        return toPalette(table);
    Palette palette;
    for (const Rgba colour : table)
        palette.push_back({colour.r, colour.g, colour.b});
    return palette;
}

Rgba colourOn(const QString& line, qsizetype index)
{
    const QStringList words = line.split(' ');
    const auto channel = [&](int position) {
        bool isNumber = false;
        const uint value = words.value(position).toUInt(&isNumber);
        if (!isNumber || value > 255)
            fail({.kind = ProblemKind::BadPalette,
                  .line = static_cast<int>(index) + 1,
                  .message = text("expected three numbers from 0 to 255, not \"{}\"", line.left(40))});
        return static_cast<std::uint8_t>(value);
    };
    return {channel(0), channel(1), channel(2), opaque};
}

/// JASC and GIMP files are both a heading, and then a colour a line.
std::optional<Palette> fromText(const QString& content)
{
    const bool isJasc = content.trimmed().startsWith("JASC-PAL");
    if (!isJasc && !content.trimmed().startsWith("GIMP Palette"))
        return std::nullopt;
    const QStringList lines = QString(content).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    const int headingLines = isJasc ? 3 : 1;
    QStringList heading;
    ColourTable table;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].simplified();
        if (line.isEmpty() || line.startsWith('#') || line.section(' ', 0, 0).contains(':'))
            continue;
        if (heading.size() < headingLines)
            heading << line;
        else
            table.push_back(colourOn(line, index));
    }
    if (isJasc && heading.value(2).toInt() != std::ssize(table))
        fail(ProblemKind::BadPalette,
             text("the palette announces \"{}\" colours and has {}", heading.value(2).left(40), table.size()));
    return toPalette(table);
}

Palette fromAnyFormat(const File& file)
{
    constexpr int riffColoursAt = 24;
    const QByteArray& bytes = file.bytes;
    if (std::optional<Palette> palette = fromText(decodeText(bytes)))
        return *std::move(palette);
    if (bytes.startsWith("RIFF") && bytes.mid(8, 8) == "PAL data" && bytes.size() >= riffColoursAt)
        return toPalette(
            tableFrom(bytes.mid(riffColoursAt, qsizetype{4} * qFromLittleEndian<quint16>(bytes.constData() + 22)), 4));

    // A raw palette has no signature, so its first colour may look like a picture's.
    const Result<Image> picture = decodeImage(file);
    if (!picture && (bytes.size() == rawBytes || bytes.size() == actBytes))
        return fromRaw(file);
    if (!isImage(bytes))
        fail(ProblemKind::BadPalette, text("a file of {} in this form is no palette", counted(bytes.size(), "byte")),
             "give 768 raw bytes, a JASC, GIMP or ACT palette, or an indexed picture");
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

QByteArray encodePal(const Palette& palette)
{
    return QByteArrayView(std::as_bytes(std::span(palette))).toByteArray().leftJustified(rawBytes, 0);
}

Palette toPalette(const ColourTable& table)
{
    Palette palette(table.size());
    std::ranges::transform(table, palette.begin(), toRgb6);
    return palette;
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
