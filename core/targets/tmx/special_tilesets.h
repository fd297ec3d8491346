#pragma once

#include "core/targets/tmx/sheets.h"

namespace tile13::tmx {

/// A picture that is a file of its own.
struct LoosePicture {
    InkImage pixels;
    QString stem; ///< Of its file, once the palette is known.
};

/// A tile of the exported Objects collection.
struct ObjectPicture {
    int id = 0;
    QString name;
    QString type;
    LoosePicture picture;
};

/// Where a tile object's picture went: into a kept sheet, or into the collection.
struct ObjectTile {
    int gid = 0;
    std::optional<std::size_t> picture;
};

/// What every section of an exported map has besides its tiles: the Blocks and Objects tilesets, and the backdrop.
struct SpecialTilesets {
    std::optional<Sheet> blocksSheet;
    InkImage blocksPixels;
    int objectsFirstGid = 0;
    std::vector<ObjectPicture> objectPictures;
    std::map<std::pair<const tiled::Tileset*, int>, ObjectTile> objectTiles;
    LoosePicture backdrop;
    int bakedFirstGid = 1;
    Problems problems;

    [[nodiscard]] const ObjectTile* tileOf(const tiled::Object& object) const
    {
        return object.tile ? &objectTiles.at({object.tile->tileset, object.tile->id}) : nullptr;
    }
};

/// `kept` is empty for a baked map. The two tilesets keep their `firstgid` where the sheets leave it free, except
/// that a baked map's Blocks start at 1, to be short.
[[nodiscard]] SpecialTilesets specialTilesetsOf(const Level& level, const Palette& palette, std::span<const Sheet> kept,
                                                const InkImage& backdrop);

} // namespace tile13::tmx
