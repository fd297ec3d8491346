#pragma once

#include "core/tiled/scene.h"
#include "core/view/budget.h"

namespace tile13::view {

enum class View : std::uint8_t { Export, AsIs, Tiled };

inline constexpr std::array<Named<View>, 3> viewNames{
    {{"export", View::Export}, {"as-is", View::AsIs}, {"tiled", View::Tiled}}};

enum class GidKind : std::uint8_t { Tiled, Engine };

/// A map as it was at one moment, seen in one view. Any part may be missing, and then `problems` says why.
struct Snapshot {
    View view = View::Export;
    Settings settings;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const tiled::Scene> scene;
    std::shared_ptr<const EngineView> engine; ///< Of the user's file in the as-is view, else of the export.
    Problems problems;
    Budget budget;

    [[nodiscard]] bool hasPicture() const { return view == View::Tiled ? scene != nullptr : engine != nullptr; }

    // These need a picture.
    [[nodiscard]] CellRect bounds() const { return view == View::Tiled ? level->map->bounds : engine->bounds; }
    [[nodiscard]] QSize tileSize() const { return view == View::Tiled ? level->map->tileSize : engine->tileSize; }
    [[nodiscard]] QRect pixelBounds() const { return pixelsOf(bounds(), tileSize()); }
    [[nodiscard]] BlockType blockAt(Cell cell) const
    {
        return view == View::Tiled ? level->blockAt(cell) : engine->blockAt(cell);
    }

    /// The merged GID. The as-is view renumbers nothing, so there both kinds are the engine's.
    [[nodiscard]] tiled::Gid gidAt(GidKind kind, Half half, Cell cell) const;
};

/// How much of a snapshot to make.
enum class Depth : std::uint8_t {
    Picture, ///< Just what drawing the view needs.
    Check,   ///< With every problem, and the budget.
    Inspect  ///< With Tiled's picture too, animations included.
};

/// Whether layers are visible, by their index.
using Visibility = QMap<std::size_t, bool>;

/// `visibility` overrides the file's for the picture alone: problems and budget are the file's.
[[nodiscard]] Snapshot takeSnapshot(Job& job, View view, Depth depth, const Visibility& visibility = {});

} // namespace tile13::view
