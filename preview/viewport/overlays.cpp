#include "preview/viewport/overlays.h"

#include "core/level/objects.h"
#include "core/view/legend.h"
#include "preview/qt_image.h"
#include "preview/signal_colours.h"

#include <QGuiApplication>

namespace tile13::preview {
namespace {

constexpr QColor objectColour(255, 255, 255);
constexpr QColor markerColour(255, 170, 60);
constexpr QColor shapeColour(70, 255, 200);
constexpr QColor differenceColour(255, 60, 220);
constexpr QColor litColour(0, 255, 255);

} // namespace

/// Paints one copy of the map, of which `area` is shown.
class Overlays::CopyPainter {
public:
    CopyPainter(Overlays& owner, QPainter& painter, const QRect& area)
        : m_owner(owner), m_painter(painter), m_area(area)
    {
    }

    void paint()
    {
        // Smaller cells could not be told apart, and there would be too many to paint.
        constexpr int smallestCell = 6;
        if (m_area.size() == screenSize || m_scale.width() * m_snapshot.tileSize().width() >= smallestCell)
            paintCells();
        paintLitCells();
        if (m_screen.display().objects && m_snapshot.level)
            paintObjects();
        // The probe itself may be hidden by Front.
        if (const std::optional<QRect> box = m_screen.probe()) {
            const QRect place =
                QRectF(toMonitor(QPointF(box->topLeft())), toMonitor(QRectF(*box).bottomRight())).toRect();
            m_painter.fillRect(place, translucent(Qt::white, 110));
            paintFrame(place, Qt::black, 2 * m_line);
            paintFrame(place, Qt::white, m_line);
        }
        if (m_snapshot.dos && m_snapshot.dos->sections.size() > 1)
            paintSections();
        if (const std::optional<QPoint> pixel = m_screen.focus(); pixel && m_screen.isPinned()) {
            const QRect cell = toMonitor(cellAt(*pixel, m_snapshot.tileSize()));
            paintFrame(cell, Qt::black, 3 * m_line);
            paintFrame(cell, Qt::white, 2 * m_line);
        }
    }

private:
    void paintCells()
    {
        const Display& display = m_screen.display();
        if (display.blocks)
            paintBlocks();
        if (display.difference)
            paintDifference();
        if (display.grid || display.gids)
            paintGrid();
        if (display.shapes && m_snapshot.level)
            paintCollisionShapes();
        if (display.gids)
            paintGids();
    }

    void paintLitCells()
    {
        const QSize least(3 * m_line, 3 * m_line);
        for (const Cell cell : m_screen.litCells()) {
            if (!m_cells.contains(cell.point()))
                continue;
            const QRect exact = toMonitor(cell);
            const QRect rect(exact.topLeft(), exact.size().expandedTo(least));
            m_painter.fillRect(rect, translucent(litColour, 70));
            paintFrame(rect, litColour, (rect.width() > 16 ? 2 : 1) * m_line);
        }
    }

    [[nodiscard]] QPointF toMonitor(QPointF pixel) const
    {
        return {(pixel.x() - m_area.x()) * m_scale.width(), (pixel.y() - m_area.y()) * m_scale.height()};
    }

    [[nodiscard]] QRect toMonitor(const CellRect& cells) const
    {
        const QRectF pixels = pixelsOf(cells, m_snapshot.tileSize()) & m_area.adjusted(-1024, -1024, 1024, 1024);
        return pixels.isEmpty() ? QRect()
                                : QRect(toMonitor(pixels.topLeft()).toPoint(),
                                        toMonitor(pixels.bottomRight()).toPoint() - QPoint(1, 1));
    }

    [[nodiscard]] QRect toMonitor(Cell cell) const { return toMonitor(CellRect(cell.point(), cell.point())); }

