#pragma once

#include "core/base/text.h"

#include <QSize>

#include <array>

// What every target means by a screen, a half and a block.

namespace tile13 {

/// VGA mode 13h.
inline constexpr QSize screenSize{320, 200};

/// A game draws the Back of a level, then its sprites, then the Front.
enum class Half : std::uint8_t { Front, Back };

inline constexpr std::array<Named<Half>, 2> halfNames{{{"Front", Half::Front}, {"Back", Half::Back}}};
inline constexpr std::array<Half, 2> drawingOrder{Half::Back, Half::Front};

[[nodiscard]] constexpr Half other(Half half)
{
    return half == Half::Front ? Half::Back : Half::Front;
}

/// A value for each half.
template <typename Value>
struct Halves {
    Value front{};
    Value back{};

    [[nodiscard]] constexpr Value& operator[](Half half) { return half == Half::Front ? front : back; }
    [[nodiscard]] constexpr const Value& operator[](Half half) const { return half == Half::Front ? front : back; }
};

/// Types from 3 to 255 are the game's to define.
enum class BlockType : std::uint8_t { None = 0, Wall = 1, Platform = 2 };

inline constexpr int maxBlockType = 255;

[[nodiscard]] constexpr int toInt(BlockType type)
{
    return static_cast<int>(type);
}

// The names by which a map marks its blocks and its objects' pictures.
inline constexpr const char* blocksTileSetName = "Blocks";
inline constexpr const char* objectsTileSetName = "Objects";
inline constexpr const char* blocksProperty = "blocks";

} // namespace tile13
