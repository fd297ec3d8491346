#pragma once

#include <QPoint>
#include <QRect>
#include <QSize>

#include <cstdint>

namespace tile13 {

/// A position on a map's grid. Positions in pixels are QPoints.
struct Cell {
    int x = 0;
    int y = 0;

    [[nodiscard]] static constexpr Cell at(QPoint point) { return {point.x(), point.y()}; }
    [[nodiscard]] constexpr QPoint point() const { return {x, y}; }
    friend constexpr bool operator==(Cell, Cell) = default;
};

/// A rectangle that is measured in cells.
using CellRect = QRect;

[[nodiscard]] constexpr std::int64_t areaOf(QSize size)
{
    return std::int64_t{size.width()} * size.height();
}

/// Division that rounds down for negative numbers too. The divisor is positive.
[[nodiscard]] constexpr int floorDiv(int value, int divisor)
{
    return (value / divisor) - (value % divisor < 0 ? 1 : 0);
}

[[nodiscard]] constexpr int ceilDiv(int value, int divisor)
{
    return -floorDiv(-value, divisor);
}

[[nodiscard]] constexpr int floorMod(int value, int divisor)
{
    return value - (floorDiv(value, divisor) * divisor);
}

[[nodiscard]] constexpr QPoint pixelOf(Cell cell, QSize tile)
{
    return {cell.x * tile.width(), cell.y * tile.height()};
}

[[nodiscard]] constexpr Cell cellAt(QPoint pixel, QSize tile)
{
    return {floorDiv(pixel.x(), tile.width()), floorDiv(pixel.y(), tile.height())};
}

/// The cell whose top left is nearest.
[[nodiscard]] constexpr Cell nearestCell(QPoint pixel, QSize tile)
{
    return cellAt(pixel + QPoint(tile.width() / 2, tile.height() / 2), tile);
}

[[nodiscard]] constexpr QRect pixelsOf(Cell cell, QSize tile)
{
    return {pixelOf(cell, tile), tile};
}

[[nodiscard]] constexpr QRect pixelsOf(const CellRect& cells, QSize tile)
{
    return {pixelOf(Cell::at(cells.topLeft()), tile),
            QSize(cells.width() * tile.width(), cells.height() * tile.height())};
}

/// Where tile `index` lies in a sheet that has no margin or spacing.
[[nodiscard]] constexpr QRect sheetRect(int index, int columns, QSize tile)
{
    return pixelsOf(Cell{index % columns, index / columns}, tile);
}

/// Every cell that `pixels` touches.
[[nodiscard]] constexpr CellRect cellsUnder(const QRect& pixels, QSize tile)
{
    return {cellAt(pixels.topLeft(), tile).point(), cellAt(pixels.bottomRight(), tile).point()};
}

/// Calls `visit(Cell)` row by row.
template <typename Visit>
void forEachCell(const CellRect& cells, Visit visit)
{
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            visit(Cell{x, y});
}

} // namespace tile13
