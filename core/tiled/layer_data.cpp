#include "core/tiled/layer_data.h"

#include "core/image/unpack.h"

#include <QtEndian>

#include <zstd.h>

namespace tile13::tiled {
namespace {

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/// Reads CSV a byte at a time without branching, since GIDs of mixed lengths defeat prediction.
class CsvScanner {
public:
    void feed(char c)
    {
        const Step& step = steps[static_cast<std::uint8_t>(c)];
        m_state = step.nextStates >> (m_state & stateBits);
        m_value = (m_value * step.factor) + step.digit;
        m_everyValue |= m_value;
    }

    [[nodiscard]] Gid value() const { return {static_cast<std::uint32_t>(m_value)}; }
    [[nodiscard]] bool hasValue() const { return (m_state & stateBits) != Waiting; }
    [[nodiscard]] bool hasFailed() const { return (m_state & stateBits) == Failed || m_everyValue > UINT32_MAX; }

private:
    /// Each is the position, in a step's `nextStates`, of the state that follows it.
    enum State : std::uint8_t { Waiting = 0, InNumber = 8, AfterNumber = 16, Failed = 24 };
    static constexpr std::uint32_t stateBits = 31;

    struct Step {
        std::uint32_t nextStates;
        std::uint16_t factor;
        std::uint16_t digit;
    };

    static constexpr std::array<Step, 256> steps = [] {
        const auto to = [](std::uint32_t waiting, std::uint32_t inNumber, std::uint32_t afterNumber) {
            return (waiting << Waiting) | (inNumber << InNumber) | (afterNumber << AfterNumber) | (Failed << Failed);
        };
        std::array<Step, 256> table{};
        for (int c = 0; c < 256; ++c)
            table[c] = {isSpace(static_cast<char>(c)) ? to(Waiting, AfterNumber, AfterNumber)
                                                      : to(Failed, Failed, Failed),
                        1, 0};
        for (std::uint16_t digit = 0; digit <= 9; ++digit)
            table['0' + digit] = {to(InNumber, InNumber, Failed), 10, digit};
        table[','] = {to(Failed, Waiting, Waiting), 0, 0};
        return table;
    }();

    std::uint32_t m_state = Waiting;
    std::uint64_t m_value = 0;
    std::uint64_t m_everyValue = 0;
};

[[noreturn]] void failInCsv(const Element& holder)
{
    const QByteArray& csv = holder.payload;
    qsizetype length = 0;
    for (CsvScanner scanner; !scanner.hasFailed(); ++length)
        scanner.feed(csv[length]);
    const QByteArray before = csv.first(length - 1);
    const QByteArray word = csv.mid(before.lastIndexOf(',') + 1, 40).split(',').first().simplified();
    failAt(holder.line + static_cast<int>(before.count('\n')), ProblemKind::BadLayerData,
           text("value {} of the CSV is \"{}\", which is not a GID", before.count(',') + 1, QString::fromLatin1(word)));
}

/// How many bytes `packed` unpacks to, or nothing where it is damaged or needs more room than `out` has.
std::optional<std::size_t> unpack(const Element& data, const QByteArray& packed, std::span<std::byte> out)
{
    const QString compression = data.string("compression");
    if (compression == u"zstd") {
        const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.constData(), packed.size());
        return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
    }
    if (compression != u"zlib" && compression != u"gzip")
        data.failAttribute("compression", "zlib, gzip or zstd");
    // Like Tiled, this tells the two apart by the data and not by the label.
    return inflate(bytesIn(packed), out);
}

std::vector<Gid> decodeBinary(const Element& data, const Element& holder, std::int64_t expected,
                              const QString& layerName)
{
    const QByteArray bytes = decodeBase64(holder, holder.payload);
    std::vector<Gid> cells;
    if (data.string("compression").isEmpty()) {
        cells.resize(bytes.size() / sizeof(Gid));
        qFromLittleEndian<quint32>(bytes.constData(), std::ssize(cells), cells.data());
        return cells;
    }
    cells.resize(expected);
    const std::optional<std::size_t> size = unpack(data, bytes, std::as_writable_bytes(std::span(cells)));
    if (!size)
        holder.fail(ProblemKind::BadLayerData,
                    text("the {} data of layer \"{}\" is damaged, or unpacks to more than its {}",
                         data.string("compression"), layerName, counted(expected, "cell")));
    cells.resize(*size / sizeof(Gid));
    qFromLittleEndian<quint32>(cells.data(), std::ssize(cells), cells.data());
    return cells;
}

} // namespace

std::vector<Gid> parseCsv(const Element& holder)
{
    const QByteArray& csv = holder.payload;
    std::vector<Gid> cells(std::count(csv.begin(), csv.end(), ',') + 1);
    CsvScanner scanner;
    Gid* cell = cells.data();
    for (const char c : csv) {
        scanner.feed(c);
        cell += c == ',' ? 1 : 0;
        *cell = scanner.value();
    }
    if (scanner.hasFailed())
        failInCsv(holder);
    if (!scanner.hasValue())
        cells.pop_back();
    return cells;
}

QByteArray decodeBase64(const Element& holder, QByteArray encoded)
{
    encoded.removeIf(isSpace);
    auto result = QByteArray::fromBase64Encoding(std::move(encoded), QByteArray::AbortOnBase64DecodingErrors);
    if (!result)
        holder.fail(ProblemKind::BadLayerData, "the data is not valid base64");
    return std::move(result.decoded);
}

Raster<Gid> decodeCells(const Element& data, const Element& holder, QSize size, const QString& layerName)
{
    const std::int64_t expected = areaOf(size);
    const QString encoding = data.string("encoding");
    std::vector<Gid> cells;
    if (encoding == u"csv")
        cells = parseCsv(holder);
    else if (encoding == u"base64")
        cells = decodeBinary(data, holder, expected, layerName);
    else if (encoding.isEmpty())
        cells = holder.cells;
    else
        data.failAttribute("encoding", "csv or base64");

    if (std::ssize(cells) != expected)
        holder.fail(ProblemKind::BadLayerData,
                    text("layer \"{}\" has {} where {}x{} needs {}", layerName, counted(std::ssize(cells), "cell"),
                         size.width(), size.height(), grouped(expected)));
    return {size, std::move(cells)};
}

} // namespace tile13::tiled
