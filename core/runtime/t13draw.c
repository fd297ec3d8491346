/* Places planes and sprites on a surface. */
#include "t13grid.h"

T13View t13Screen(T13Int x, T13Int y, T13Long time)
{
    T13View view;
    view.x = x;
    view.y = y;
    view.centreX = x + (T13_SCREEN_WIDTH / 2);
    view.centreY = y + (T13_SCREEN_HEIGHT / 2);
    view.time = time;
    return view;
}

/* From a level pixel to the surface's. Unsigned, since positions from a damaged file may wrap. */
static T13Int relative(T13Int position, T13Int origin)
{
    return (T13Int)((T13Long)position - (T13Long)origin);
}

/* The one place of a grid that does not wrap, or the first of one that does, on a surface `length` long. */
static T13Placement firstPlacement(T13Int start, T13Int wrap, int length)
{
    T13Placement placement;
    placement.start = start;
    placement.from = 0;
    placement.to = length;
    if (wrap > 0) {
        const T13Int seam = (T13Int)((T13Long)start - ((T13Long)t13FloorDiv(start, wrap) * (T13Long)wrap));
        placement.start = seam > 0 ? seam - wrap : 0;
        if (placement.start + wrap < length)
            placement.to = (int)(placement.start + wrap);
    }
    return placement;
}

static int nextPlacement(T13Placement* placement, T13Int wrap, int length)
{
    if (placement->to >= length)
        return 0;
    placement->start = placement->from = placement->to;
    placement->to = placement->start + wrap < length ? (int)(placement->start + wrap) : length;
    return 1;
}

static void drawPlane(const T13Level* level, const T13Surface* surface, const T13View* view, const T13Plane* plane,
                      unsigned what)
{
    const T13Int left = what & T13DrawAtRest ? plane->x.rest : t13PlaneStart(&plane->x, view->centreX);
    const T13Int top = what & T13DrawAtRest ? plane->y.rest : t13PlaneStart(&plane->y, view->centreY);
    T13Placement y = firstPlacement(relative(top, view->y), plane->y.wrap, surface->height);
    do {
        T13Placement x = firstPlacement(relative(left, view->x), plane->x.wrap, surface->width);
        do
            t13DrawGrid(level, surface, &plane->grid, &x, &y, view->time, (what & T13DrawClear) != 0);
        while (nextPlacement(&x, plane->x.wrap, surface->width));
    } while (nextPlacement(&y, plane->y.wrap, surface->height));
}

void t13Draw(const T13Level* level, const T13Surface* surface, const T13View* view, unsigned what)
{
    unsigned half;
    for (half = T13HalfBack; half <= T13HalfFront; ++half) {
        T13Plane plane;
        T13Long index;
        if (!(what & (half == T13HalfBack ? T13DrawBack : T13DrawFront)))
            continue;
        for (index = 0; t13ReadRecord(level, T13ChunkPlanes, index, &plane, sizeof plane); ++index) {
            if (plane.half == half) {
                drawPlane(level, surface, view, &plane, what);
                what &= ~(unsigned)T13DrawClear; /* The first plane has cleared what it does not cover. */
            }
        }
    }
    if (what & T13DrawClear)
        t13Fill(surface, 0, 0, surface->width, surface->height, 0);
}

void t13DrawSprite(const T13Level* level, const T13Surface* surface, const T13View* view, unsigned sprite, T13Int x,
                   T13Int y)
{
    const T13Placement across = firstPlacement(relative(x, view->x), 0, surface->width);
    const T13Placement down = firstPlacement(relative(y, view->y), 0, surface->height);
    T13Sprite record;
    T13Grid grid;
    if (across.start >= across.to || down.start >= down.to || !t13Sprite(level, sprite, &record))
        return;
    grid.at = record.at;
    grid.columns = (T13Word)(((T13Long)record.width + level->head.tileWidth - 1) / level->head.tileWidth);
    grid.rows = (T13Word)(((T13Long)record.height + level->head.tileHeight - 1) / level->head.tileHeight);
    if (t13GridFits(level, &grid))
        t13DrawGrid(level, surface, &grid, &across, &down, view->time, 0);
}

void t13Fill(const T13Surface* surface, int x, int y, int width, int height, unsigned colour)
{
    const int left = x > 0 ? x : 0;
    const int top = y > 0 ? y : 0;
    const int right = x + width < surface->width ? x + width : surface->width;
    const int bottom = y + height < surface->height ? y + height : surface->height;
    T13Patch patch;
    if (left >= right || top >= bottom)
        return;
    patch.to = T13_AT(surface->pixels, ((T13Long)top * (T13Long)surface->pitch) + (T13Long)left);
    patch.pitch = (unsigned)surface->pitch;
    patch.width = (unsigned)(right - left);
    patch.height = (unsigned)(bottom - top);
    t13PatchFill(&patch, colour);
}
