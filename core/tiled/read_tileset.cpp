#include "core/tiled/read_tileset.h"

#include "core/tiled/read_values.h"

namespace tile13::tiled {
namespace {

constexpr std::array<Named<QPointF>, 10> anchors{{{"unspecified", {0, 1}},
                                                  {"topleft", {0, 0}},
                                                  {"top", {0.5, 0}},
                                                  {"topright", {1, 0}},
                                                  {"left", {0, 0.5}},
                                                  {"center", {0.5, 0.5}},
                                                  {"right", {1, 0.5}},
                                                  {"bottomleft", {0, 1}},
                                                  {"bottom", {0.5, 1}},
                                                  {"bottomright", {1, 1}}}};
constexpr std::array<Named<bool>, 2> renderSizes{{{"tile", false}, {"grid", true}}};
constexpr std::array<Named<bool>, 2> fillModes{{{"stretch", false}, {"preserve-aspect-fit", true}}};

Tile readTile(const Element& element, const QString& holder, References& references)
{
    const Element* shapes = element.child("objectgroup");
    // Before Tiled 1.1 the shapes' layer could have properties, which are now the tile's.
    Tile tile{.type = readType(element),
              .properties = references.properties(element, holder,
                                                  shapes ? references.properties(*shapes, holder) : Properties()),
              .picture = references.picture(element, holder)};
    references.classes().addDefaults(tile.properties, tile.type, ClassUse::Tile);
    if (element.has("width") || element.has("x") || element.has("y"))
        tile.part =
            QRect(element.integer("x", 0), element.integer("y", 0), element.integerFrom(1, "width", maxMapSidePixels),
                  element.integerFrom(1, "height", maxMapSidePixels));
    if (shapes)
        for (const Element* shape : shapes->all("object"))
            tile.collisionShapes.emplace_back(references.shape(*shape, holder)).position +=
                QPointF(shapes->real("offsetx", 0), shapes->real("offsety", 0));
    if (const Element* animation = element.child("animation"))
        for (const Element* frame : animation->all("frame"))
            tile.animation.push_back({frame->integerFrom(0, "tileid"), frame->integerFrom(0, "duration", 0)});
    return tile;
}

/// Tiles are numbered along the rows, so with another number of columns most numbers mean other pictures.
std::optional<Problem> changeOfWidth(const Tileset& tileset, const Element& image, const QString& file)
{
    const int declared = image.string("width").toInt();
    if (declared <= 0 || declared > maxMapSidePixels)
        return std::nullopt;
    // An image that cannot be read has an error of its own, once it is needed.
    const int real = attempt({}, [&] { return tileset.sheet->size().width(); }).value_or(declared);
    const int before = tileset.gridOf({declared, 0}).width();
    const int now = tileset.gridOf({real, 0}).width();
    if (before == now || before == 0)
        return std::nullopt;
    const QString message = text("the image of tileset \"{}\" has {}, and had {} when the tileset was saved; "
                                 "tiles below its first row have moved",
                                 tileset.name, counted(now, "column"), before);
    return Problem{ProblemKind::SheetGrown, file, image.line, message,
                   "open the maps in Tiled, let it adjust the tiles, and save them with the tileset"};
}

bool isUsed(const Map& map, const Tileset* tileset)
{
    const auto owns = [tileset](std::optional<TileRef> tile) { return tile && tile->tileset == tileset; };
    return std::ranges::any_of(map.layers, [&](const Layer& layer) {
        return std::ranges::any_of(layer.objects, owns, &Object::tile) ||
               std::ranges::any_of(layer.gids, [&](Gid gid) { return owns(map.tileOf(gid)); });
    });
}

} // namespace

Tileset readTileset(const Element& element, const QString& holder, References& references)
{
    Tileset tileset{.name = element.string("name"),
                    .margin = element.integerFrom(0, "margin", 0),
                    .spacing = element.integerFrom(0, "spacing", 0),
                    .objectAnchor = element.choice("objectalignment", anchors),
                    .scalesToGrid = element.choice("tilerendersize", renderSizes),
                    .keepsAspect = element.choice("fillmode", fillModes),
                    .sheet = references.picture(element, holder)};
    if (tileset.sheet) {
        tileset.tileSize = {element.integerFrom(1, "tilewidth"), element.integerFrom(1, "tileheight")};
        tileset.flaw = changeOfWidth(tileset, *element.child("image"), references.nameOf(holder));
    }
    if (const Element* offset = element.child("tileoffset"))
        tileset.offset = {offset->integer("x", 0), offset->integer("y", 0)};
    for (const Element* child : element.all("tile"))
        tileset.tiles[child->integerFrom(0, "id")] = readTile(*child, holder, references);
    return tileset;
}

Problems flawsOfTilesets(const Map& map)
{
    auto tilesets = mapped(map.tilesets, [](const MapTileset& entry) { return entry.tileset.get(); });
    for (const std::shared_ptr<const Tileset>& tileset : map.templateTilesets)
        if (std::ranges::count(tilesets, tileset.get()) == 0)
            tilesets.push_back(tileset.get());

    Problems warnings;
    for (const Tileset* tileset : tilesets) {
        const std::optional<Problem>& flaw = tileset->flaw;
        if (!flaw)
            continue;
        const bool isError = flaw->severity == Severity::Error;
        const bool matters = isUsed(map, tileset);
        if (matters && isError)
            fail(*flaw);
        if (matters || (isError && !tileset->isBuiltIn))
            warnings.emplace_back(*flaw).severity = Severity::Warning;
    }
    return warnings;
}

} // namespace tile13::tiled
