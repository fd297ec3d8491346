#include "preview/model/walker.h"

#include "core/tiled/shapes.h"

#include <cmath>

namespace tile13::preview {
namespace {

// In tiles and frames.
constexpr double walkingSpeed = 0.1;
constexpr double gravity = 0.016;
constexpr double jumpHeight = 3.4;
constexpr double fastestFall = 0.5;

std::optional<QRectF> playerOn(const view::Snapshot& snapshot, const QRect& screen)
{
    if (!snapshot.level)
        return std::nullopt;
    for (const ObjectGroup& group : snapshot.level->groups)
        for (const tiled::Object& object : group.objects)
            if (object.name.toLower() == u"player" || object.type.toLower() == u"player")
                if (const QRectF bounds = tiled::outlineOf(object).bounds(); QRectF(screen).contains(bounds.center()))
                    return bounds;
    return std::nullopt;
}

template <typename Stops>
bool touches(const view::Snapshot& snapshot, const QRect& pixels, Stops stops)
{
    bool found = false;
    forEachCell(cellsUnder(pixels, snapshot.tileSize()),
                [&](Cell cell) { found = found || stops(snapshot.blockAt(cell)); });
    return found;
}

} // namespace

Walker::Walker(const view::Snapshot& snapshot, WalkMode mode, const QRect& screen) : m_mode(mode)
{
    const QSize tile = snapshot.tileSize();
    m_box.setSize(
        QSize(tile.width() * 3 / 4, tile.height() * (mode == WalkMode::Platform ? 11 : 6) / 8).expandedTo({1, 1}));
    const QRect visible = screen & snapshot.pixelBounds();
    const QRectF start = playerOn(snapshot, screen).value_or(QRectF(visible.center(), QSizeF(0, 0)));
    m_box.moveTo(static_cast<int>(start.center().x()) - (m_box.width() / 2),
                 static_cast<int>(start.bottom()) - m_box.height());
    if (isFree(snapshot, m_box))
        return;

    const QRect wanted = m_box;
    int nearest = INT_MAX;
    forEachCell(cellsUnder(visible, tile), [&](Cell cell) {
        QRect candidate = wanted;
        candidate.moveBottomLeft(pixelsOf(cell, tile).bottomLeft());
        if (const int distance = (candidate.center() - wanted.center()).manhattanLength();
            distance < nearest && isFree(snapshot, candidate)) {
            nearest = distance;
            m_box = candidate;
        }
    });
}

bool Walker::isFree(const view::Snapshot& snapshot, const QRect& box) const
{
    return snapshot.pixelBounds().contains(box) && !touches(snapshot, box, [this](BlockType type) {
               return type != BlockType::None && (type != BlockType::Platform || m_mode == WalkMode::TopDown);
           });
}

bool Walker::canMove(const view::Snapshot& snapshot, QPoint step) const
{
    const QRect moved = m_box.translated(step);
    // A wall that has been painted over the probe must let it out.
    if (!isFree(snapshot, m_box))
        return snapshot.pixelBounds().intersects(moved);
    const bool entersRowFromAbove = step.y() > 0 && floorMod(moved.bottom(), snapshot.tileSize().height()) == 0;
    const bool lands = entersRowFromAbove && touches(snapshot, {moved.bottomLeft(), moved.bottomRight()},
                                                     [](BlockType type) { return type == BlockType::Platform; });
    return isFree(snapshot, moved) && !lands;
}

bool Walker::move(const view::Snapshot& snapshot, QPoint axis, double distance, double& remainder)
{
    double whole = 0;
    remainder = std::modf(remainder + distance, &whole);
    const QPoint step = whole < 0 ? -axis : axis;
    for (int left = static_cast<int>(std::abs(whole)); left > 0; --left) {
        if (!canMove(snapshot, step))
            return false;
        m_box.translate(step);
    }
    return true;
}

void Walker::step(const view::Snapshot& snapshot, QPoint direction)
{
    constexpr QPoint right(1, 0);
    constexpr QPoint down(0, 1);
    const QSize tile = snapshot.tileSize();
    move(snapshot, right, direction.x() * walkingSpeed * tile.width(), m_remainder.rx());
    if (m_mode == WalkMode::TopDown) {
        move(snapshot, down, direction.y() * walkingSpeed * tile.height(), m_remainder.ry());
        return;
    }
    const bool jumps = direction.y() < 0 && !canMove(snapshot, down);
    m_fallSpeed = jumps ? -std::sqrt(2 * gravity * jumpHeight) : std::min(m_fallSpeed + gravity, fastestFall);
    if (!move(snapshot, down, m_fallSpeed * tile.height(), m_remainder.ry()))
        m_fallSpeed = 0;
}

} // namespace tile13::preview
