#pragma once

#include "core/base/game.h"
#include "core/base/inputs.h"
#include "core/project/settings_file.h"
#include "core/tiled/map.h"

namespace tile13 {

/// What a layer is to the game.
enum class Role : std::uint8_t { Front, Back, Backdrop, Blocks, Markers, Objects };

[[nodiscard]] constexpr Role roleOf(Half half)
{
    return half == Half::Front ? Role::Front : Role::Back;
}

/// The objects of an object layer, or those that the tiles of a marker layer stand for.
struct ObjectGroup {
    std::size_t layer = 0;
    std::vector<tiled::Object> objects; ///< In map pixels, with the layer's offset added.
};

/// The tile that the engine's way of merging leaves in a cell.
struct Winner {
    std::size_t layer = 0;
    tiled::Gid gid;
};

/// A Tiled map, read as a game's level.
struct Level {
    Settings settings;
    std::optional<Palette> fixedPalette;
    std::shared_ptr<const tiled::Map> map;
    std::vector<Role> roles;  ///< Of each layer.
    Raster<BlockType> blocks; ///< From the top left of the map's bounds. Empty where the level has none.
    std::map<BlockType, tiled::TileRef> blockTiles;
    std::vector<ObjectGroup> groups;
    Problems problems;

    /// The visible layers in any of these roles, in file order.
    [[nodiscard]] std::vector<std::size_t> shown(std::initializer_list<Role> wanted) const;
    [[nodiscard]] std::optional<Winner> winnerAt(Half half, Cell cell) const;

    /// The winners of all cells, with their flip bits, from the top left of the map's bounds.
    [[nodiscard]] Raster<std::uint32_t> merged(Half half) const;
    [[nodiscard]] BlockType blockAt(Cell cell) const { return blocks.valueAt(cell.point() - map->bounds.topLeft()); }

    /// A warning about the map, at a layer's line if one is given.
    [[nodiscard]] Problem warning(ProblemKind kind, const tiled::Layer* layer, const QString& message,
                                  const QString& help = {}) const;
};

/// The warning for a level whose Front covers this share, over half, of Back's pixels.
[[nodiscard]] Problem frontHidesBack(const Level& level, double share);

[[nodiscard]] Result<Level> levelFrom(tiled::Map map, const Settings& settings,
                                      std::optional<Palette> fixedPalette = {});

/// What a job on one map has to go by, and what it has read so far.
struct Job {
    QString path;
    SettingWords flags;
    std::shared_ptr<tiled::Cache> cache = std::make_shared<tiled::Cache>();
    Inputs inputs;

    /// tile13.toml under the flags.
    [[nodiscard]] Result<Settings> readSettings();
    [[nodiscard]] Result<std::optional<Palette>> readPalette(const Settings& settings);
    [[nodiscard]] Result<Level> readLevel(const Settings& settings);
};

} // namespace tile13
