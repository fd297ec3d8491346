#pragma once

#include "core/base/raster.h"

#include <cstdint>

namespace tile13::tiled {

/// A global tile ID as Tiled stores it, with the flips in its top bits. 0 is no tile.
struct Gid {
    static constexpr std::uint32_t horizontalBit = 0x80000000;
    static constexpr std::uint32_t verticalBit = 0x40000000;
    static constexpr std::uint32_t diagonalBit = 0x20000000;
    static constexpr std::uint32_t numberBits = 0x0FFFFFFF;

    std::uint32_t raw = 0;

    [[nodiscard]] static constexpr Gid of(int number, Flips flips = {})
    {
        return {static_cast<std::uint32_t>(number) | (flips.horizontal ? horizontalBit : 0) |
                (flips.vertical ? verticalBit : 0) | (flips.diagonal ? diagonalBit : 0)};
    }

    [[nodiscard]] constexpr int number() const { return static_cast<int>(raw & numberBits); }
    [[nodiscard]] constexpr Flips flips() const
    {
        return {(raw & horizontalBit) != 0, (raw & verticalBit) != 0, (raw & diagonalBit) != 0};
    }

    explicit constexpr operator bool() const { return number() != 0; }
    friend constexpr bool operator==(Gid, Gid) = default;
};

/// Some of "HVD".
[[nodiscard]] inline QString lettersOf(Flips flips)
{
    return QString(flips.horizontal ? "H" : "") + (flips.vertical ? "V" : "") + (flips.diagonal ? "D" : "");
}

} // namespace tile13::tiled
