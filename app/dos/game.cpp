#include "game.h"

#include "conventions.h"
#include "overlays.h"

namespace player {
namespace {

using pc::Key;
using pc::Keyboard;

/// A slow machine takes up to this many steps a frame, to keep the game's speed.
constexpr T13Long mostSteps = 5;

/// Centres the screen on `target` but keeps it in the level. A level smaller than the screen is centred on it.
T13Int follow(T13Int target, T13Int screenLength, T13Int levelLength)
{
    const T13Int last = levelLength - screenLength;
    const T13Int wanted = target - (screenLength / 2);
    if (last < 0)
        return last / 2;
    if (wanted < 0)
        return 0;
    return wanted < last ? wanted : last;
}

/// The player in one level.
class Visit {
public:
    /// `screen` is where to start if the player is not on it, or null.
    Visit(T13Level& level, const char* arrive, const T13Box* screen)
        : m_level(level), m_terrain(t13Terrain(&level, isTopDown(level))), m_player(findPlayer(level))
    {
        T13Object object;
        if (t13Object(&level, m_player, &object))
            m_sprite = object.sprite;
        const int named = findNamed(level, arrive);
        const bool hasStart = t13Object(&level, named != noObject ? named : m_player, &object);

        T13Box area = screen ? *screen : T13Box{0, 0, T13_SCREEN_WIDTH, T13_SCREEN_HEIGHT};
        T13Box start = t13ObjectBox(&object);
        if (hasStart && (!screen || t13Overlap(&start, screen))) {
            area.x = start.x - (area.width / 2);
            area.y = start.y - (area.height / 2);
        } else {
            start = {area.x + (area.width / 2), area.y + (area.height / 2), 0, 0};
        }
        t13StartWalker(&m_walker, &m_terrain, &start, &area);
        if (!t13IsFree(&m_terrain, &m_walker.box)) {
            const T13Box everywhere{0, 0, width(), height()};
            t13StartWalker(&m_walker, &m_terrain, &start, &everywhere);
        }
        Destination unused;
        m_onArrivalDoor = touchesDoor(unused);
    }

    /// True if the player has gone through a door.
    bool advance(T13Long steps, Destination& destination)
    {
        const int across = Keyboard::isDown(Key::Right) - Keyboard::isDown(Key::Left);
        const bool jumps = Keyboard::isDown(Key::Space) && !m_terrain.topDown;
        const int down = Keyboard::isDown(Key::Up) || jumps ? -1 : Keyboard::isDown(Key::Down);
        for (; steps > 0; --steps) {
            t13StepWalker(&m_walker, &m_terrain, across, down);
            takeCoins(m_level, viewAt(0), m_walker.box);
        }
        const bool onDoor = touchesDoor(destination);
        m_onArrivalDoor = m_onArrivalDoor && onDoor;
        return onDoor && !m_onArrivalDoor;
    }

    [[nodiscard]] T13View viewAt(T13Long time) const
    {
        const T13Box& box = m_walker.box;
        return t13Screen(follow(box.x + (box.width / 2), T13_SCREEN_WIDTH, width()),
                         follow(box.y + (box.height / 2), T13_SCREEN_HEIGHT, height()), time);
    }

    void draw(const T13Surface& frame, const T13View& view, const Overlays& overlays) const
    {
        t13Draw(&m_level, &frame, &view, T13DrawClear | T13DrawBack);
        T13Object object;
        for (int i = 0; t13Object(&m_level, i, &object); ++i) {
            if (i != m_player && object.visible && object.sprite != T13_NO_SPRITE) {
                const T13Box box = t13ObjectBox(&object);
                t13DrawSprite(&m_level, &frame, &view, object.sprite, box.x, box.y);
            }
        }
        const T13Box& box = m_walker.box;
        if (T13Sprite sprite; t13Sprite(&m_level, m_sprite, &sprite))
            t13DrawSprite(&m_level, &frame, &view, m_sprite, box.x + (box.width / 2) - (sprite.width / 2),
                          box.y + box.height - sprite.height);
        else
            overlays.drawProbe(view, box);
        t13Draw(&m_level, &frame, &view, T13DrawFront);
    }

private:
    [[nodiscard]] T13Int width() const { return m_terrain.columns * m_terrain.tileWidth; }
    [[nodiscard]] T13Int height() const { return m_terrain.rows * m_terrain.tileHeight; }

