/* A box that walks and jumps. */
#include "t13.h"

/* Speeds are in 10,000ths of a tile a frame. */
enum {
    Whole = 10000,
    WalkingSpeed = 1000,
    Gravity = 160,
    JumpSpeed = 3298, /* The root of 2 * Gravity * 3.4 tiles. */
    FastestFall = 5000
};

static T13Int magnitude(T13Int value)
{
    return value < 0 ? -value : value;
}

static T13Int atLeast(T13Int least, T13Int value)
{
    return value < least ? least : value;
}

static void moveToNearestFreeCell(T13Box* box, const T13Terrain* terrain, const T13Box* area)
{
    const T13Box wanted = *box;
    const T13Int width = terrain->tileWidth;
    const T13Int height = terrain->tileHeight;
    T13Box candidate = wanted;
    T13Int nearest = -1;
    T13Int row;
    T13Int column;
    for (row = atLeast(0, area->y) / height; row < terrain->rows && row * height < area->y + area->height; ++row) {
        for (column = atLeast(0, area->x) / width; column < terrain->columns && column * width < area->x + area->width;
             ++column) {
            T13Int distance;
            candidate.x = column * width;
            candidate.y = ((row + 1) * height) - wanted.height;
            distance = magnitude(candidate.x - wanted.x) + magnitude(candidate.y - wanted.y);
            if ((nearest < 0 || distance < nearest) && t13IsFree(terrain, &candidate)) {
                nearest = distance;
                *box = candidate;
            }
        }
    }
}

void t13StartWalker(T13Walker* walker, const T13Terrain* terrain, const T13Box* start, const T13Box* area)
{
    T13Box* box = &walker->box;
    box->width = atLeast(1, (T13Int)terrain->tileWidth * 3 / 4);
    box->height = atLeast(1, (T13Int)terrain->tileHeight * (terrain->topDown ? 6 : 11) / 8);
    box->x = start->x + (start->width / 2) - (box->width / 2);
    box->y = start->y + start->height - box->height;
    walker->remainderX = walker->remainderY = walker->fallSpeed = 0;
    if (!t13IsFree(terrain, box))
        moveToNearestFreeCell(box, terrain, area);
}

/* The whole pixels that a frame at `speed` completes. */
static int advance(T13Int* remainder, T13Int speed, int tileSide)
{
    const T13Int distance = *remainder + (speed * tileSide);
    const T13Int pixels = distance < 0 ? -(-distance / Whole) : distance / Whole;
    *remainder = distance - (pixels * Whole);
    return (int)pixels;
}

static int isStanding(const T13Terrain* terrain, T13Box box)
{
    return t13Move(terrain, &box, 0, 1) != 0;
}

void t13StepWalker(T13Walker* walker, const T13Terrain* terrain, int directionX, int directionY)
{
    T13Box* box = &walker->box;
    t13Move(terrain, box, advance(&walker->remainderX, (T13Int)directionX * WalkingSpeed, terrain->tileWidth), 0);
    if (terrain->topDown) {
        t13Move(terrain, box, 0, advance(&walker->remainderY, (T13Int)directionY * WalkingSpeed, terrain->tileHeight));
        return;
    }
    if (directionY < 0 && isStanding(terrain, *box))
        walker->fallSpeed = -JumpSpeed;
    else
        walker->fallSpeed = walker->fallSpeed + Gravity < FastestFall ? walker->fallSpeed + Gravity : FastestFall;
    if (t13Move(terrain, box, 0, advance(&walker->remainderY, walker->fallSpeed, terrain->tileHeight)))
        walker->fallSpeed = 0;
}
