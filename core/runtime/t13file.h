/* The records of a .T13 file, byte for byte. Every field is aligned to its size, so no compiler pads them. */
#ifndef T13FILE_H
#define T13FILE_H
/* NOLINTBEGIN(modernize-*): this is C89 too */

#include "t13plat.h"

#define T13_MAGIC 0x1A333154UL /* "T13", and the end of text for DOS's TYPE. */
#define T13_VERSION 1
#define T13_PALETTE_BYTES 768
#define T13_MAX_TILE_SIDE 255
#define T13_MAX_NESTING 32
#define T13_MAX_WRAP 0x1000000L
#define T13_MAX_DENOMINATOR 32767
#define T13_NO_SPRITE 0xFFFFU

/* Four letters for each T13ChunkId. */
#define T13_CHUNK_NAMES "HEADPALTCYCLPLANGRIDTILEPICSANIMBLOKDATAOBJSPNTSSPRTPROPTEXT"

typedef enum T13ChunkId {
    T13ChunkHead,
    T13ChunkPalette,
    T13ChunkCycles,
    T13ChunkPlanes,
    T13ChunkGrids,
    T13ChunkTiles,
    T13ChunkPictures,
    T13ChunkFrames,
    T13ChunkBlocks,
    T13ChunkTileData,
    T13ChunkObjects,
    T13ChunkPoints,
    T13ChunkSprites,
    T13ChunkProperties,
    T13ChunkText,
    T13ChunkCount
} T13ChunkId;

typedef struct T13FileHeader {
    T13Long magic;
    T13Long version;
} T13FileHeader;

typedef struct T13ChunkHeader {
    char name[4];
    T13Long size;
    T13Long sum;
} T13ChunkHeader;

/* A string of the level's: see t13CopyText and t13TextIs. */
typedef T13Long T13Text;

/* What a level, a tile or an object tells the game. */
typedef struct T13Data {
    T13Text className;
    T13Word firstProperty;
    T13Word propertyCount;
} T13Data;

enum { T13TypeString, T13TypeInt, T13TypeFloat, T13TypeBool, T13TypeColor, T13TypeFile, T13TypeObject };

typedef struct T13Property {
    T13Text name;
    T13Text text;  /* The value as Tiled writes it, whatever the type. */
    T13Int number; /* An int, a float times 65,536, 0 or 1, 0xAARRGGBB, or an object's ID. */
    T13Word type;
    T13Word unused;
} T13Property;

typedef struct T13Head {
    T13Word columns;
    T13Word rows;
    T13Word tileWidth;
    T13Word tileHeight;
    T13Int originColumn; /* Where the level starts in the Tiled map. */
    T13Int originRow;
    T13Data data;
} T13Head;

typedef struct T13Cycle {
    T13Byte first;
    T13Byte last;
    T13Word unused;
    T13Long milliseconds;
} T13Cycle;

enum { T13FormNothing, T13FormSolid, T13FormKeyed, T13FormSpans, T13FormAnimation };

typedef struct T13Tile {
    T13Long at;   /* The offset of its picture, or the number of its first frame. */
    T13Word size; /* In bytes, or frames. */
    T13Word form;
} T13Tile;

typedef struct T13Frame {
    T13Long until;
    T13Word tile;
    T13Word unused;
} T13Frame;

typedef struct T13Grid {
    T13Long at;
    T13Word columns;
    T13Word rows;
} T13Grid;

/* A plane starts at rest + shift + floor((numerator * the screen's centre + bias) / denominator). */
typedef struct T13Axis {
    T13Int rest;
    T13Int wrap; /* The period in pixels, or 0. */
    T13Int shift;
    short numerator;
    T13Word denominator;
    T13Word bias;
    T13Word unused;
} T13Axis;

enum { T13HalfBack, T13HalfFront };

typedef struct T13Plane {
    T13Text name;
    T13Grid grid;
    T13Word half;
    T13Word separate;
    T13Axis x;
    T13Axis y;
} T13Plane;

enum { T13BlockNone, T13BlockWall, T13BlockPlatform };

enum {
    T13ShapeRectangle,
    T13ShapeEllipse,
    T13ShapePoint,
    T13ShapePolygon,
    T13ShapePolyline,
    T13ShapeText,
    T13ShapeCapsule
};

/* In 256ths of a pixel, or of a degree. */
typedef T13Int T13Fixed;

typedef struct T13Object {
    T13Long id;
    T13Text name;
    T13Text group;
    T13Text text;
    T13Data data;
    T13Fixed x;
    T13Fixed y;
    T13Fixed width;
    T13Fixed height;
    T13Fixed rotation;
    T13Long firstPoint;
    T13Word pointCount;
    T13Word shape;
    T13Word visible;
    T13Word sprite; /* Or T13_NO_SPRITE. */
} T13Object;

typedef struct T13Point {
    T13Fixed x;
    T13Fixed y;
} T13Point;

typedef struct T13Sprite {
    T13Long at; /* Of its grid. */
    T13Word width;
    T13Word height;
} T13Sprite;

/* NOLINTEND(modernize-*) */
#endif
