#include "preview/model/game_screen.h"

#include "core/base/game.h"

namespace tile13::preview {
namespace {

constexpr int frameMilliseconds = 14;
constexpr int cycleMilliseconds = 100;

RgbaImage probePicture(QSize size)
{
    RgbaImage picture(size, black);
    paste(picture, RgbaImage((size - QSize(2, 2)).expandedTo({1, 1}), white), {1, 1});
    return picture;
}

} // namespace

GameScreen::GameScreen(OpenMap& openMap) : m_map(openMap)
{
    m_clock.start();
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(frameMilliseconds);
    connect(&m_ticker, &QTimer::timeout, this, &GameScreen::tick);
    connect(&openMap, &OpenMap::opened, this, &GameScreen::adoptSnapshot);
    connect(&openMap, &OpenMap::changed, this, &GameScreen::adoptSnapshot);
}

void GameScreen::adoptSnapshot()
{
    if (std::exchange(m_path, m_map.path()) != m_path) {
        m_camera.reset();
        m_walker.reset();
        m_pinned.reset();
        m_hovered.reset();
        m_arrival = {};
    }
    // Each target starts out scrolling as its game does.
    if (snapshot() && std::exchange(m_target, snapshot()->settings.target) != m_target) {
        m_display.scroll = m_target == TargetKind::T13 ? ScrollMode::Pixel : ScrollMode::Tile;
        if (const QSize tile = snapshot()->tileSize(); m_camera && m_target == TargetKind::Tmx)
            moveTo(pixelOf(cellAt(*m_camera, tile), tile));
    }
    if (snapshot() && !m_camera)
        enter();
    m_backdrop =
        snapshot() && !m_backdropPicture.isEmpty() ? view::inColoursOf(*snapshot(), m_backdropPicture) : Image();
    setDisplay(m_display);
}

void GameScreen::arrive(const Arrival& arrival)
{
    m_arrival = arrival;
    if (snapshot())
        enter();
}

void GameScreen::enter()
{
    std::optional<QRect> place =
        snapshot()->level ? boundsOfObject(*snapshot()->level, m_arrival.object) : std::nullopt;
    if (!place && m_arrival.pixel)
        place = QRect(*m_arrival.pixel, QSize(0, 0));
    centreOn(place ? place->center() : m_map.opening());
    // A camera that moves by tiles may show past the last row, which is no way to meet a level.
    const QRect map = snapshot()->pixelBounds();
    scroll({area().right() > map.right() ? -1 : 0, area().bottom() > map.bottom() ? -1 : 0}, ScrollMode::Tile);
    if (m_display.walk != WalkMode::Off)
        m_walker.emplace(*snapshot(), m_display.walk, area(), place);
}

void GameScreen::setAdvice(std::shared_ptr<const view::Advice> advice)
{
    m_advice = std::move(advice);
    Q_EMIT frameChanged();
}

void GameScreen::setDisplay(const Display& display)
{
    if (display.walk != m_display.walk)
        m_walker.reset();
    m_display = display;
    if (snapshot()) {
        moveTo(m_camera.value_or(snapshot()->pixelBounds().topLeft()));
        if (m_display.walk != WalkMode::Off && (!m_walker || !snapshot()->pixelBounds().intersects(m_walker->box())))
            m_walker.emplace(*snapshot(), m_display.walk, area());
    }
    redraw();
    Q_EMIT displayChanged();
}

void GameScreen::setBackdrop(RgbaImage picture)
{
    m_backdropPicture = std::move(picture);
    adoptSnapshot();
}

QPoint GameScreen::wrapped(QPoint pixel) const
{
    if (!m_display.wraps || !snapshot())
        return pixel;
    const QRect map = snapshot()->pixelBounds();
    return map.topLeft() +
           QPoint(floorMod(pixel.x() - map.x(), map.width()), floorMod(pixel.y() - map.y(), map.height()));
}

void GameScreen::moveTo(QPoint corner)
{
    if (!snapshot())
        return;
    const QRect map = snapshot()->pixelBounds();
    // The engine's camera moves in whole tiles, and so may show a little past the last row.
    const QSize step = m_display.scroll == ScrollMode::Pixel ? QSize(1, 1) : snapshot()->tileSize();
    const auto settle = [this](int wanted, int unit, int room) {
        const int rounded = floorDiv(wanted + (unit / 2), unit) * unit;
        return m_display.wraps ? rounded : std::clamp(rounded, 0, ceilDiv(std::max(room, 0), unit) * unit);
    };
    const QSize room = map.size() - screenSize;
    const QPoint camera = wrapped(map.topLeft() + QPoint(settle(corner.x() - map.x(), step.width(), room.width()),
                                                         settle(corner.y() - map.y(), step.height(), room.height())));
    if (std::exchange(m_camera, camera) != camera)
        redraw();
}

void GameScreen::reveal(Cell cell)
{
    if (!snapshot() || !snapshot()->bounds().contains(cell.point()))
        return;
    if (const QPoint centre = pixelsOf(cell, snapshot()->tileSize()).center(); !area().contains(centre))
        centreOn(centre);
}

void GameScreen::scroll(QPoint direction, ScrollMode mode)
{
    if (!snapshot())
        return;
    QSize step = mode == ScrollMode::Pixel ? QSize(1, 1) : snapshot()->tileSize();
    if (mode == ScrollMode::Screen)
        step = {std::max(1, screenSize.width() / step.width()) * step.width(),
                std::max(1, screenSize.height() / step.height()) * step.height()};
    moveTo(area().topLeft() + pixelOf(Cell::at(direction), step));
}

void GameScreen::steer(QPoint direction)
{
    // The first frame comes at once, so that the shortest tap counts.
    if (std::exchange(m_direction, direction) != direction && !direction.isNull())
        tick();
}

void GameScreen::hover(std::optional<QPoint> pixel)
{
    if (std::exchange(m_hovered, pixel) != pixel)
        Q_EMIT focusChanged();
}

void GameScreen::pin(std::optional<QPoint> pixel)
{
    m_pinned = pixel;
    Q_EMIT focusChanged();
}

void GameScreen::goTo(Cell cell)
{
    if (!snapshot())
        return;
    set(&Display::walk, WalkMode::Off);
    const QPoint centre = pixelsOf(cell, snapshot()->tileSize()).center();
    centreOn(centre);
    pin(centre);
    Q_EMIT picked(centre, false);
}

void GameScreen::pick(std::optional<QPoint> pixel)
{
    const bool isSameCell = pixel && m_pinned && snapshot() &&
                            cellAt(*pixel, snapshot()->tileSize()) == cellAt(*m_pinned, snapshot()->tileSize());
    pin(isSameCell ? std::nullopt : pixel);
    if (m_pinned && snapshot())
        Q_EMIT picked(*m_pinned, m_display.objects);
}

bool GameScreen::playsAnimations() const
{
    return m_display.animates && snapshot() &&
           (snapshot()->view == view::View::Tiled ? snapshot()->scene->hasAnimation()
                                                  : snapshot()->dos->movesWithTime());
}

void GameScreen::redraw()
{
    m_frame = {};
    const bool glides = m_display.scroll == ScrollMode::Pixel && !m_direction.isNull();
    if (!snapshot() || !(m_walker || glides || m_display.cycles || playsAnimations()))
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
    Q_EMIT frameChanged();
}

void GameScreen::tick()
{
    constexpr int pixelsPerFrame = 2;
    if (m_walker && snapshot()) {
        m_walker->step(*snapshot(), m_direction);
        centreOn(m_walker->box().center());
    } else if (m_display.scroll == ScrollMode::Pixel && !m_direction.isNull()) {
        scroll(m_direction * (m_ticker.isActive() ? pixelsPerFrame : 1), ScrollMode::Pixel);
    } else if (snapshot() && (m_display.cycles || playsAnimations())) {
        // Most ticks fall between two frames of an animation, and a window that is open all day must not repaint them.
        const Image before = std::exchange(m_frame, {});
        if (frame().indices != before.indices || frame().table != before.table || frame().pixels != before.pixels)
            Q_EMIT frameChanged();
        return;
    }
    redraw();
}

const Image& GameScreen::frame() const
{
    if (!m_frame.size().isEmpty())
        return m_frame;
    view::FrameRequest request{.area = area(),
                               .halves = {m_display.front, m_display.back},
                               .wraps = m_display.wraps,
                               .milliseconds = milliseconds(),
                               .backdrop = m_backdrop.size().isEmpty() ? nullptr : &m_backdrop};
    Image actor;
    if (const std::optional<QRect> box = probe()) {
        actor = view::inColoursOf(*snapshot(), probePicture(box->size()));
        request.actor = &actor;
        // Where the map wraps, the camera may be over another copy of it.
        const std::vector<QPoint> copies = view::copiesCovering(snapshot()->pixelBounds(), area(), m_display.wraps);
        request.actorAt = box->topLeft() + std::ranges::min(copies, {}, [&](QPoint copy) {
                              return (box->center() + copy - area().center()).manhattanLength();
                          });
    }
    m_frame = view::drawFrame(*snapshot(), request);

    if (const std::optional<PaletteRange> range = m_display.chosenEntries;
        range && m_display.cycles && m_frame.isIndexed()) {
        const std::span<Rgba> cycled = std::span(m_frame.table).subspan(range->first, range->last - range->first + 1);
        std::ranges::rotate(cycled, cycled.end() - (m_clock.elapsed() / cycleMilliseconds % std::ssize(cycled)));
    }
    return m_frame;
}

} // namespace tile13::preview
