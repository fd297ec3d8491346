#pragma once

#include "core/base/sparse_raster.h"
#include "core/image/blend.h"
#include "core/tiled/image_file.h"

#include <QPointF>
#include <QRectF>

#include <map>
#include <memory>

namespace tile13::tiled {

inline constexpr std::int64_t maxMapCells = 64'000'000;
inline constexpr std::int64_t maxCellsInAllLayers = 2 * maxMapCells;
inline constexpr int maxMapSidePixels = 1 << 28;

struct Property {
    QString name;
    QString type;       ///< Empty for a string.
    QString customType; ///< The name of its class or enum.
    QString value;
    std::vector<Property> members; ///< Of a class, or the items of a list.
    bool isDefault = false;        ///< Whether it comes from a class, and no file of the map has it.
};

using Properties = std::vector<Property>;

[[nodiscard]] const Property* findProperty(const Properties& properties, QStringView name);

struct Tileset;

/// A tile, apart from any map's numbering.
struct TileRef {
    const Tileset* tileset = nullptr;
    int id = 0;
};

enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Capsule };

/// The names of the elements that give a shape.
inline constexpr std::array<Named<Shape>, 6> shapeNames{{{"ellipse", Shape::Ellipse},
                                                         {"point", Shape::Point},
                                                         {"polygon", Shape::Polygon},
                                                         {"polyline", Shape::Polyline},
                                                         {"text", Shape::Text},
                                                         {"capsule", Shape::Capsule}}};

/// With what it inherits from its template, its tile and its class filled in.
struct Object {
    int id = 0;
    QString name;
    QString type;
    QPointF position;
    QPointF corner; ///< Of its box, from `position`. A tile object's box is its picture as Tiled draws it.
    QSizeF size;
    double rotation = 0;
    double opacity = 1;
    bool visible = true;
    std::optional<TileRef> tile;
    Flips flips;
    Shape shape = Shape::Rectangle;
    std::vector<QPointF> points;
    QString text;
    std::vector<Attribute> textStyle;
    Properties properties;

    /// Relative to `position`, before rotation about it.
    [[nodiscard]] QRectF box() const { return {corner, size}; }
};

struct Frame {
    int tileId = 0;
    int milliseconds = 0;
};

/// What a tileset says about one tile. Most tiles of a sheet have none.
struct Tile {
    QString type;
    Properties properties;
    std::shared_ptr<const ImageFile> picture;
    std::optional<QRect> part;
    std::vector<Object> collisionShapes;
    std::vector<Frame> animation;
};

/// Where a tile's pixels are.
struct TileSource {
    const ImageFile* picture = nullptr;
    QRect rect;
};

struct Tileset {
    QString name;
    QSize tileSize;
    int margin = 0;
    int spacing = 0;
    QPoint offset;
    QPointF objectAnchor{0, 1}; ///< As a fraction of a tile object's size.
    bool scalesToGrid = false;
    bool keepsAspect = false;
    std::shared_ptr<const ImageFile> sheet; ///< Null in a collection.
    std::map<int, Tile> tiles;
    std::optional<Problem> flaw; ///< That its file is missing, or its sheet has changed width.
    bool isBuiltIn = false;      ///< Tiled holds it within itself, for automapping.

    [[nodiscard]] const Tile* tile(int id) const;
    [[nodiscard]] const ImageFile* pictureOf(int id) const;

    /// How many tiles a sheet of this size holds, across and down.
    [[nodiscard]] QSize gridOf(QSize image) const;
    [[nodiscard]] QRect rectInSheet(int id, int columns) const;

    // These go by the real image, whatever the file declares, and so fail where it cannot be read.
    [[nodiscard]] QSize sheetGrid() const { return gridOf(sheet->image().size()); }
    [[nodiscard]] int idCount() const;
    [[nodiscard]] std::optional<TileSource> sourceOf(int id) const;
};

enum class LayerKind : std::uint8_t { Tiles, Image, Objects };

/// How a layer is drawn, with its groups' share included.
struct Style {
    bool visible = true;
    double opacity = 1;
    Rgba tint = white;
    QPointF offset;
    QPointF parallax{1, 1};
    BlendMode blendMode = BlendMode::Normal; ///< The layer's own: Tiled ignores a group's.
};

struct RenderOrder {
    bool leftwards = false;
    bool upwards = false;
};

struct Layer {
    LayerKind kind = LayerKind::Tiles;
    int id = 0; ///< 0 before Tiled 1.2.
    QString name;
    QString type;
    int line = 0;
    bool grouped = false;
    Style style;
    Properties properties;

    Cell origin; ///< Of `cells`.
    std::shared_ptr<const SparseRaster<Gid>> cells = std::make_shared<SparseRaster<Gid>>();
    std::vector<Gid> gids; ///< Each that is in `cells` once, in order of first appearance.

    std::shared_ptr<const ImageFile> picture;
    bool repeatsX = false;
    bool repeatsY = false;

    std::vector<Object> objects;
    bool drawsTopDown = true; ///< Or else in the order of `objects`.

    [[nodiscard]] CellRect bounds() const { return {origin.point(), cells->size()}; }
    [[nodiscard]] Gid gidAt(Cell cell) const { return cells->valueAt(cell.point() - origin.point()); }

    /// Calls `visit(Cell, Gid)` for each placed tile within `area`, row by row.
    template <typename Visit>
    void forEachTile(const CellRect& area, Visit visit, RenderOrder order = {}) const
    {
        const auto visitRun = [&](Cell first, std::span<const Gid> run) {
            for (int step = 0; step < std::ssize(run); ++step) {
                const int x = order.leftwards ? static_cast<int>(run.size()) - 1 - step : step;
                if (run[x])
                    visit(Cell{origin.x + first.x + x, origin.y + first.y}, run[x]);
            }
        };
        cells->forEachRun(area.translated(-origin.point()), visitRun, {order.leftwards, order.upwards});
    }
};

struct MapTileset {
    int firstGid = 1;
    std::shared_ptr<const Tileset> tileset;
};

/// An orthogonal map. Copies are cheap, as they share cells and tilesets.
struct Map {
    QString path;
    QString type;
    CellRect bounds; ///< Starts at 0,0 unless the map is infinite.
    bool infinite = false;
    QSize tileSize;
    RenderOrder renderOrder;
    std::optional<Rgba> background;
    QPointF parallaxOrigin; ///< Where the view's centre is when the Tiled that saved the map shows no parallax.
    Properties properties;
    std::vector<MapTileset> tilesets;                             ///< By rising `firstGid`.
    std::vector<std::shared_ptr<const Tileset>> templateTilesets; ///< Those that only templates bring in.
    std::vector<Layer> layers;                                    ///< In file order, with groups dissolved.
    Problems warnings;

    [[nodiscard]] std::optional<TileRef> tileOf(Gid gid) const;
    [[nodiscard]] const Tile* detailsOf(Gid gid) const;
    [[nodiscard]] std::optional<int> firstGidOf(const Tileset* tileset) const;
    [[nodiscard]] QRect pixelBounds() const { return pixelsOf(bounds, tileSize); }
};

/// The tile that `gid` means among `tilesets`, which are sorted: the last that starts at or below it owns it.
[[nodiscard]] std::optional<TileRef> tileOf(std::span<const MapTileset> tilesets, Gid gid);

} // namespace tile13::tiled
