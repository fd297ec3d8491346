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

    QString name;
    QString type;
    LoosePicture picture;
};

/// What every section of an exported map has besides its tiles: the Blocks and Objects tilesets, and the backdrop.
struct SpecialTilesets {
    std::optional<Sheet> blocksSheet;
    InkImage blocksPixels;
    int objectsFirstGid = 0;
    std::map<int, ObjectPicture> objectPictures; ///< By ID.
    /// By tileset and ID. Each is in a kept sheet, or in the collection.
    std::map<std::pair<const tiled::Tileset*, int>, int> objectGids;
    LoosePicture backdrop;
    int bakedFirstGid = 1;
    Problems problems;

    /// 0 for an object without a tile.
    [[nodiscard]] int gidOf(const tiled::Object& object) const
    {
        return object.tile ? objectGids.at({object.tile->tileset, object.tile->id}) : 0;
    }
};

/// `kept` is empty for a baked map. The two tilesets keep their `firstgid` where the sheets leave it free, except
/// that a baked map's Blocks start at 1, to be short.
[[nodiscard]] SpecialTilesets specialTilesetsOf(const Level& level, const Palette& palette, std::span<const Sheet> kept,
                                                const InkImage& backdrop);

} // namespace tile13::tmx
