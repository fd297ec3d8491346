#pragma once

#include <cstdint>
#include <span>

namespace tile13 {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// Each has an entry in problem_kind.cpp, and a row in docs/problems.md.
enum class ProblemKind : std::uint8_t {
    // Reading
    MissingFile,
    UnreadableFile,
    AmbiguousPath,
    NoMaps,
    BadXml,
    BadJson,
    WrongDocument,
    BadAttribute,
    BadLayerData,
    BadImage,
    BadPalette,
    BadSetting,
    CircularReference,
    UnknownTile,
    SheetGrown,
    UnsupportedFeature,
    PastLimit,
    OutOfMemory,
    // Exporting
    MapTooLarge,
    TileTooLarge,
    FrontHidesBack,
    HalvesSwapped,
    ArtOutside,
    CannotKeep,
    MergeLosesArt,
    TilesetLeftOut,
    Parallax,
    BackdropOrder,
    Animation,
    Quantised,
    OffPalette,
    SharedBackground,
    PaletteConflict,
    PaletteNotShared,
    BadCycle,
    MissingLink,
    CollisionLayer,
    NoSuchLayer,
    BlocksTileset,
    BlockTypeTooHigh,
    SpriteShrunk,
    UndecodedEntity,
    // Writing
    OverwritesInput,
    ForeignFile,
    NameClash,
    TargetChanged,
    NameKept,
    BadManifest,
    NewerManifest,
    WriteFailed,
    NoFolder,
    Cancelled,
    RunFailed,
    // A map as it is
    EngineLoad,
    NotCsv,
    ExternalTileset,
    ImageCollection,
    MissingPcx,
    SheetTooLarge,
    LongName,
    FifthTileset,
    HighFirstgid,
    NinthAttribute,
    LongValue,
    ShortLayer,
    InfiniteMap,
    GroupedLayer,
    HiddenLayer,
    ImageLayer,
    LayerStyle,
    FlippedTiles,
    GidOutsideImage,
    MarginSpacing,
    TileSize,
    TileOffset,
    StaleColumns,
    PaletteDiffers,
    WrongBlocks,
    ObjectGroupLost,
    // Ripping
    TooManyTiles,
    WouldRenumber,
    Padded,
    Enlarged,
    MorePages,
    Reduced,
    RipCheck,
};

struct ProblemEntry {
    ProblemKind kind;
    const char* name;  ///< Stable, since scripts read it.
    Severity severity; ///< Unless the place that finds the problem knows better.
    const char* title; ///< In a level designer's words.
};

[[nodiscard]] std::span<const ProblemEntry> problemTable();

[[nodiscard]] inline const ProblemEntry& entryOf(ProblemKind kind)
{
    return problemTable()[static_cast<std::size_t>(kind)];
}

} // namespace tile13