    /// Text is slow to draw and a screen has hundreds of labels, so each is drawn once.
    const QImage& label(const QString& text, QColor colour, int widest)
    {
        QImage& image = m_owner.m_labels[{text, colour.rgba()}];
        if (!image.isNull())
            return image;
        QFont font = QGuiApplication::font();
        font.setPixelSize(
            std::clamp(static_cast<int>(m_scale.width() * 4), qRound(9 * m_pixelRatio), qRound(16 * m_pixelRatio)));
        while (font.pixelSize() > 7 && QFontMetrics(font).horizontalAdvance(text) + 2 > widest)
            font.setPixelSize(font.pixelSize() - 1);
        image = QImage(std::min(QFontMetrics(font).horizontalAdvance(text) + 4,
                                std::max(widest, QFontMetrics(font).horizontalAdvance(text))),
                       font.pixelSize() + 2, QImage::Format_ARGB32_Premultiplied);
        image.fill(QColor(0, 0, 0, 190));
        QPainter painter(&image);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(image.rect(), Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
        return image;
    }

    void paintFrame(const QRect& rect, QColor colour, int thickness)
    {
        if (rect.isEmpty())
            return;
        m_painter.fillRect(rect.x(), rect.y(), rect.width(), thickness, colour);
        m_painter.fillRect(rect.x(), rect.bottom() + 1 - thickness, rect.width(), thickness, colour);
        m_painter.fillRect(rect.x(), rect.y(), thickness, rect.height(), colour);
        m_painter.fillRect(rect.right() + 1 - thickness, rect.y(), thickness, rect.height(), colour);
    }

    void paintOutline(const tiled::Outline& outline, QColor colour)
    {
        QPolygonF polygon;
        for (const QPointF point : outline.points)
            polygon << toMonitor(point);
        if (polygon.size() == 1) {
            const double radius = 4 * m_pixelRatio;
            polygon = QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(polygon.first());
        }
        if (outline.closed && !polygon.isEmpty())
            polygon << polygon.first();
        // Hairlines, which are many times faster than wide ones, with a shadow so that they show on any art.
        for (int pass = m_line; pass >= 0; --pass) {
            m_painter.setPen(QPen(pass == m_line ? QColor(Qt::black) : colour, 0));
            m_painter.drawPolyline(polygon.translated(pass, pass));
        }
    }

    void paintGrid()
    {
        const QRect all = toMonitor(m_cells);
        const QColor colour(160, 160, 160, 130);
        // Qt shares out the filling of a tall rectangle among threads, which takes longer than drawing a picture of it.
        QImage upright(m_line, all.height(), QImage::Format_ARGB32_Premultiplied);
        upright.fill(colour);
        for (int x = m_cells.left(); x <= m_cells.right(); ++x)
            m_painter.drawImage(toMonitor(Cell{x, m_cells.top()}).x(), all.y(), upright);
        for (int y = m_cells.top(); y <= m_cells.bottom(); ++y)
            m_painter.fillRect(all.x(), toMonitor(Cell{m_cells.left(), y}).y(), all.width(), m_line, colour);
    }

    void paintBlocks()
    {
        forEachCell(m_cells, [this](Cell cell) {
            const BlockType type = m_snapshot.blockAt(cell);
            if (type == BlockType::None)
                return;
            const QRect rect = toMonitor(cell);
            const QColor colour = toQColor(view::colourOf(type));
            m_painter.fillRect(rect, translucent(colour, 80));
            paintFrame(rect, colour, m_line);
            const QImage& text = label(view::labelOf(type), colour, rect.width());
            m_painter.drawImage(rect.center() - text.rect().center(), text);
        });
    }

    void paintGids()
    {
        const Display& display = m_screen.display();
        const Halves<bool> wanted{display.front && display.gidHalves != GidHalves::Back,
                                  display.back && display.gidHalves != GidHalves::Front};
        forEachCell(m_cells, [&](Cell cell) {
            for (const Half half : drawingOrder) {
                const tiled::Gid gid =
                    wanted[half] ? m_snapshot.gidAt(display.engineGids ? view::GidKind::Engine : view::GidKind::Tiled,
                                                    half, cell)
                                 : tiled::Gid();
                if (!gid)
                    continue;
                const QRect rect = toMonitor(cell);
                const QImage& text =
                    label(QString::number(gid.number()), toQColor(view::colourOf(half)), rect.width() - 1);
                m_painter.drawImage(rect.center().x() - text.rect().center().x(),
                                    half == Half::Front ? rect.top() + 1 : rect.bottom() - text.height(), text);
            }
        });
    }

    void paintDifference()
    {
        for (const Cell cell : view::differingCells(m_snapshot, m_cells)) {
            m_painter.fillRect(toMonitor(cell), translucent(differenceColour, 60));
            paintFrame(toMonitor(cell), differenceColour, 2 * m_line);
        }
    }

    void paintCollisionShapes()
    {
        const Level& level = *m_snapshot.level;
        const tiled::Map& map = *level.map;
        // A large tile may stand outside the screen and reach into it.
        constexpr int reach = 4;
        for (const std::size_t index : level.shown({Role::Front, Role::Back})) {
            const tiled::Layer& layer = map.layers[index];
            layer.forEachTile(m_cells.adjusted(-reach, 0, 0, reach), [&](Cell cell, tiled::Gid gid) {
                for (tiled::Outline& outline :
                     attempt({}, [&] { return collisionOutlines(map, gid); }).value_or(std::vector<tiled::Outline>())) {
                    for (QPointF& point : outline.points)
                        point += pixelOf(cell, map.tileSize) + layer.style.offset;
                    paintOutline(outline, shapeColour);
                }
            });
        }
    }

    /// Where Front covers some pixels of the screen, on the monitor.
    [[nodiscard]] QRegion frontOver(const QRect& pixels) const
    {
        if (m_snapshot.view == view::View::Tiled || m_area.size() != screenSize || !m_screen.display().front)
            return {};
        IndexedImage front(pixels.size());
        m_snapshot.dos->draw(Half::Front, front, pixels.topLeft(), {m_area.topLeft(), m_screen.milliseconds()});
        const auto isDrawn = [](PaletteIndex index) { return index != PaletteIndex::Transparent; };
        QRegion covered;
        for (int y = 0; y < front.height(); ++y) {
            const std::span<const PaletteIndex> row = front.row(y);
            const auto corner = [&](auto at, int down) {
                return toMonitor(QPointF(pixels.topLeft() + QPoint(static_cast<int>(at - row.begin()), y + down)))
                    .toPoint();
            };
            for (auto left = std::ranges::find_if(row, isDrawn); left != row.end();) {
                const auto right = std::find_if_not(left, row.end(), isDrawn);
                covered += QRect(corner(left, 0), corner(right, 1) - QPoint(1, 1));
                left = std::find_if(right, row.end(), isDrawn);
            }
        }
        return covered;
    }

    void paintSprite(const tiled::Object& object, tiled::TileRef tile, const QRect& bounds)
    {
        const QImage& picture = remembered(m_owner.m_sprites, {tile.tileset, tile.id}, [&] {
            const auto source = attempt({}, [&] { return requirePicture(object, tile); });
            return source ? fromPremultiplied(source->picture->pixels(source->rect)) : QImage();
        });
        m_painter.save();
        if (const QRegion covered = frontOver(bounds); !covered.isEmpty())
            m_painter.setClipRegion(m_painter.clipRegion() - covered);
        m_painter.translate(toMonitor(object.position));
        m_painter.scale(m_scale.width(), m_scale.height());
        m_painter.rotate(object.rotation);
        m_painter.translate(object.box().center());
        m_painter.scale(object.flips.horizontal ? -1 : 1, object.flips.vertical ? -1 : 1);
        m_painter.setOpacity(object.opacity);
        m_painter.drawImage(object.box().translated(-object.box().center()), picture);
        m_painter.restore();
    }

    void paintObjects()
    {
        constexpr int longestName = 32;
        const Level& level = *m_snapshot.level;
        std::vector<std::pair<QPoint, QImage>> names;
        for (const ObjectGroup& group : level.groups) {
            const QColor colour = level.roles[group.layer] == Role::Markers ? markerColour : objectColour;
            for (const tiled::Object& object : group.objects) {
                const double reach =
                    object.box().topLeft().manhattanLength() + object.size.width() + object.size.height() + 1;
                if (object.points.empty() &&
                    !QRectF(m_area).adjusted(-reach, -reach, reach, reach).contains(object.position))
                    continue;
                const tiled::Outline outline = tiled::outlineOf(object);
                const QRectF bounds = outline.bounds().adjusted(0, 0, 0.01, 0.01) & m_area;
                if (bounds.isEmpty())
                    continue;
                if (const std::optional<tiled::TileRef> tile = object.tile)
                    paintSprite(object, *tile, bounds.toAlignedRect());
                paintOutline(outline, object.tile ? translucent(colour, 150) : colour);
                if (const QString name = object.name.isEmpty() ? object.type : object.name; !name.isEmpty())
                    names.emplace_back(toMonitor(QPointF(bounds.center().x(), bounds.top())).toPoint(),
                                       label(name.left(longestName), colour, INT_MAX));
            }
        }
        paintNames(names);
    }

    /// Names that would overlap are left out; the inspector has them all.
    void paintNames(const std::vector<std::pair<QPoint, QImage>>& names)
    {
        std::vector<QRect> taken;
        for (const auto& [top, image] : names) {
            const QRect place(
                {std::max(top.x() - (image.width() / 2), 0), std::max(top.y() - image.height() - (3 * m_line), 0)},
                image.size());
            if (std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(place); }))
                m_painter.drawImage(taken.emplace_back(place).topLeft(), image);
        }
    }

