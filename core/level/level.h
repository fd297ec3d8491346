#pragma once

#include "core/base/game.h"
#include "core/base/inputs.h"
#include "core/project/settings.h"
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
    Half firstHalf = Half::Back;    ///< Of the layers before the first object group.
    std::vector<Role> roles;        ///< Of each layer.
    SparseRaster<BlockType> blocks; ///< From the top left of the map's bounds. Empty where the level has none.
    std::map<BlockType, tiled::TileRef> blockTiles;
    std::vector<ObjectGroup> groups;
    std::vector<ColourCycle> cycles;
    Problems problems;

    [[nodiscard]] Half halfAt(std::size_t layer) const;

    /// The visible layers in any of these roles, in file order.
    [[nodiscard]] std::vector<std::size_t> shown(std::initializer_list<Role> wanted) const;
    [[nodiscard]] std::optional<Winner> winnerAt(Half half, Cell cell) const;

    /// The winners of all cells, with their flip bits, from the top left of the map's bounds.
    [[nodiscard]] SparseRaster<std::uint32_t> merged(Half half) const;
    [[nodiscard]] BlockType blockAt(Cell cell) const { return blocks.valueAt(cell.point() - map->bounds.topLeft()); }

    /// A warning about the map, at a layer's line if one is given.
    [[nodiscard]] Problem warning(ProblemKind kind, const tiled::Layer* layer, const QString& message,
                                  const QString& help = {}, const Places& cells = {}) const;
};

/// Its halves are in the order that the settings state; `withHalvesSettled` may yet exchange them.
[[nodiscard]] Level levelFrom(tiled::Map map, const Settings& settings, std::optional<Palette> fixedPalette = {});

/// Whether layers are visible, by `layerKey`.
using Visibility = QMap<QString, bool>;

/// Stays the same while other layers come, go and move.
[[nodiscard]] QString layerKey(const tiled::Layer& layer);

[[nodiscard]] Level withVisibility(Level level, const Visibility& visibility);

} // namespace tile13
