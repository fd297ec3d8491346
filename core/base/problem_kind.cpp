#include "core/base/problem_kind.h"

#include <algorithm>
#include <array>

namespace tile13 {
namespace {

using enum ProblemKind;
using enum Severity;

constexpr std::array table{
    ProblemEntry{MissingFile, "missing-file", Error, "A file is missing"},
    ProblemEntry{UnreadableFile, "unreadable-file", Error, "A file cannot be read"},
    ProblemEntry{AmbiguousPath, "ambiguous-path", Error, "A name could mean several files"},
    ProblemEntry{NoMaps, "no-maps", Error, "There is no map here"},
    ProblemEntry{BadXml, "bad-xml", Error, "The file is damaged"},
    ProblemEntry{BadJson, "bad-json", Error, "The file is damaged"},
    ProblemEntry{WrongDocument, "wrong-document", Error, "This is another kind of file"},
    ProblemEntry{BadAttribute, "bad-attribute", Error, "A value is wrong"},
    ProblemEntry{BadLayerData, "bad-layer-data", Error, "A layer is damaged"},
    ProblemEntry{BadImage, "bad-image", Error, "A picture cannot be read"},
    ProblemEntry{BadPalette, "bad-palette", Error, "The palette cannot be read"},
    ProblemEntry{BadSetting, "bad-setting", Error, "A setting is wrong"},
    ProblemEntry{CircularReference, "circular-reference", Error, "A file refers back to itself"},
    ProblemEntry{UnknownTile, "unknown-tile", Error, "A tile has no picture"},
    ProblemEntry{SheetGrown, "sheet-grown", Warning, "A tileset's picture has changed width"},
    ProblemEntry{UnsupportedFeature, "unsupported-feature", Error, "DOS cannot show this"},
    ProblemEntry{PastLimit, "past-limit", Error, "This is too large for tile13"},
    ProblemEntry{OutOfMemory, "out-of-memory", Error, "This computer is out of memory"},
    ProblemEntry{MapTooLarge, "map-too-large", Error, "The level is too big"},
    ProblemEntry{TileTooLarge, "tile-too-large", Error, "The tiles are too big"},
    ProblemEntry{FrontHidesBack, "front-hides-back", Warning, "The foreground hides most of the level"},
    ProblemEntry{HalvesSwapped, "halves-swapped", Note, "Front and Back have changed places"},
    ProblemEntry{ArtOutside, "art-outside", Warning, "Some art lies outside the level"},
    ProblemEntry{CannotKeep, "cannot-keep", Error, "The tile numbers cannot be kept"},
    ProblemEntry{MergeLosesArt, "merge-loses-art", Warning, "Tiles replace those under them"},
    ProblemEntry{TilesetLeftOut, "tileset-left-out", Note, "An unused tileset is left out"},
    ProblemEntry{Parallax, "parallax", Warning, "Parallax is flattened"},
    ProblemEntry{BackdropOrder, "backdrop-order", Warning, "A still picture goes behind the tiles"},
    ProblemEntry{Animation, "animation", Warning, "Animations stand still"},
    ProblemEntry{Quantised, "quantised", Warning, "There are too many colours"},
    ProblemEntry{OffPalette, "off-palette", Warning, "The palette lacks some colours"},
    ProblemEntry{SharedBackground, "shared-background", Warning, "The levels have different backgrounds"},
    ProblemEntry{PaletteConflict, "palette-conflict", Warning, "The levels ask for different palettes"},
    ProblemEntry{PaletteNotShared, "palette-not-shared", Warning, "Other levels need the old palette"},
    ProblemEntry{BadCycle, "bad-cycle", Warning, "A colour cycle cannot work"},
    ProblemEntry{MissingLink, "missing-link", Warning, "A door leads nowhere"},
    ProblemEntry{CollisionLayer, "collision-layer", Warning, "A layer looks like collision"},
    ProblemEntry{NoSuchLayer, "no-such-layer", Warning, "No level has this layer"},
    ProblemEntry{BlocksTileset, "blocks-tileset", Warning, "Collision is painted with other tiles"},
    ProblemEntry{BlockTypeTooHigh, "block-type-too-high", Error, "A collision tile has too high a number"},
    ProblemEntry{SpriteShrunk, "sprite-shrunk", Warning, "An object's picture is scaled down"},
    ProblemEntry{UndecodedEntity, "undecoded-entity", Warning, "Some text reaches the game garbled"},
    ProblemEntry{OverwritesInput, "overwrites-input", Error, "This would overwrite your source"},
    ProblemEntry{ForeignFile, "foreign-file", Error, "One of your files is in the way"},
    ProblemEntry{NameClash, "name-clash", Error, "Two levels need one name"},
    ProblemEntry{TargetChanged, "target-changed", Note, "The level's other export is removed"},
    ProblemEntry{NameKept, "name-kept", Note, "The level has another name in DOS"},
    ProblemEntry{BadManifest, "bad-manifest", Error, "The export folder's list is damaged"},
    ProblemEntry{NewerManifest, "newer-manifest", Error, "A later tile13 wrote this folder"},
    ProblemEntry{WriteFailed, "write-failed", Error, "A file cannot be written"},
    ProblemEntry{NoFolder, "no-folder", Error, "There is no export folder yet"},
    ProblemEntry{Cancelled, "cancelled", Error, "The export was cancelled"},
    ProblemEntry{RunFailed, "run-failed", Error, "The game cannot be started"},
    ProblemEntry{EngineLoad, "engine-load", Error, "The engine cannot load this"},
    ProblemEntry{NotCsv, "not-csv", Warning, "A layer is not stored as CSV"},
    ProblemEntry{ExternalTileset, "external-tileset", Error, "The engine cannot load a tileset's file"},
    ProblemEntry{ImageCollection, "image-collection", Error, "A tileset has no single picture"},
    ProblemEntry{MissingPcx, "missing-pcx", Warning, "A picture has no PCX beside it"},
    ProblemEntry{SheetTooLarge, "sheet-too-large", Warning, "A tileset's picture is too big"},
    ProblemEntry{LongName, "long-name", Warning, "DOS cannot open a name"},
    ProblemEntry{FifthTileset, "fifth-tileset", Warning, "There are too many tilesets"},
    ProblemEntry{HighFirstgid, "high-firstgid", Warning, "A tileset's numbers start too high"},
    ProblemEntry{NinthAttribute, "ninth-attribute", Warning, "The engine loses some values"},
    ProblemEntry{LongValue, "long-value", Warning, "The engine cuts long values"},
    ProblemEntry{ShortLayer, "short-layer", Warning, "A layer has too few cells"},
    ProblemEntry{InfiniteMap, "infinite-map", Warning, "The engine finds an infinite map empty"},
    ProblemEntry{GroupedLayer, "grouped-layer", Warning, "The engine does not look in groups"},
    ProblemEntry{HiddenLayer, "hidden-layer", Warning, "The engine draws a hidden layer"},
    ProblemEntry{ImageLayer, "image-layer", Warning, "The engine ignores image layers"},
    ProblemEntry{LayerStyle, "layer-style", Warning, "The engine ignores a layer's effects"},
    ProblemEntry{FlippedTiles, "flipped-tiles", Warning, "The engine cannot flip tiles"},
    ProblemEntry{GidOutsideImage, "gid-outside-image", Warning, "A tile lies outside its picture"},
    ProblemEntry{MarginSpacing, "margin-spacing", Warning, "The engine ignores margins and spacing"},
    ProblemEntry{TileSize, "tile-size", Warning, "A tileset has another tile size"},
    ProblemEntry{TileOffset, "tile-offset", Warning, "The engine ignores a tileset's offset"},
    ProblemEntry{StaleColumns, "stale-columns", Warning, "A tileset is out of date"},
    ProblemEntry{PaletteDiffers, "palette-differs", Warning, "A tileset has another palette"},
    ProblemEntry{WrongBlocks, "wrong-blocks", Warning, "The engine gets the collision wrong"},
    ProblemEntry{ObjectGroupLost, "object-group-lost", Warning, "The game loses objects"},
    ProblemEntry{TooManyTiles, "too-many-tiles", Error, "There are too many tiles"},
    ProblemEntry{WouldRenumber, "would-renumber", Error, "Earlier levels would get the wrong tiles"},
    ProblemEntry{Padded, "padded", Warning, "The picture is not whole tiles"},
    ProblemEntry{Enlarged, "enlarged", Note, "The picture was enlarged"},
    ProblemEntry{MorePages, "more-pages", Note, "The tiles need several pages"},
    ProblemEntry{Reduced, "reduced", Warning, "Some tiles were merged"},
    ProblemEntry{RipCheck, "rip-check", Error, "The files do not rebuild the picture"},
};

static_assert(std::ranges::all_of(table,
                                  [](const ProblemEntry& entry) {
                                      return &entry == &table[static_cast<std::size_t>(entry.kind)];
                                  }) &&
                  table.back().kind == RipCheck,
              "the table lists every kind, in order");

} // namespace

std::span<const ProblemEntry> problemTable()
{
    return table;
}

} // namespace tile13
