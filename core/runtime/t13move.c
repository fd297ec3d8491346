/* Moves a box against walls and one-way platforms. */
#include "t13.h"

static T13Box boundsOf(const T13Terrain* terrain)
{
    T13Box bounds;
    bounds.x = bounds.y = 0;
    bounds.width = terrain->columns * terrain->tileWidth;
    bounds.height = terrain->rows * terrain->tileHeight;
    return bounds;
}

static int isBlocked(const T13Terrain* terrain, const T13Box* box, int platformsStop)
{
    const T13Box bounds = boundsOf(terrain);
    const T13Int right = box->x + box->width - 1;
    const T13Int bottom = box->y + box->height - 1;
    T13Int row;
    T13Int column;
    if (box->x < 0 || box->y < 0 || right >= bounds.width || bottom >= bounds.height)
        return 1;
    for (row = box->y / terrain->tileHeight; row * terrain->tileHeight <= bottom; ++row) {
        for (column = box->x / terrain->tileWidth; column * terrain->tileWidth <= right; ++column) {
            const unsigned block = terrain->blockAt(terrain->context, column, row);
            if (block != T13BlockNone && (block != T13BlockPlatform || platformsStop))
                return 1;
        }
    }
    return 0;
}

int t13IsFree(const T13Terrain* terrain, const T13Box* box)
{
    return !isBlocked(terrain, box, terrain->topDown);
}

/* Whether a free box can go one pixel along one axis. Only a step into another row or column can be stopped. */
static int canStep(const T13Terrain* terrain, const T13Box* box, int stepX, int stepY)
{
    T13Box entered = *box;
    T13Int edge;
    if (stepX != 0) {
        edge = stepX > 0 ? box->x + box->width : box->x;
        entered.x = stepX > 0 ? edge : edge - 1;
        entered.width = 1;
    } else {
        edge = stepY > 0 ? box->y + box->height : box->y;
        entered.y = stepY > 0 ? edge : edge - 1;
        entered.height = 1;
    }
    return edge % (stepX != 0 ? terrain->tileWidth : terrain->tileHeight) != 0 ||
           !isBlocked(terrain, &entered, terrain->topDown || stepY > 0);
}

/* Returns 0 if it was stopped short. */
static int slide(const T13Terrain* terrain, T13Box* box, int stepX, int stepY, int distance)
{
    const T13Box bounds = boundsOf(terrain);
    int stuck = 1;
    for (; distance > 0; --distance) {
        T13Box moved = *box;
        moved.x += stepX;
        moved.y += stepY;
        stuck = stuck && !t13IsFree(terrain, box);
        if (stuck ? !t13Overlap(&moved, &bounds) : !canStep(terrain, box, stepX, stepY))
            return 0;
        *box = moved;
    }
    return 1;
}

unsigned t13Move(const T13Terrain* terrain, T13Box* box, int dx, int dy)
{
    const int stepX = dx < 0 ? -1 : 1;
    const int stepY = dy < 0 ? -1 : 1;
    unsigned stopped = 0;
    if (!slide(terrain, box, stepX, 0, dx * stepX))
        stopped |= T13StoppedX;
    if (!slide(terrain, box, 0, stepY, dy * stepY))
        stopped |= T13StoppedY;
    return stopped;
}
