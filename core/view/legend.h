#pragma once

#include "core/engine/tile_map.h"

// How overlays mark things, in the window and in rendered pictures alike.

namespace tile13::view {

[[nodiscard]] constexpr Rgba colourOf(engine::BlockType type)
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
[[nodiscard]] inline QString labelOf(engine::BlockType type)
{
    if (type == engine::BlockType::Wall)
        return "B";
    return type == engine::BlockType::Platform ? "T" : QString::number(toInt(type));
}

[[nodiscard]] constexpr Rgba colourOf(engine::Half half)
{
    return half == engine::Half::Front ? Rgba{255, 235, 100, opaque} : Rgba{140, 225, 255, opaque};
}

} // namespace tile13::view
