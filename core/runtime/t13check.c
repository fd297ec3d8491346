/* Checks once, while loading, what drawing would otherwise have to check on every frame. */
#include "t13chunk.h"

static int isTileSide(unsigned side)
{
    return side >= 1 && side <= T13_MAX_TILE_SIDE;
}

static int isAxis(const T13Axis* axis)
{
    return axis->denominator >= 1 && axis->denominator <= T13_MAX_DENOMINATOR && axis->wrap >= 0 &&
           axis->wrap <= T13_MAX_WRAP;
}

static int isPlane(const T13Level* level, const T13Plane* plane)
{
    return plane->half <= T13HalfFront && t13GridFits(level, &plane->grid) && isAxis(&plane->x) && isAxis(&plane->y);
}

static int areSpans(T13Far spans, T13Long size, unsigned width, unsigned height)
{
    T13Long at = 0;
    while (at + T13_SPAN_HEADER <= size) {
        T13Byte header[T13_SPAN_HEADER];
        t13FarRead(header, T13_AT(spans, at), sizeof header);
        if (header[T13SpanY] >= height || (unsigned)header[T13SpanX] + header[T13SpanLength] > width)
            return 0;
        at += T13_SPAN_HEADER + header[T13SpanLength];
    }
    return at == size;
}

static int isTile(const T13Level* level, const T13Tile* tile)
{
    const T13Chunk* pictures = &level->chunks[T13ChunkPictures];
    const unsigned width = level->head.tileWidth;
    const unsigned height = level->head.tileHeight;
    if (tile->form == T13FormNothing || tile->form == T13FormAnimation)
        return 1;
    if (tile->size == 0 || tile->size > T13_REACH || !t13Holds(pictures, tile->at, tile->size))
        return 0;
    if (tile->form == T13FormSpans)
        return areSpans(T13_AT(pictures->memory, tile->at), tile->size, width, height);
    return tile->form <= T13FormKeyed && tile->size == width * height;
}

int t13IsSound(const T13Level* level)
{
    const T13Head* head = &level->head;
    T13Plane plane;
    T13Tile tile;
    T13Long index;
    if (!isTileSide(head->tileWidth) || !isTileSide(head->tileHeight))
        return 0;
    if (t13HasBlocks(level) && level->chunks[T13ChunkBlocks].size < (T13Long)head->columns * head->rows)
        return 0;
    for (index = 0; t13ReadRecord(level, T13ChunkPlanes, index, &plane, sizeof plane); ++index)
        if (!isPlane(level, &plane))
            return 0;
    if (!t13ReadRecord(level, T13ChunkTiles, 0, &tile, sizeof tile) || tile.form != T13FormNothing)
        return 0;
    for (index = 1; t13ReadRecord(level, T13ChunkTiles, index, &tile, sizeof tile); ++index)
        if (!isTile(level, &tile))
            return 0;
    return level->chunks[T13ChunkPalette].size >= T13_PALETTE_BYTES;
}
