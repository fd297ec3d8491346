#pragma once

#include "core/image/byte_reader.h"
#include "core/image/colour.h"

#include <optional>

// The ways of packing pixels that several formats share.

namespace tile13 {

/// Deflate packs no more bytes than this into one.
inline constexpr std::int64_t bestDeflateRatio = 1'032;

/// How many bytes zlib or gzip data unpacks to, or nothing where it is damaged or needs more room than `out` has.
[[nodiscard]] std::optional<std::size_t> inflate(ByteSpan packed, std::span<std::byte> out);

/// What a byte of run-length data says of the values after it.
struct Packet {
    int count = 0;
    bool repeats = false; ///< Whether one value follows and stands for them all.
};

/// `count` values of `valueBytes` each. Packets may cross the ends of lines.
[[nodiscard]] std::vector<std::uint8_t> unpackRuns(ByteReader data, std::int64_t count, int valueBytes,
                                                   Packet (*packetOf)(std::uint8_t));

/// Adds one plane of `bits` a pixel, leftmost first, to `indices`. `line` has enough for them all.
void unpackPlane(ByteSpan line, int bits, int plane, std::span<PaletteIndex> indices);

/// Which bits of a little-endian pixel each channel has.
struct ChannelMasks {
    std::uint32_t red = 0;
    std::uint32_t green = 0;
    std::uint32_t blue = 0;
    std::uint32_t alpha = 0; ///< 0 where all is opaque.
};

/// Turns true-colour pixels of one layout into ours.
class PixelLayout {
public:
    static constexpr ChannelMasks rgb{0xFF, 0xFF00, 0xFF0000};
    static constexpr ChannelMasks bgr{0xFF0000, 0xFF00, 0xFF};
    static constexpr ChannelMasks highColour{0x7C00, 0x03E0, 0x001F};

    /// A pixel has 2, 3 or 4 bytes.
    PixelLayout(int pixelBytes, const ChannelMasks& masks);

    /// `line` has enough for all of `pixels`.
    void unpack(ByteSpan line, std::span<Rgba> pixels) const;
    [[nodiscard]] ColourTable table(ByteSpan entries) const;

private:
    /// The top eight bits of a mask, or all that it has, widened so that the highest value is 255.
    class Channel {
    public:
        Channel(std::uint32_t mask, std::uint8_t ifAbsent);
        [[nodiscard]] std::uint8_t of(std::uint32_t pixel) const { return m_levels[(pixel >> m_shift) & 0xFF]; }

    private:
        int m_shift = 0;
        std::array<std::uint8_t, 256> m_levels{};
    };

    template <int PixelBytes>
    void unpackFixed(const std::uint8_t* from, std::span<Rgba> pixels) const;

    int m_pixelBytes;
    std::array<Channel, 4> m_channels;
};

/// From three bytes an entry, red first.
[[nodiscard]] ColourTable rgbTable(ByteSpan entries);
[[nodiscard]] QByteArray rgbBytes(const ColourTable& table);

/// Even steps from black to white, for a file that has no colours of its own. `size` is 2 or more.
[[nodiscard]] ColourTable greyTable(int size);

} // namespace tile13
