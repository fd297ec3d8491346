#pragma once

#include "core/level/bake.h"
#include "core/targets/t13/game_data.h"

namespace tile13::t13 {

/// A level's planes, tiles and objects, as yet in no palette.
struct Layout {
    Layout(std::shared_ptr<const Level> source, Scenery& scenery);

    std::shared_ptr<const Level> level;
    std::vector<tile13::Plane> planes;
    Baked baked;
    ObjectIndex objects;
    Sprites sprites;
};

/// Gives what a .T13 of any rectangle of a level holds. The arguments must outlive it.
class ContentsMaker {
public:
    ContentsMaker(const Layout& layout, const Colours& colours, const FileNames& names);

    /// `cells` count from the top left of the level's bounds. Safe across threads.
    [[nodiscard]] Contents contentsOf(const CellRect& cells) const;

private:
    class TileList;

    [[nodiscard]] std::optional<Plane> planeOf(std::size_t index, const QRect& pixels, TileList& tiles) const;
    void addObjects(const CellRect& cells, QPoint origin, Contents& contents) const;

    const Layout& m_layout;
    const Colours& m_colours;
    const FileNames& m_names;
    PaintedTiles m_tiles;
    std::vector<IndexedImage> m_sprites;
};

} // namespace tile13::t13
