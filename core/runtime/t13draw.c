/* Places planes and sprites on a surface. */
#include "t13grid.h"

enum { StackSize = 8 }; /* The planes that are looked at together, for what they hide of each other. */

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

/* A plane, and where it starts on the surface. */
typedef struct PlacedPlane {
    T13Plane plane;
    T13Int left;
    T13Int top;
} PlacedPlane;

/* What one call of t13Draw works on. */
typedef struct Drawing {
    const T13Level* level;
    const T13Surface* surface;
    const T13View* view;
    int atRest;
    int clears; /* Until the first plane has cleared what it does not cover. */
} Drawing;

static void place(const Drawing* drawing, PlacedPlane* placed)
{
    const T13Plane* plane = &placed->plane;
    const T13View* view = drawing->view;
    placed->left = relative(drawing->atRest ? plane->x.rest : t13PlaneStart(&plane->x, view->centreX), view->x);
    placed->top = relative(drawing->atRest ? plane->y.rest : t13PlaneStart(&plane->y, view->centreY), view->y);
}

/* Draws the rows of pixels above `floor`. */
static void drawPlane(Drawing* drawing, const PlacedPlane* placed, int floor)
{
    const T13Plane* plane = &placed->plane;
    const T13Surface* surface = drawing->surface;
    T13Placement y = firstPlacement(placed->top, plane->y.wrap, floor);
    do {
        T13Placement x = firstPlacement(placed->left, plane->x.wrap, surface->width);
        do
            t13DrawGrid(drawing->level, surface, &plane->grid, &x, &y, drawing->view->time, drawing->clears);
        while (nextPlacement(&x, plane->x.wrap, surface->width));
    } while (nextPlacement(&y, plane->y.wrap, floor));
    drawing->clears = 0;
}

/* Moves `floor` up past the rows of pixels that the plane covers from side to side. */
static int raiseFloor(const Drawing* drawing, const PlacedPlane* placed, int floor)
{
    const T13Plane* plane = &placed->plane;
    const int width = drawing->surface->width;
    T13Placement x = firstPlacement(placed->left, plane->x.wrap, width);
    T13Placement y = firstPlacement(placed->top, plane->y.wrap, floor);
    while (nextPlacement(&y, plane->y.wrap, floor)) {
    }
    do
        y.from = t13FindSolidFloor(drawing->level, &plane->grid, &x, &y);
    while (y.from < floor && nextPlacement(&x, plane->x.wrap, width));
    return y.from;
}

/* In a landscape each plane is solid from some height down, so the planes behind it are drawn only down to there. */
static void drawStack(Drawing* drawing, const PlacedPlane* planes, int count)
{
    int floors[StackSize];
    int floor = drawing->surface->height;
    int i;
    for (i = count - 1; i >= 0; --i) {
        floors[i] = floor;
        if (i > 0)
            floor = raiseFloor(drawing, &planes[i], floor);
    }
    for (i = 0; i < count; ++i)
        drawPlane(drawing, &planes[i], floors[i]);
}

static void drawHalf(Drawing* drawing, unsigned half)
{
    const T13Long total = drawing->level->chunks[T13ChunkPlanes].size / sizeof(T13Plane);
    PlacedPlane stack[StackSize];
    int count = 0;
    T13Long index;
    for (index = 0; index < total; ++index) {
        t13ReadRecord(drawing->level, T13ChunkPlanes, index, &stack[count].plane, sizeof(T13Plane));
        if (stack[count].plane.half == half)
            place(drawing, &stack[count++]);
        if (count == StackSize || index + 1 == total) {
            drawStack(drawing, stack, count);
            count = 0;
        }
    }
}

void t13Draw(const T13Level* level, const T13Surface* surface, const T13View* view, unsigned what)
{
    Drawing drawing;
    drawing.level = level;
    drawing.surface = surface;
    drawing.view = view;
    drawing.atRest = (what & T13DrawAtRest) != 0;
    drawing.clears = (what & T13DrawClear) != 0;
    if (what & T13DrawBack)
        drawHalf(&drawing, T13HalfBack);
    if (what & T13DrawFront)
        drawHalf(&drawing, T13HalfFront);
    if (drawing.clears)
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
