#pragma once

#include "core/base/game.h"
#include "core/image/image.h"
#include "core/targets/budget.h"

namespace tile13 {

/// What every target can say of a level that it has made. Cells are in Tiled's coordinates.
struct DosOutline {
    std::vector<CellRect> sections;
    CellRect bounds;
    QSize tileSize;
    Palette palette;
    std::shared_ptr<const Image> backdrop; ///< A picture that the game is to put behind all the rest.

    [[nodiscard]] std::optional<std::size_t> sectionAt(Cell cell) const
    {
        const auto found =
            std::ranges::find_if(sections, [cell](const CellRect& cells) { return cells.contains(cell.point()); });
        return found != sections.end() ? std::optional<std::size_t>(found - sections.begin()) : std::nullopt;
    }
};

/// A level as DOS holds it once a target's own loader has read the files, with all its sections side by side.
class DosLevel : public DosOutline {
public:
    /// Some tiles that are numbered in a row.
    struct Sheet {
        QString caption;
        int firstNumber = 1;
        std::vector<IndexedImage> tiles;
        std::vector<int> uses; ///< How many cells show each.
    };

    /// What may move a picture.
    struct Motion {
        std::optional<QPoint> screen; ///< Its top left. Without one, all is at rest.
        std::int64_t milliseconds = 0;
    };

    explicit DosLevel(DosOutline outline) : DosOutline(std::move(outline)) {}
    virtual ~DosLevel() = default;
    Q_DISABLE_COPY_MOVE(DosLevel)

    /// Draws onto a frame whose top left is at `corner`.
    virtual void draw(Half half, IndexedImage& frame, QPoint corner, const Motion& motion) const = 0;

    [[nodiscard]] virtual Palette paletteAt(std::int64_t /*milliseconds*/) const { return palette; }
    [[nodiscard]] virtual bool movesWithTime() const { return false; }

    /// `cell` counts from the section's top left.
    [[nodiscard]] virtual int tileIn(std::size_t section, Half half, Cell cell) const = 0;
    /// Empty where the level has none.
    [[nodiscard]] virtual const Raster<BlockType>& blocksOf(std::size_t section) const = 0;
    [[nodiscard]] virtual std::vector<Sheet> sheetsOf(std::size_t section) const = 0;

    [[nodiscard]] int tileAt(Half half, Cell cell) const
    {
        const std::optional<std::size_t> i = sectionAt(cell);
        return i ? tileIn(*i, half, Cell::at(cell.point() - sections[*i].topLeft())) : 0;
    }

    [[nodiscard]] BlockType blockAt(Cell cell) const
    {
        const std::optional<std::size_t> i = sectionAt(cell);
        return i ? blocksOf(*i).valueAt(cell.point() - sections[*i].topLeft()) : BlockType::None;
    }

    /// The shares that only loading tells, each for the section that takes the most.
    [[nodiscard]] virtual Budget costs() const { return {}; }
};

} // namespace tile13
