#include "core/view/overview.h"

#include "core/base/parallel.h"
#include "core/level/objects.h"
#include "core/view/frame.h"

namespace tile13::view {
namespace {

/// Roughly the colours of `part`, times the pixels that are not of its commonest. A flat colour scores nothing, and
/// one tile repeated or a glimpse of art little.
int varietyOf(const RgbaImage& picture, const QRect& part)
{
    constexpr std::uint32_t goldenRatio = 2'654'435'761;
    std::array<int, 256> byHash{};
    int colours = 0;
    int commonest = 0;
    const QRect within = part & picture.rect();
    forEachCell(within, [&](Cell at) {
        const int count = ++byHash[(wordOf(picture[at]) * goldenRatio) >> 24];
        colours += count == 1 ? 1 : 0;
        commonest = std::max(commonest, count);
    });
    return colours * (static_cast<int>(areaOf(within.size())) - commonest);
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
    parallelFor(small.height(), [&](std::size_t index) {
        const int y = static_cast<int>(index);
        const int row = area.top() + static_cast<int>((y + 0.5) * area.height() / small.height());
        Image strip = drawFrame(snapshot, {.area = {area.left(), row, area.width(), 1}, .isScreen = false});
        paste(small, toRgba(resized(std::move(strip), {small.width(), 1})), {0, y});
    });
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
        const QSize screen = (screenSize * scale).expandedTo({4, 4});
        const QSize step = screen / 2;
        std::vector<std::pair<QPoint, int>> screens;
        forEachCell(cellsUnder(overview.rect(), step), [&](Cell place) {
            const QPoint at = pixelOf(place, step);
            screens.emplace_back(at, varietyOf(overview, {at, screen}));
        });
        // Levels are read from their top left, so a good screen there wins over a slightly better one further on.
        const int most = std::ranges::max(screens, {}, &std::pair<QPoint, int>::second).second;
        const auto isRich = [most](const std::pair<QPoint, int>& one) { return 4 * one.second >= 3 * most; };
        corner = QPointF(std::ranges::find_if(screens, isRich)->first) / scale;
    }
    return map.topLeft() + corner.toPoint() + QPoint(screenSize.width(), screenSize.height()) / 2;
}

} // namespace tile13::view
