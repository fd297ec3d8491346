/* Draws one grid of tiles. A frame's time goes here, so cells are taken in runs, with one call for each run. */
#include "t13grid.h"

enum {
    Batch = 48,     /* The cells that are fetched at once: a screen's width of 7-pixel tiles. */
    KnownFrames = 8 /* The animations whose present frame is remembered. */
};

/* The cells of a grid that show, on one axis. */
typedef struct Extent {
    unsigned first;
    int count;
    int start; /* The surface's pixel at which the first cell starts. */
    int from;  /* The pixels that the cells cover, once clipped. */
    int to;
} Extent;

typedef struct Painter {
    const T13Level* level;
    const T13Surface* surface;
    T13Long time;
    int clears;
    int tileWidth;
    unsigned tileBytes;
    T13Long tileCount;
    Extent columns;
    T13Far row;     /* The surface's leftmost pixel, at the top of the row of cells in hand. */
    T13Patch patch; /* Its `top` and `height` are that row's. */
    T13Word knownNumbers[KnownFrames];
    T13Tile knownFrames[KnownFrames];
} Painter;

static int findExtent(const T13Placement* placement, unsigned cells, int side, Extent* extent)
{
    const T13Int length = (T13Int)cells * side;
    T13Int end;
    if (length == 0 || placement->start >= placement->to || placement->start <= placement->from - length)
        return 0;
    end = placement->start + length;
    extent->from = placement->start > placement->from ? (int)placement->start : placement->from;
    extent->to = end < placement->to ? (int)end : placement->to;
    extent->first = (unsigned)((extent->from - placement->start) / side);
    extent->start = (int)(placement->start + ((T13Int)extent->first * side));
    extent->count = (extent->to - extent->start + side - 1) / side;
    return extent->from < extent->to;
}

/* Clears what lies in the placement but outside the cells. */
static void clearAround(const T13Surface* surface, const T13Placement* x, const T13Placement* y, const Extent* columns,
                        const Extent* rows)
{
    const int width = x->to - x->from;
    const int height = rows->to - rows->from;
    t13Fill(surface, x->from, y->from, width, rows->from - y->from, 0);
    t13Fill(surface, x->from, rows->from, columns->from - x->from, height, 0);
    t13Fill(surface, columns->to, rows->from, x->to - columns->to, height, 0);
    t13Fill(surface, x->from, rows->to, width, y->to - rows->to, 0);
}

static const T13Tile* presentFrame(Painter* painter, T13Word number, T13Tile animation)
{
    const unsigned slot = (unsigned)number % KnownFrames;
    if (painter->knownNumbers[slot] != number) {
        painter->knownNumbers[slot] = number;
        painter->knownFrames[slot] = t13FrameAt(painter->level, animation, painter->time);
    }
    return &painter->knownFrames[slot];
}

/* Finds what the cells show, up to the first that is empty or not solid. It returns how many were solid, with their
 * pictures, and leaves in `last` the last tile that it looked at. A damaged tile counts as nothing. */
static int findSolids(Painter* painter, const T13Word* cells, int count, T13Far* pictures, T13Tile* last)
{
    const T13Far tiles = painter->level->chunks[T13ChunkTiles].memory;
    const T13Chunk* chunk = &painter->level->chunks[T13ChunkPictures];
    const T13Far memory = chunk->memory;
    const T13Long tileCount = painter->tileCount;
    const T13Long pastLastPicture = chunk->size < painter->tileBytes ? 0 : chunk->size - painter->tileBytes + 1;
    int found;
    last->form = T13FormNothing;
    for (found = 0; found < count; ++found) {
        const T13Word number = cells[found];
        if (number == 0 || number >= tileCount)
            break;
        t13FarRead(last, T13_AT(tiles, (T13Long)number * sizeof *last), sizeof *last);
        if (last->form != T13FormSolid) {
            if (last->form == T13FormAnimation)
                *last = *presentFrame(painter, number, *last);
            if (last->form != T13FormSolid)
                break;
        }
        if (last->at >= pastLastPicture)
            break;
        pictures[found] = T13_AT(memory, last->at);
    }
    return found;
}

/* Points the patch at what shows of `width` pixels from `x` on, in the row in hand. */
static const T13Patch* aim(Painter* painter, int x, int width)
{
    const int from = x > painter->columns.from ? x : painter->columns.from;
    const int to = x + width < painter->columns.to ? x + width : painter->columns.to;
    painter->patch.to = T13_AT(painter->row, (unsigned)from);
    painter->patch.left = (unsigned)(from - x);
    painter->patch.width = (unsigned)(to - from);
    return &painter->patch;
}

