/* What changes with time: the frames of animations, and the palette. */
#include "t13chunk.h"

/* The tile number in the first frame that lasts past `time`. */
static unsigned shownBy(const T13Level* level, T13Tile animation, T13Long time)
{
    T13Long first = animation.at;
    unsigned before = animation.size - 1U; /* How many candidates there are before `frame`. */
    T13Frame frame;
    if (animation.size == 0 || !t13ReadRecord(level, T13ChunkFrames, first + before, &frame, sizeof frame) ||
        frame.until == 0)
        return 0;
    time %= frame.until;
    while (before > 0) {
        const unsigned half = before / 2;
        T13Frame middle;
        t13ReadRecord(level, T13ChunkFrames, first + half, &middle, sizeof middle);
        if (middle.until > time) {
            frame = middle;
            before = half;
        } else {
            first += half + 1;
            before -= half + 1;
        }
    }
    return frame.tile;
}

T13Tile t13TileAt(const T13Level* level, unsigned number, T13Long time)
{
    T13Tile tile;
    int depth;
    for (depth = 0; depth <= T13_MAX_NESTING; ++depth) {
        t13ReadRecord(level, T13ChunkTiles, number, &tile, sizeof tile);
        if (tile.form != T13FormAnimation)
            return tile;
        number = shownBy(level, tile, time);
    }
    tile.form = T13FormNothing;
    return tile;
}

static void copyEntries(const T13Level* level, T13Byte* palette, unsigned to, unsigned from, unsigned count)
{
    const unsigned offset = to * 3;
    t13ReadBytes(level, T13ChunkPalette, from * 3, palette + offset, count * 3);
}

void t13Palette(const T13Level* level, T13Long time, T13Byte* palette)
{
    T13Cycle cycle;
    T13Long index;
    copyEntries(level, palette, 0, 0, T13_PALETTE_BYTES / 3);
    for (index = 0; t13ReadRecord(level, T13ChunkCycles, index, &cycle, sizeof cycle); ++index) {
        if (cycle.first != cycle.last && cycle.milliseconds > 0) {
            const unsigned low = cycle.first < cycle.last ? cycle.first : cycle.last;
            const unsigned count = cycle.first + cycle.last - (2 * low) + 1U;
            const unsigned moved = (unsigned)(time / cycle.milliseconds % count);
            const unsigned up = cycle.first < cycle.last ? moved : count - moved;
            copyEntries(level, palette, low + up, low, count - up);
            copyEntries(level, palette, low, low + count - up, up);
        }
    }
}

int t13HasCycles(const T13Level* level)
{
    return level->chunks[T13ChunkCycles].size > 0;
}

int t13HasAnimations(const T13Level* level)
{
    return level->chunks[T13ChunkFrames].size > 0;
}
