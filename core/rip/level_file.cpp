#include "core/rip/level_file.h"

#include "core/base/problem.h"

#include <QtEndian>

namespace tile13::rip {
namespace {

constexpr std::array<char, 4> signature{'T', '1', '3', 'L'};
constexpr int horizontalBit = 0x8000;
constexpr int verticalBit = 0x4000;

struct Header {
    std::array<char, 4> magic = signature;
    std::uint8_t version = 1;
    std::uint8_t cellBytes = 1;
    quint16_le hasMirrors{0};
    quint16_le width{0};
    quint16_le height{0};
    quint16_le tileWidth{0};
    quint16_le tileHeight{0};
    quint32_le tileCount{0};
};
static_assert(sizeof(Header) == 20);

} // namespace

QByteArray encodeLevel(const LevelFile& level)
{
    const auto word = [](int value) { return quint16_le(static_cast<quint16>(value)); };
    const bool isWide = level.tileCount > 256 || level.hasMirrors;
    const Header header{.cellBytes = static_cast<std::uint8_t>(isWide ? 2 : 1),
                        .hasMirrors = word(level.hasMirrors ? 1 : 0),
                        .width = word(level.cells.width()),
                        .height = word(level.cells.height()),
                        .tileWidth = word(level.tileSize.width()),
                        .tileHeight = word(level.tileSize.height()),
                        .tileCount = quint32_le(level.tileCount)};
    QByteArray bytes(reinterpret_cast<const char*>(&header), sizeof header);
    for (const tiled::Gid gid : level.cells.values()) {
        const int value = (gid.number() - 1) | (gid.flips().horizontal ? horizontalBit : 0) |
                          (gid.flips().vertical ? verticalBit : 0);
        bytes += static_cast<char>(value & 0xFF);
        if (isWide)
            bytes += static_cast<char>(value >> 8);
    }
    return bytes;
}

LevelFile decodeLevel(const QByteArray& bytes)
{
    const auto require = [](bool holds) {
        if (!holds)
            fail(ProblemKind::RipCheck, "this is not a whole level file");
    };
    Header header;
    require(std::cmp_greater_equal(bytes.size(), sizeof header));
    std::memcpy(static_cast<void*>(&header), bytes.constData(), sizeof header);
    const QSize size(header.width, header.height);
    QByteArrayView rest = QByteArrayView(bytes).sliced(sizeof header);
    require(header.magic == signature && (header.cellBytes == 1 || header.cellBytes == 2) &&
            rest.size() == areaOf(size) * header.cellBytes);

    LevelFile level{QSize(header.tileWidth, header.tileHeight), static_cast<int>(header.tileCount),
                    header.hasMirrors != 0, Raster<tiled::Gid>(size)};
    for (tiled::Gid& gid : level.cells.values()) {
        const int value =
            header.cellBytes == 2 ? qFromLittleEndian<quint16>(rest.data()) : static_cast<std::uint8_t>(rest.front());
        const int flags = level.hasMirrors ? value & (horizontalBit | verticalBit) : 0;
        require(value - flags < level.tileCount);
        gid = tiled::Gid::of(value - flags + 1, {(flags & horizontalBit) != 0, (flags & verticalBit) != 0});
        rest = rest.sliced(header.cellBytes);
    }
    return level;
}

} // namespace tile13::rip
