/* The tile13 runtime: loads a .T13 level, draws it, and moves boxes in it.
 *
 * It has no state of its own and allocates only in t13Load. Whatever a file holds, no call reads or writes out of
 * bounds. A function that fills in a record returns 1; if there is no such record, it zeroes it and returns 0.
 */
#ifndef T13_H
#define T13_H
/* NOLINTBEGIN(modernize-*): this is C89 too */

#include "t13file.h"

#ifdef __cplusplus
extern "C" {
#endif

#define T13_SCREEN_WIDTH 320
#define T13_SCREEN_HEIGHT 200

/* In pixels. */
typedef struct T13Box {
    T13Int x;
    T13Int y;
    T13Int width;
    T13Int height;
} T13Box;

/* Division that rounds down below zero too. The divisor is positive. */
T13Int t13FloorDiv(T13Int value, T13Int divisor);

int t13Overlap(const T13Box* one, const T13Box* other);

/* Loading */

typedef struct T13Chunk {
    T13Far memory;
    T13Long size;
} T13Chunk;

typedef struct T13Level {
    T13Head head;
    T13Chunk chunks[T13ChunkCount];
} T13Level;

typedef enum T13Error { T13Ok, T13Missing, T13Foreign, T13Newer, T13Damaged, T13OutOfMemory } T13Error;

/* After an error, nothing is left to free. */
T13Error t13Load(T13Level* level, T13Source source);
void t13Free(T13Level* level);
const char* t13ErrorText(T13Error error);

/* Drawing */

/* Rows of palette indices. In DOS, pitch * height is at most T13_REACH. */
typedef struct T13Surface {
    T13Far pixels;
    int width;
    int height;
    int pitch;
} T13Surface;

typedef struct T13View {
    T13Int x; /* The level pixel at the surface's top left. */
    T13Int y;
    T13Int centreX; /* The level pixel at the screen's centre, which parallax goes by. */
    T13Int centreY;
    T13Long time; /* In milliseconds. */
} T13View;

/* The view of a 320x200 screen whose top left is at x,y. */
T13View t13Screen(T13Int x, T13Int y, T13Long time);

enum {
    T13DrawBack = 1,
    T13DrawFront = 2,
    T13DrawClear = 4, /* What is not drawn becomes index 0. This is faster than clearing first. */
    T13DrawAtRest = 8 /* Without parallax. */
};

/* `what` is a sum of the flags above. */
void t13Draw(const T13Level* level, const T13Surface* surface, const T13View* view, unsigned what);

/* With its top left at the level pixel x,y. */
void t13DrawSprite(const T13Level* level, const T13Surface* surface, const T13View* view, unsigned sprite, T13Int x,
                   T13Int y);

/* In the surface's own pixels. What lies outside it is left out. */
void t13Fill(const T13Surface* surface, int x, int y, int width, int height, unsigned colour);

/* Fills in T13_PALETTE_BYTES, as the DAC takes them. */
void t13Palette(const T13Level* level, T13Long time, T13Byte* palette);

int t13HasCycles(const T13Level* level);
int t13HasAnimations(const T13Level* level);

/* Planes and cells. Outside a grid, cells are 0 and cannot be set. */

int t13Plane(const T13Level* level, unsigned index, T13Plane* plane);

/* The level pixel at which a plane starts on one axis, for a view with this centre. */
T13Int t13PlaneStart(const T13Axis* axis, T13Int centre);

unsigned t13Cell(const T13Level* level, const T13Plane* plane, T13Int column, T13Int row);
void t13SetCell(T13Level* level, const T13Plane* plane, T13Int column, T13Int row, unsigned tile);

int t13HasBlocks(const T13Level* level);
unsigned t13Block(const T13Level* level, T13Int column, T13Int row);
void t13SetBlock(T13Level* level, T13Int column, T13Int row, unsigned block);

/* Classes, properties and objects */

int t13TileData(const T13Level* level, unsigned tile, T13Data* data);
int t13Property(const T13Level* level, const T13Data* data, unsigned index, T13Property* property);
int t13FindProperty(const T13Level* level, const T13Data* data, const char* name, T13Property* property);

/* Copies as much as fits in `size` bytes with a closing 0, and returns the whole length. */
unsigned t13CopyText(const T13Level* level, T13Text text, char* buffer, unsigned size);
int t13TextIs(const T13Level* level, T13Text text, const char* string);

int t13Object(const T13Level* level, unsigned index, T13Object* object);
int t13Point(const T13Level* level, const T13Object* object, unsigned index, T13Point* point);
int t13Sprite(const T13Level* level, unsigned index, T13Sprite* sprite);

/* To the nearest pixels, and at least 1x1. */
T13Box t13ObjectBox(const T13Object* object);

/* Moving */

/* Blocks from anywhere: a loaded level, or a game's own grid. The edges are walls. */
typedef struct T13Terrain {
    unsigned (*blockAt)(const void* context, T13Int column, T13Int row); /* Is asked only about cells inside. */
    const void* context;
    T13Int columns;
    T13Int rows;
    int tileWidth;
    int tileHeight;
    int topDown; /* Seen from above: nothing falls, and a platform stops from every side. */
} T13Terrain;

T13Terrain t13Terrain(const T13Level* level, int topDown);

int t13IsFree(const T13Terrain* terrain, const T13Box* box);

enum { T13StoppedX = 1, T13StoppedY = 2 };

/* Moves across and then down, as far as blocks allow, and returns a sum of the flags above. A platform stops only what
 * comes down on it; every other block but 0 is a wall. A box that is inside a wall moves freely until it is out. */
unsigned t13Move(const T13Terrain* terrain, T13Box* box, int dx, int dy);

/* A player-sized box that walks and jumps. Its speeds go by the tile size, at VGA's 70 frames a second. */
typedef struct T13Walker {
    T13Box box;
    T13Int remainderX; /* Parts of a pixel that it has yet to move. */
    T13Int remainderY;
    T13Int fallSpeed;
} T13Walker;

/* Stands it on the middle of the bottom edge of `start`; if that is not free, in the nearest free cell of `area`. */
void t13StartWalker(T13Walker* walker, const T13Terrain* terrain, const T13Box* start, const T13Box* area);

/* One frame. Each direction is -1, 0 or 1; unless the terrain is top-down, up jumps. */
void t13StepWalker(T13Walker* walker, const T13Terrain* terrain, int directionX, int directionY);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
