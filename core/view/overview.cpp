#include "core/view/overview.h"

#include "core/level/objects.h"
#include "core/view/frame.h"

namespace tile13::view {
namespace {

/// How many pixels of `part` differ from the one before them or the one above.
int detailOf(const RgbaImage& picture, const QRect& part)
{
    int edges = 0;
    forEachCell(part.adjusted(1, 1, 0, 0) & picture.rect(), [&](Cell at) {
        const std::uint32_t own = wordOf(picture[at]);
        edges += own != wordOf(picture.at(at.x - 1, at.y)) || own != wordOf(picture.at(at.x, at.y - 1)) ? 1 : 0;
    });
    return edges;
}

} // namespace

RgbaImage sampleOf(const Snapshot& snapshot, const QRect& area, QSize size)
{
    constexpr int widestArea = 1 << 20;
    if (area.isEmpty() || size.isEmpty() || area.width() > widestArea)
        return {};
    if (size == area.size())
        return toRgba(drawFrame(snapshot, {.area = area, .isScreen = false}));
    RgbaImage small(size);
    for (int y = 0; y < small.height(); ++y) {
        const int row = area.top() + static_cast<int>((y + 0.5) * area.height() / small.height());
        Image strip = drawFrame(snapshot, {.area = {area.left(), row, area.width(), 1}, .isScreen = false});
        paste(small, toRgba(resized(std::move(strip), {small.width(), 1})), {0, y});
    }
    return small;
}

RgbaImage overviewOf(const Snapshot& snapshot, QSize largest)
{
    if (!snapshot.hasPicture())
        return {};
    const QRect map = snapshot.pixelBounds();
    return sampleOf(snapshot, map,
                    map.size().scaled(largest, Qt::KeepAspectRatio).boundedTo(map.size()).expandedTo({1, 1}));
}

QPoint openingOf(const Snapshot& snapshot, const RgbaImage& overview)
{
    if (const std::optional<QRectF> player = snapshot.level ? playerOf(*snapshot.level) : std::nullopt)
        return player->center().toPoint();

    const QRect map = snapshot.pixelBounds();
    QPointF corner;
    if (!overview.isEmpty()) {
        const double scale = static_cast<double>(overview.width()) / map.width();
        const QSize screen = (screenSize * scale).expandedTo({2, 2});
        const QSize step = screen / 2;
        std::vector<std::pair<QPoint, int>> screens;
        forEachCell(cellsUnder(overview.rect(), step), [&](Cell place) {
            const QPoint at = pixelOf(place, step);
            screens.emplace_back(at, detailOf(overview, {at, screen}));
        });
        // Levels are read from their top left, so a good screen there wins over a slightly better one further on.
        const int most = std::ranges::max(screens, {}, &std::pair<QPoint, int>::second).second;
        const auto isRich = [most](const std::pair<QPoint, int>& one) { return 3 * one.second >= 2 * most; };
        corner = QPointF(std::ranges::find_if(screens, isRich)->first) / scale;
    }
    return map.topLeft() + corner.toPoint() + QPoint(screenSize.width(), screenSize.height()) / 2;
}

} // namespace tile13::view
