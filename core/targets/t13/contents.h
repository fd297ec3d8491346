#pragma once

#include "core/base/game.h"
#include "core/image/image.h"

#include <QPointF>
#include <QSizeF>
#include <QString>

#include <optional>

/// What a .T13 file holds, as a plain value. docs/t13-format.md has the bytes.
namespace tile13::t13 {

enum class PropertyType : std::uint8_t { String, Int, Float, Bool, Color, File, Object };

/// The encoder works out the number that goes with an int, a float, a bool, a colour or an object's ID.
struct Property {
    QString name;
    PropertyType type = PropertyType::String;
    QString value; ///< As Tiled writes it: "-3", "0.5", "true", "#aarrggbb".

    friend bool operator==(const Property&, const Property&) = default;
};

/// What a level, a tile or an object tells the game.
struct Data {
    QString className;
    std::vector<Property> properties;

    friend bool operator==(const Data&, const Data&) = default;
};

/// What a tile or a frame shows.
struct Look {
    enum class Kind : std::uint8_t { Nothing, Picture, Animation };

    Kind kind = Kind::Nothing;
    int index = 0; ///< Into Contents::pictures or Contents::animations.

    [[nodiscard]] static constexpr Look picture(int index) { return {Kind::Picture, index}; }
    [[nodiscard]] static constexpr Look animation(int index) { return {Kind::Animation, index}; }
    friend constexpr bool operator==(Look, Look) = default;
};

struct Frame {
    int milliseconds = 0;
    Look look; ///< An animation here runs on the level's clock, not from the start of the frame.

    friend constexpr bool operator==(Frame, Frame) = default;
};

/// Frames are chosen as Tiled chooses them, also where some last 0 ms.
using Animation = std::vector<Frame>;

struct Tile {
    Look look;
    Data data;
};

/// Tile n is Contents::tiles[n - 1].
enum class TileNumber : std::uint16_t { Empty = 0 };

struct Plane {
    QString name;
    Half half = Half::Back;
    bool separate = false;
    Raster<TileNumber> cells;
    QPoint rest; ///< Its top left in level pixels, before parallax.
    QPointF parallax{1, 1};
    QSize wrap{0, 0}; ///< The period in pixels, or 0. What the grid has past one period is not drawn.
};

/// Every `milliseconds`, each colour from `first` to `last` moves one entry towards `last`, up or down, and the last
/// becomes the first.
struct PaletteCycle {
    PaletteIndex first{};
    PaletteIndex last{};
    int milliseconds = 0;
};

enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Capsule };

/// The file keeps lengths to the nearest 256th of a pixel, and angles to the nearest 256th of a degree.
struct Object {
    int id = 0;
    QString name;
    QString group;
    Data data;
    Shape shape = Shape::Rectangle;
    std::vector<QPointF> points; ///< From `position`.
    QString text;
    QPointF position; ///< The top left in level pixels, before rotation. The sprite is drawn here.
    QSizeF size{0, 0};
    double rotation = 0; ///< In degrees, clockwise.
    bool visible = true;
    std::optional<int> sprite; ///< Into Contents::sprites.
};

struct Contents {
    QSize size{0, 0}; ///< In cells.
    QSize tileSize{0, 0};
    Cell origin; ///< The cell of the Tiled map that is this level's top left.
    Data data;

    Palette palette; ///< Missing entries are black.
    std::vector<PaletteCycle> cycles;

    std::vector<IndexedImage> pictures; ///< Each of `tileSize`. Equal ones are stored once.
    std::vector<Animation> animations;
    std::vector<Tile> tiles;

    std::vector<Plane> planes; ///< In drawing order.
    QPointF parallaxOrigin;    ///< In level pixels.

    Raster<std::uint8_t> blocks; ///< Of `size`, or empty.

    std::vector<Object> objects;
    std::vector<IndexedImage> sprites;
};

} // namespace tile13::t13
