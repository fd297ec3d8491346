#pragma once

#include "core/base/game.h"
#include "core/image/colour.h"

// How overlays mark things, in the window and in rendered pictures alike.

namespace tile13::view {

[[nodiscard]] constexpr Rgba colourOf(BlockType type)
{
    constexpr std::array<Rgba, 8> colours{{{255, 85, 85, opaque},
                                           {85, 255, 85, opaque},
                                           {85, 170, 255, opaque},
                                           {255, 255, 85, opaque},
                                           {255, 85, 255, opaque},
                                           {85, 255, 255, opaque},
                                           {255, 170, 0, opaque},
                                           {170, 130, 255, opaque}}};
    return colours[(toInt(type) + colours.size() - 1) % colours.size()];
}

/// The engine's own viewer marks a wall B and a platform's top T.
[[nodiscard]] inline QString labelOf(BlockType type)
{
    if (type == BlockType::Wall)
        return "B";
    return type == BlockType::Platform ? "T" : QString::number(toInt(type));
}

[[nodiscard]] constexpr Rgba colourOf(Half half)
{
    return half == Half::Front ? Rgba{255, 235, 100, opaque} : Rgba{140, 225, 255, opaque};
}

} // namespace tile13::view