    bool touchesDoor(Destination& destination) const
    {
        T13Object object;
        for (int i = 0; t13Object(&m_level, i, &object); ++i) {
            if (object.data.propertyCount == 0)
                continue;
            const T13Box box = t13ObjectBox(&object);
            if (t13Overlap(&box, &m_walker.box) && isDoor(m_level, object, destination))
                return true;
        }
        return false;
    }

    T13Level& m_level;
    T13Terrain m_terrain;
    int m_player;
    unsigned m_sprite = T13_NO_SPRITE;
    T13Walker m_walker{};
    bool m_onArrivalDoor = false;
};

/// Counts the frames of each second.
class FrameRate {
public:
    unsigned countFrame(T13Long now)
    {
        ++m_frames;
        if (const T13Long elapsed = now - m_since; elapsed >= 1000) {
            m_rate = ((m_frames * 1000) + (elapsed / 2)) / elapsed;
            m_frames = 0;
            m_since = now;
        }
        return m_rate;
    }

private:
    T13Long m_since = 0;
    unsigned m_frames = 0;
    unsigned m_rate = 0;
};

/// What lasts from one level to the next.
class Game {
public:
    Game(const T13Surface& frame, pc::Clock& clock, T13Long startTime)
        : m_frame(frame), m_clock(clock), m_startTime(startTime)
    {
    }

    /// True if the player has left by a door, and false for Esc.
    bool playLevel(T13Level& level, const T13Box* screen, Destination& destination)
    {
        Visit visit(level, destination.arrive, screen);
        const Overlays overlays(level, m_frame);
        T13Long steps = 0;
        T13Long now = m_clock.milliseconds();
        while (!Keyboard::wasStruck(Key::Escape)) {
            m_showsBlocks ^= Keyboard::wasStruck(Key::B);
            m_showsRate ^= Keyboard::wasStruck(Key::F);
            if (visit.advance(steps < mostSteps ? steps : mostSteps, destination))
                return true;

            const T13View view = visit.viewAt(m_startTime + now);
            visit.draw(m_frame, view, overlays);
            if (m_showsBlocks)
                overlays.drawBlocks(view);
            if (const unsigned rate = m_rate.countFrame(now); m_showsRate)
                overlays.drawNumber(rate);
            T13Byte palette[T13_PALETTE_BYTES];
            t13Palette(&level, view.time, palette);

            pc::Screen::awaitRetrace();
            const T13Long before = now;
            now = m_clock.milliseconds();
            steps = (now - before + (frameMilliseconds / 2)) / frameMilliseconds;
            pc::Screen::setPalette(palette);
            pc::Screen::show(m_frame);
        }
        return false;
    }

private:
    const pc::Screen m_screen;
    const Keyboard m_keyboard;
    const T13Surface& m_frame;
    pc::Clock& m_clock;
    T13Long m_startTime;
    FrameRate m_rate;
    bool m_showsBlocks = false;
    bool m_showsRate = false;
};

/// A door's file is in the folder of the level that has the door.
void replaceFileName(char (&path)[pathSize], const char* name)
{
    unsigned at = 0;
    for (unsigned i = 0; path[i] != 0; ++i)
        if (path[i] == '\\' || path[i] == '/' || path[i] == ':')
            at = i + 1;
    while (*name != 0 && at + 1 < pathSize)
        path[at++] = *name++;
    path[at] = 0;
}

} // namespace

T13Error play(T13Level& level, const T13Surface& frame, Options& options, pc::Clock& clock)
{
    Game game(frame, clock, options.time);
    const T13Box asked{options.x, options.y, T13_SCREEN_WIDTH, T13_SCREEN_HEIGHT};
    const T13Box* screen = options.hasScreen ? &asked : nullptr;
    Destination destination;
    while (game.playLevel(level, screen, destination)) {
        screen = nullptr;
        replaceFileName(options.path, destination.file);
        t13Free(&level);
        if (const T13Error error = t13Load(&level, options.path); error != T13Ok)
            return error;
    }
    return T13Ok;
}

} // namespace player
