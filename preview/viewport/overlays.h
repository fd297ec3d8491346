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
    class CopyPainter;

    const GameScreen& m_screen;
    QHash<std::pair<QString, QRgb>, QImage> m_labels;
    std::map<std::pair<const tiled::Tileset*, int>, QImage> m_sprites;

    // What the labels were fitted to.
    QSize m_tileSize;
    QSizeF m_scale;
    double m_pixelRatio = 1;
};

} // namespace tile13::preview
