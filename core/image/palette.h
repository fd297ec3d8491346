#pragma once

#include "core/base/files.h"
#include "core/image/colour.h"

namespace tile13 {

/// Raw (768 bytes of 6 or 8 bits), JASC, GIMP, ACT, RIFF, HEX, or an indexed picture.
[[nodiscard]] Result<Palette> decodePalette(const File& file);

/// From RRGGBB or #RRGGBB.
[[nodiscard]] std::optional<Rgba> hexColour(const QString& word);

/// The engine's .PAL: 768 bytes, 0 to 63.
[[nodiscard]] QByteArray encodePal(const Palette& palette);

[[nodiscard]] Palette toPalette(const ColourTable& table);

/// All 256 entries as the screen shows them.
[[nodiscard]] ColourTable toColourTable(const Palette& palette);

/// The longer of two palettes that agree as far as both go; optimisers drop the unused end of a palette.
[[nodiscard]] std::optional<Palette> commonPalette(const Palette& one, const Palette& other);

} // namespace tile13
