#pragma once

#include "core/engine/load.h"
#include "core/targets/tmx/exported_map.h"

namespace tile13::view {

/// What the engine holds after loading a map, or each of its sections.
struct EngineView {
    struct Part {
        CellRect cells;
        engine::Loaded loaded;
    };

    std::vector<Part> parts;
    CellRect bounds;
    QSize tileSize;
    Palette palette;
    std::shared_ptr<const Image> backdrop;

    [[nodiscard]] const Part* partAt(Cell cell) const;
    [[nodiscard]] engine::Gid gidAt(Half half, Cell cell) const;
    [[nodiscard]] BlockType blockAt(Cell cell) const;

    /// Draws onto a frame whose top left is at `corner` in the map.
    void draw(Half half, IndexedImage& frame, QPoint corner) const;
};

/// Has the engine load the very bytes and sheets that export would write.
[[nodiscard]] Result<EngineView> loadExported(const ExportedMap& exported, const Level& level);

/// Has the engine load the user's own file. The image that a tileset names stands in for a missing PCX.
[[nodiscard]] Result<EngineView> loadAsIs(Job& job, const Settings& settings);

} // namespace tile13::view