    void paintSections()
    {
        for (int number = 1; const CellRect& cells : m_snapshot.dos->sections) {
            if (cells.intersects(m_cells)) {
                const QRect rect = toMonitor(cells);
                paintFrame(rect, sectionColour, 2 * m_line);
                m_painter.drawImage(std::max(rect.x(), 0) + (4 * m_line), std::max(rect.y(), 0) + (4 * m_line),
                                    label(text("section {}", number), sectionColour, INT_MAX));
            }
            ++number;
        }
    }

    Overlays& m_owner;
    QPainter& m_painter;
    const QRect m_area;
    const GameScreen& m_screen = m_owner.m_screen;
    const view::Snapshot& m_snapshot = *m_screen.snapshot();
    const CellRect m_cells = cellsUnder(m_area, m_snapshot.tileSize()) & m_snapshot.bounds();
    const QSizeF m_scale = m_owner.m_scale;
    const double m_pixelRatio = m_owner.m_pixelRatio;
    const int m_line = std::max(1, static_cast<int>(m_pixelRatio));
};

void Overlays::reset()
{
    // Labels outlast a reload, since most come back, but they are fitted to their cells.
    constexpr qsizetype mostLabels = 2'000;
    const QSize tile = m_screen.snapshot() ? m_screen.snapshot()->tileSize() : QSize();
    if (std::exchange(m_tileSize, tile) != tile || m_labels.size() > mostLabels)
        m_labels.clear();
    m_sprites.clear();
}

void Overlays::paint(QPainter& painter, const QRect& area, QSize monitor, double pixelRatio)
{
    const QSizeF scale(double{1} * monitor.width() / area.width(), double{1} * monitor.height() / area.height());
    if (scale != m_scale || pixelRatio != m_pixelRatio)
        m_labels.clear();
    m_scale = scale;
    m_pixelRatio = pixelRatio;
    painter.setClipRect(QRect(QPoint(), monitor));
    for (const QPoint copy : view::copiesCovering(m_screen.snapshot()->pixelBounds(), area, m_screen.display().wraps))
        CopyPainter(*this, painter, area.translated(-copy)).paint();
}

} // namespace tile13::preview
