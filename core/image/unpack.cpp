#include "core/image/unpack.h"

#include "core/base/lists.h"

#include <libdeflate.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace tile13 {

std::optional<std::size_t> inflate(ByteSpan packed, std::span<std::byte> out)
{
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const bool isGzip = packed.size() >= 2 && packed[0] == 0x1F && packed[1] == 0x8B;
    std::size_t size = 0;
    const libdeflate_result result = (isGzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
        inflater.get(), packed.data(), packed.size(), out.data(), out.size(), &size);
    return result == LIBDEFLATE_SUCCESS ? std::optional(size) : std::nullopt;
}

std::vector<std::uint8_t> unpackRuns(ByteReader data, std::int64_t count, int valueBytes,
                                     Packet (*packetOf)(std::uint8_t))
{
    const auto forEachPacket = [&](auto visit) {
        ByteReader packets = data;
        for (std::int64_t left = count; left > 0;) {
            const Packet packet = packetOf(packets.byte());
            const std::int64_t values = std::min<std::int64_t>(packet.count, left);
            visit(packets.take((packet.repeats ? 1 : values) * valueBytes), packet.repeats ? values : 1);
            left -= values;
        }
    };
    // A dry run first, so that no memory is set aside for what a damaged header claims.
    forEachPacket([](ByteSpan /*bytes*/, std::int64_t /*times*/) {});
    std::vector<std::uint8_t> unpacked(count * valueBytes);
    forEachPacket([out = unpacked.begin()](ByteSpan bytes, std::int64_t times) mutable {
        if (bytes.size() == 1)
            out = std::fill_n(out, times, bytes.front());
        else
            while (times-- > 0)
                out = std::ranges::copy(bytes, out).out;
    });
    return unpacked;
}

void unpackPlane(ByteSpan line, int bits, int plane, std::span<PaletteIndex> indices)
{
    if (bits == 8) {
        std::memcpy(indices.data(), line.data(), indices.size());
        return;
    }
    for (std::size_t at = 0; PaletteIndex & index : indices) {
        const int value = (line[at / 8] >> (8 - bits - (at % 8))) & ((1 << bits) - 1);
        index = paletteIndex(toInt(index) | (value << (plane * bits)));
        at += bits;
    }
}

PixelLayout::Channel::Channel(std::uint32_t mask, std::uint8_t ifAbsent)
{
    m_levels.fill(ifAbsent);
    if (mask == 0)
        return;
    const int top = 32 - std::countl_zero(mask);
    const int bits = std::min(top - std::countr_zero(mask), 8);
    m_shift = top - bits;
    for (std::uint32_t value = 0; std::uint8_t & level : m_levels) {
        std::uint32_t wide = (value++ & (mask >> m_shift)) << (8 - bits);
        for (int filled = bits; filled < 8; filled *= 2)
            wide |= wide >> filled;
        level = static_cast<std::uint8_t>(wide);
    }
}

PixelLayout::PixelLayout(int pixelBytes, const ChannelMasks& masks)
    : m_pixelBytes(pixelBytes), m_channels{Channel(masks.red, 0), Channel(masks.green, 0), Channel(masks.blue, 0),
                                           Channel(masks.alpha, opaque)}
{
}

template <int PixelBytes>
void PixelLayout::unpackFixed(const std::uint8_t* from, std::span<Rgba> pixels) const
{
    for (Rgba& pixel : pixels) {
        std::uint32_t word = 0;
        for (int byte = 0; byte < PixelBytes; ++byte)
            word |= std::uint32_t{*from++} << (8 * byte);
        pixel = {m_channels[0].of(word), m_channels[1].of(word), m_channels[2].of(word), m_channels[3].of(word)};
    }
}

void PixelLayout::unpack(ByteSpan line, std::span<Rgba> pixels) const
{
    if (m_pixelBytes == 2)
        unpackFixed<2>(line.data(), pixels);
    else if (m_pixelBytes == 3)
        unpackFixed<3>(line.data(), pixels);
    else
        unpackFixed<4>(line.data(), pixels);
}

ColourTable PixelLayout::table(ByteSpan entries) const
{
    ColourTable colours(entries.size() / m_pixelBytes);
    unpack(entries, colours);
    return colours;
}

ColourTable rgbTable(ByteSpan entries)
{
    static const PixelLayout layout(3, PixelLayout::rgb);
    return layout.table(entries);
}

QByteArray rgbBytes(const ColourTable& table)
{
    const auto entries = mapped(table, [](Rgba colour) { return std::array{colour.r, colour.g, colour.b}; });
    return QByteArrayView(std::as_bytes(std::span(entries))).toByteArray();
}

ColourTable greyTable(int size)
{
    ColourTable table(size);
    for (int entry = 0; Rgba & colour : table) {
        const auto level = static_cast<std::uint8_t>(entry++ * 255 / (size - 1));
        colour = {level, level, level, opaque};
    }
    return table;
}

} // namespace tile13
