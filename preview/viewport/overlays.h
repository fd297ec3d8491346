#pragma once

#include "core/tiled/shapes.h"
#include "preview/model/game_screen.h"

#include <QHash>
#include <QPainter>

namespace tile13::preview {

/// Paints what the game would not show, at the display's resolution, over the enlarged frame.
class Overlays {
public:
    explicit Overlays(const GameScreen& gameScreen) : m_screen(gameScreen) {}

    /// `area` of the map is shown at the size `monitor`. `pixelRatio` sizes lines and text.
    void paint(QPainter& painter, const QRect& area, QSize monitor, double pixelRatio);

    /// Forgets what was kept of the previous snapshot.
    void reset();

private:
    [[nodiscard]] QPointF toMonitor(QPointF pixel) const;
    [[nodiscard]] QRect toMonitor(const CellRect& cells) const;
    [[nodiscard]] QRect toMonitor(Cell cell) const { return toMonitor(CellRect(cell.point(), cell.point())); }
    [[nodiscard]] const QImage& label(const QString& text, QColor colour, int widest);

    void paintCopy();
    void paintCells();
    void paintLitCells();
    void paintFrame(const QRect& rect, QColor colour, int thickness);
    void paintOutline(const tiled::Outline& outline, QColor colour);
    void paintGrid();
    void paintBlocks();
    void paintGids();
    void paintDifference();
    void paintCollisionShapes();
    void paintObjects();
    void paintNames(const std::vector<std::pair<QPoint, QImage>>& names);
    [[nodiscard]] QRegion frontOver(const QRect& pixels) const;
    void paintSprite(const tiled::Object& object, tiled::TileRef tile, const QRect& bounds);
    void paintSections();

    const GameScreen& m_screen;
    QHash<std::pair<QString, QRgb>, QImage> m_labels;
    QSize m_tileSize;
    std::map<std::pair<const tiled::Tileset*, int>, QImage> m_sprites;

    // Of the paint in progress, and the copy of the map that it has come to.
    QPainter* m_painter = nullptr;
    const view::Snapshot* m_snapshot = nullptr;
    QSizeF m_scale;
    double m_pixelRatio = 1;
    int m_line = 1;
    QRect m_area;
    CellRect m_cells;
};

} // namespace tile13::preview