/* A tile that an edge cuts is drawn apart from the whole ones. */
static void drawSolids(Painter* painter, const T13Far* pictures, int count, int x)
{
    const int width = painter->tileWidth;
    const int lastX = x + ((count - 1) * width);
    if (lastX + width > painter->columns.to)
        t13PatchSolid(aim(painter, lastX, width), &pictures[--count], 1);
    if (count > 0 && x < painter->columns.from) {
        t13PatchSolid(aim(painter, x, width), pictures++, 1);
        x += width;
        --count;
    }
    if (count > 0)
        t13PatchSolid(aim(painter, x, width), pictures, (unsigned)count);
}

static void drawSeeThrough(Painter* painter, const T13Tile* tile, int x)
{
    const T13Chunk* chunk = &painter->level->chunks[T13ChunkPictures];
    const T13Patch* patch = aim(painter, x, painter->tileWidth);
    if (painter->clears)
        t13PatchFill(patch, 0);
    if (tile->form == T13FormSpans && tile->size <= T13_REACH && T13_HOLDS(chunk, tile->at, tile->size))
        t13PatchSpans(patch, T13_AT(chunk->memory, tile->at), tile->size);
    else if (tile->form == T13FormKeyed && T13_HOLDS(chunk, tile->at, painter->tileBytes))
        t13PatchKeyed(patch, T13_AT(chunk->memory, tile->at));
}

/* `cells[count]` is not 0, which ends the search for the end of a gap. */
static void drawCells(Painter* painter, const T13Word* cells, int count, int x)
{
    while (count > 0) {
        int run = 0;
        while (cells[run] == 0)
            ++run;
        if (run == 0) {
            T13Far pictures[Batch];
            T13Tile tile;
            run = findSolids(painter, cells, count, pictures, &tile);
            if (run > 0) {
                drawSolids(painter, pictures, run, x);
            } else {
                drawSeeThrough(painter, &tile, x);
                run = 1;
            }
        } else if (painter->clears) {
            t13PatchFill(aim(painter, x, run * painter->tileWidth), 0);
        }
        cells += run;
        count -= run;
        x += run * painter->tileWidth;
    }
}

static void drawRow(Painter* painter, T13Far firstCell)
{
    int done;
    for (done = 0; done < painter->columns.count; done += Batch) {
        const int count = painter->columns.count - done < Batch ? painter->columns.count - done : Batch;
        T13Word cells[Batch + 1];
        t13FarRead(cells, T13_AT(firstCell, (T13Long)done * 2), (unsigned)count * 2);
        cells[count] = 1;
        drawCells(painter, cells, count, painter->columns.start + (done * painter->tileWidth));
    }
}

static void drawRows(Painter* painter, const T13Grid* grid, const Extent* rows)
{
    const T13Surface* surface = painter->surface;
    const int tileHeight = (int)painter->level->head.tileHeight;
    T13Long offset = grid->at + ((((T13Long)rows->first * grid->columns) + painter->columns.first) * 2);
    int y;
    for (y = rows->start; y < rows->to; y += tileHeight, offset += (T13Long)grid->columns * 2) {
        const int from = y > rows->from ? y : rows->from;
        const int to = y + tileHeight < rows->to ? y + tileHeight : rows->to;
        painter->row = T13_AT(surface->pixels, (T13Long)from * (T13Long)surface->pitch);
        painter->patch.top = (unsigned)(from - y);
        painter->patch.height = (unsigned)(to - from);
        drawRow(painter, T13_AT(painter->level->chunks[T13ChunkGrids].memory, offset));
    }
}

void t13DrawGrid(const T13Level* level, const T13Surface* surface, const T13Grid* grid, const T13Placement* x,
                 const T13Placement* y, T13Long time, int clears)
{
    const T13Head* head = &level->head;
    Painter painter;
    Extent rows;
    if (!findExtent(x, grid->columns, (int)head->tileWidth, &painter.columns) ||
        !findExtent(y, grid->rows, (int)head->tileHeight, &rows)) {
        if (clears)
            t13Fill(surface, x->from, y->from, x->to - x->from, y->to - y->from, 0);
        return;
    }
    if (clears)
        clearAround(surface, x, y, &painter.columns, &rows);
    painter.level = level;
    painter.surface = surface;
    painter.time = time;
    painter.clears = clears;
    painter.tileWidth = (int)head->tileWidth;
    painter.tileBytes = (unsigned)head->tileWidth * head->tileHeight;
    painter.tileCount = level->chunks[T13ChunkTiles].size / sizeof(T13Tile);
    painter.patch.pitch = (unsigned)surface->pitch;
    painter.patch.stride = head->tileWidth;
    t13Zero(painter.knownNumbers, sizeof painter.knownNumbers);
    drawRows(&painter, grid, &rows);
}
