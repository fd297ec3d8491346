/* Draws one grid of tiles, which is what a plane and a sprite both are. For the runtime's own files. */
#ifndef T13GRID_H
#define T13GRID_H

#include "t13chunk.h"

/* Where a grid goes on one axis, in the surface's pixels. */
typedef struct T13Placement { /* NOLINT(modernize-use-using): this is C89 too */
    T13Int start;             /* Of the grid, which may be anywhere. */
    int from; /* Only these pixels are drawn, up to but not including `to`. They are within the surface. */
    int to;
} T13Placement;

/* The grid lies within its chunk. With `clears`, whatever it leaves bare of the placement becomes index 0. */
void t13DrawGrid(const T13Level* level, const T13Surface* surface, const T13Grid* grid, const T13Placement* x,
                 const T13Placement* y, T13Long time, int clears);

/* The row of pixels from which the grid covers the placement with solid tiles, down to its end. It is
 * `y->to` if there is none, or if the rows are too long to be worth looking at. */
int t13FindSolidFloor(const T13Level* level, const T13Grid* grid, const T13Placement* x, const T13Placement* y);

#endif
