#pragma once

#include "core/pipeline/build.h"

namespace tile13::view {

enum class View : std::uint8_t { Export, AsIs, Tiled };

inline constexpr std::array<Named<View>, 3> viewNames{
    {{"export", View::Export}, {"as-is", View::AsIs}, {"tiled", View::Tiled}}};

enum class GidKind : std::uint8_t { Tiled, Engine };

/// A map as it was at one moment, seen in one view. Any part may be missing, and then `problems` says why.
struct Snapshot {
    QString path;
    QString dosName; ///< Of its first file.
    View view = View::Export;
    Settings settings;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const tiled::Scene> scene;
    std::shared_ptr<const DosLevel> dos; ///< Of the user's file in the as-is view, else of the export.
    Problems problems;
    Budget budget;
    Inputs inputs;

    [[nodiscard]] bool hasPicture() const { return view == View::Tiled ? scene != nullptr : dos != nullptr; }

    /// Whether DOS could not open the files that the map names.
    [[nodiscard]] bool needsOtherFiles() const
    {
        return hasAny(problems, ProblemKind::MissingPcx) || hasAny(problems, ProblemKind::LongName);
    }

    [[nodiscard]] bool hasSwappedHalves() const { return level && level->firstHalf != settings.firstHalf(); }

    // These need a picture.
    [[nodiscard]] CellRect bounds() const { return view == View::Tiled ? level->map->bounds : dos->bounds; }
    [[nodiscard]] QSize tileSize() const { return view == View::Tiled ? level->map->tileSize : dos->tileSize; }
    [[nodiscard]] QRect pixelBounds() const { return pixelsOf(bounds(), tileSize()); }
    [[nodiscard]] BlockType blockAt(Cell cell) const
    {
        return view == View::Tiled ? level->blockAt(cell) : dos->blockAt(cell);
    }

    /// The merged GID. The as-is view renumbers nothing, so there both kinds are the engine's.
    [[nodiscard]] tiled::Gid gidAt(GidKind kind, Half half, Cell cell) const;
};

/// How much of a snapshot to make.
enum class Depth : std::uint8_t {
    Picture, ///< Just what drawing the view needs.
    Check,   ///< With every problem, and the budget.
    Survey,  ///< With the level too.
    Inspect  ///< With Tiled's picture too, animations included.
};

/// Calls `take(index, snapshot)`, from any thread, for each of the chosen maps. The options' `visibility` is for the
/// picture alone: problems and budget are the file's. Fails only if it is cancelled.
[[nodiscard]] Result<void> takeSnapshots(const Project& project, View view, Depth depth, const BuildOptions& options,
                                         const std::function<void(std::size_t, Snapshot)>& take);

/// The same for the first map of a selection, with all that finding its project read among its inputs.
[[nodiscard]] Snapshot takeSnapshot(const Selection& selection, View view, Depth depth,
                                    const BuildOptions& options = {});

} // namespace tile13::view
