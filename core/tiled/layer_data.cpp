#include "core/tiled/layer_data.h"

#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>

#include <memory>

namespace tile13::tiled {
namespace {

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

[[noreturn]] void failInCsv(const Element& holder, const char* at, std::size_t valuesBefore)
{
    const QByteArray& csv = holder.payload;
    const qsizetype position = at - csv.constData();
    const QByteArray word = csv.mid(csv.left(position).lastIndexOf(',') + 1, 40).split(',').first().simplified();
    fail({.name = "bad-layer-data",
          .line = holder.line + static_cast<int>(csv.left(position).count('\n')),
          .message =
              text("value {} of the CSV is \"{}\", which is not a GID", valuesBefore + 1, QString::fromLatin1(word))});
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
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto inflate = compression == u"zlib" ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
    std::size_t size = 0;
    const libdeflate_result result =
        inflate(inflater.get(), packed.constData(), packed.size(), out.data(), out.size(), &size);
    return result == LIBDEFLATE_SUCCESS ? std::optional(size) : std::nullopt;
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
        holder.fail("bad-layer-data", text("the {} data of layer \"{}\" is damaged, or unpacks to more than its {}",
                                           data.string("compression"), layerName, counted(expected, "cell")));
    cells.resize(*size / sizeof(Gid));
    qFromLittleEndian<quint32>(cells.data(), std::ssize(cells), cells.data());
    return cells;
}

} // namespace

std::vector<Gid> parseCsv(const Element& holder, std::int64_t expected)
{
    std::vector<Gid> cells;
    cells.reserve(std::min<std::int64_t>(expected, (holder.payload.size() / 2) + 1));
    // The array ends in a NUL, which stops each inner loop.
    const char* at = holder.payload.constData();
    const char* const end = at + holder.payload.size();
    while (true) {
        while (isSpace(*at))
            ++at;
        if (at == end)
            return cells;
        const char* const start = at;
        std::uint64_t value = 0;
        for (; isDigit(*at) && value <= UINT32_MAX; ++at)
            value = (value * 10) + (*at - '0');
        while (isSpace(*at))
            ++at;
        if (!isDigit(*start) || value > UINT32_MAX || (*at != ',' && at != end))
            failInCsv(holder, start, cells.size());
        cells.push_back({static_cast<std::uint32_t>(value)});
        at += at != end ? 1 : 0;
    }
}

QByteArray decodeBase64(const Element& holder, QByteArray encoded)
{
    encoded.removeIf(isSpace);
    auto result = QByteArray::fromBase64Encoding(std::move(encoded), QByteArray::AbortOnBase64DecodingErrors);
    if (!result)
        holder.fail("bad-layer-data", "the data is not valid base64");
    return std::move(result.decoded);
}

Raster<Gid> decodeCells(const Element& data, const Element& holder, QSize size, const QString& layerName)
{
    const std::int64_t expected = areaOf(size);
    const QString encoding = data.string("encoding");
    std::vector<Gid> cells;
    if (encoding == u"csv")
        cells = parseCsv(holder, expected);
    else if (encoding == u"base64")
        cells = decodeBinary(data, holder, expected, layerName);
    else if (encoding.isEmpty())
        cells = holder.cells;
    else
        data.failAttribute("encoding", "csv or base64");

    if (std::ssize(cells) != expected)
        holder.fail("bad-layer-data",
                    text("layer \"{}\" has {} where {}x{} needs {}", layerName, counted(std::ssize(cells), "cell"),
                         size.width(), size.height(), grouped(expected)));
    return {size, std::move(cells)};
}

} // namespace tile13::tiled
