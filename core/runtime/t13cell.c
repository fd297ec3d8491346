/* Planes, their cells, and blocks. */
#include "t13chunk.h"

int t13Plane(const T13Level* level, unsigned index, T13Plane* plane)
{
    return t13ReadRecord(level, T13ChunkPlanes, index, plane, sizeof *plane);
}

T13Int t13PlaneStart(const T13Axis* axis, T13Int centre)
{
    /* The centre is split so that no product passes 31 bits. The sums are unsigned, since a damaged file may make them
     * wrap, and a plane in the wrong place does no harm. */
    const T13Int numerator = axis->numerator;
    const T13Int wholes = t13FloorDiv(centre, axis->denominator);
    const T13Int part = (T13Int)((T13Long)centre - ((T13Long)wholes * axis->denominator));
    const T13Long moved = ((T13Long)numerator * (T13Long)wholes) +
                          (T13Long)t13FloorDiv((numerator * part) + axis->bias, axis->denominator);
    return (T13Int)((T13Long)axis->rest + (T13Long)axis->shift + moved);
}

/* Counts cells row by row, and returns 0 for one outside. */
static int findCell(T13Long columns, T13Long rows, T13Int column, T13Int row, T13Long* index)
{
    *index = ((T13Long)row * columns) + (T13Long)column;
    return (T13Long)column < columns && (T13Long)row < rows;
}

static int findTile(const T13Level* level, const T13Grid* grid, T13Int column, T13Int row, T13Far* address)
{
    T13Long index;
    if (!findCell(grid->columns, grid->rows, column, row, &index) || !t13GridFits(level, grid))
        return 0;
    *address = T13_AT(level->chunks[T13ChunkGrids].memory, grid->at + (index * 2));
    return 1;
}

static int findBlock(const T13Level* level, T13Int column, T13Int row, T13Far* address)
{
    T13Long index;
    if (!findCell(level->head.columns, level->head.rows, column, row, &index) || !t13HasBlocks(level))
        return 0;
    *address = T13_AT(level->chunks[T13ChunkBlocks].memory, index);
    return 1;
}

unsigned t13Cell(const T13Level* level, const T13Plane* plane, T13Int column, T13Int row)
{
    T13Word tile = 0;
    T13Far address;
    if (findTile(level, &plane->grid, column, row, &address))
        t13FarRead(&tile, address, sizeof tile);
    return tile;
}

void t13SetCell(T13Level* level, const T13Plane* plane, T13Int column, T13Int row, unsigned tile)
{
    const T13Word word = (T13Word)tile;
    T13Far address;
    if (findTile(level, &plane->grid, column, row, &address))
        t13FarWrite(address, &word, sizeof word);
}

int t13HasBlocks(const T13Level* level)
{
    return level->chunks[T13ChunkBlocks].size > 0;
}

unsigned t13Block(const T13Level* level, T13Int column, T13Int row)
{
    T13Byte block = T13BlockNone;
    T13Far address;
    if (findBlock(level, column, row, &address))
        t13FarRead(&block, address, sizeof block);
    return block;
}

void t13SetBlock(T13Level* level, T13Int column, T13Int row, unsigned block)
{
    const T13Byte byte = (T13Byte)block;
    T13Far address;
    if (findBlock(level, column, row, &address))
        t13FarWrite(address, &byte, sizeof byte);
}

static unsigned blockOfLevel(const void* level, T13Int column, T13Int row)
{
    return t13Block((const T13Level*)level, column, row);
}

T13Terrain t13Terrain(const T13Level* level, int topDown)
{
    T13Terrain terrain;
    terrain.blockAt = blockOfLevel;
    terrain.context = level;
    terrain.columns = level->head.columns;
    terrain.rows = level->head.rows;
    terrain.tileWidth = (int)level->head.tileWidth;
    terrain.tileHeight = (int)level->head.tileHeight;
    terrain.topDown = topDown;
    return terrain;
}
