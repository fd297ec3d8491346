#pragma once

#include "core/image/aseprite_blend.h"
#include "core/image/byte_reader.h"
#include "core/image/image.h"

#include <map>
#include <optional>

// The first frame of an Aseprite file, taken apart but not yet drawn.

namespace tile13::aseprite {

enum class Depth : std::uint16_t { Indexed = 8, Grey = 16, TrueColour = 32 };

struct Layer {
    QString name;
    bool isShown = true; ///< With its groups' say included, like the opacity.
    bool isBackground = false;
    Mode mode = Mode::Normal;
    std::uint8_t opacity = opaque;
    std::uint32_t tileset = 0;
};

/// Pixels or cells as the file holds them. They are unpacked only if they are shown.
struct Block {
    ByteReader data;
    QSize size;
    bool isDeflated = true;
};

/// Which bits of a tilemap's cell say what.
struct CellBits {
    std::uint32_t number = 0;
    std::uint32_t horizontal = 0;
    std::uint32_t vertical = 0;
    std::uint32_t diagonal = 0;
};

/// What one layer has in the frame.
struct Cel {
    Layer layer;
    QPoint position;
    std::uint8_t opacity = opaque; ///< With the layer's included.
    std::pair<int, int> order;
    Block block;
    std::optional<CellBits> cellBits; ///< Where the block is a tilemap.
};

struct Tileset {
    QSize tileSize;
    Block strip; ///< The tiles, one under another.
};

struct Frame {
    QSize size;
    Depth depth = Depth::TrueColour;
    PaletteIndex transparent{};
    ColourTable table;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Cel> cels; ///< Those that are shown, from the back.
};

/// The frame points into `bytes`.
[[nodiscard]] Frame readFirstFrame(const QByteArray& bytes);

} // namespace tile13::aseprite
