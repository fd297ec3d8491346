#pragma once

#include "core/image/colour.h"

// Aseprite composites in straight alpha, and has more modes than Tiled.

namespace tile13::aseprite {

/// In the order of their numbers in a file.
enum class Mode : std::uint16_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Add,
    Subtract,
    Divide
};

/// Two opacities as one, rounded as Aseprite rounds.
[[nodiscard]] std::uint8_t combined(std::uint8_t one, std::uint8_t other);

[[nodiscard]] Rgba composited(Rgba upper, Rgba lower, Mode mode, std::uint8_t opacity);

} // namespace tile13::aseprite
