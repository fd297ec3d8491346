/* Draws one grid of tiles. A frame's time goes here, so cells are taken in runs, with one call for each run. */
#include "t13grid.h"

enum {
    Batch = 48, /* The cells that are fetched at once: a screen's width of 7-pixel tiles. */
    Slots = 128 /* The tiles that are remembered. */
};

/* What a tile shows at the time of drawing, checked against the chunk of pictures. */
typedef struct Picture {
    T13Far bytes;
    T13Word size;
    T13Word form;
} Picture;

/* Which tile each slot holds. A tile's slot is its number modulo Slots. */
typedef struct SlotTiles {
    T13Word numbers[Slots];
} SlotTiles;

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
    Extent columns;
    T13Far row;     /* The surface's leftmost pixel, at the top of the row of cells in hand. */
    T13Patch patch; /* Its `top` and `height` are that row's. */
    SlotTiles known;
    Picture pictures[Slots];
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

/* A damaged tile shows nothing. */
static void lookUp(const Painter* painter, unsigned number, Picture* picture)
{
    const T13Level* level = painter->level;
    const T13Chunk* tiles = &level->chunks[T13ChunkTiles];
    const T13Chunk* pictures = &level->chunks[T13ChunkPictures];
    T13Tile tile;
    picture->form = T13FormNothing;
    if (number >= tiles->size / sizeof tile)
        return;
    t13FarRead(&tile, T13_AT(tiles->memory, (T13Long)number * (T13Long)sizeof tile), sizeof tile);
    if (tile.form == T13FormAnimation)
        tile = t13FrameAt(level, tile, painter->time);
    if (tile.form != T13FormSpans && tile.size != (unsigned)level->head.tileWidth * level->head.tileHeight)
        return;
    if (tile.size <= T13_REACH && T13_HOLDS(pictures, tile.at, tile.size)) {
        picture->bytes = T13_AT(pictures->memory, tile.at);
        picture->size = tile.size;
        /* Where transparent pixels become index 0, they can be copied with the rest. */
        picture->form = tile.form == T13FormKeyed && painter->clears ? (T13Word)T13FormSolid : tile.form;
    }
}

static T13_INLINE const Picture* pictureOf(Painter* painter, T13Word number)
{
    const unsigned slot = (unsigned)number % Slots;
    if (painter->known.numbers[slot] != number) {
        painter->known.numbers[slot] = number;
        lookUp(painter, number, &painter->pictures[slot]);
    }
    return &painter->pictures[slot];
}

/* Points the patch at what shows of `width` pixels from `x` on, in the row in hand. */
static T13_INLINE const T13Patch* aim(Painter* painter, int x, int width)
{
    const int from = x > painter->columns.from ? x : painter->columns.from;
    const int to = x + width < painter->columns.to ? x + width : painter->columns.to;
    painter->patch.to = T13_AT(painter->row, (unsigned)from);
    painter->patch.left = (unsigned)(from - x);
    painter->patch.width = (unsigned)(to - from);
    return &painter->patch;
}

/* Each of the next two draws a run of cells from pixel `x` on, and returns its length, which may be 0. */

static int drawSolids(Painter* painter, const T13Word* cells, int count, int x)
{
    const int width = painter->tileWidth;
    T13Far pictures[Batch];
    int run;
    int first = 0;
    int end;
    for (run = 0; run < count && cells[run] != 0; ++run) {
        const Picture* picture = pictureOf(painter, cells[run]);
        if (picture->form != T13FormSolid)
            break;
        pictures[run] = picture->bytes;
    }
    /* A tile that an edge cuts is drawn apart from the whole ones. */
    end = run;
    if (end > 0 && x + (end * width) > painter->columns.to) {
        --end;
        t13PatchSolid(aim(painter, x + (end * width), width), &pictures[end], 1);
    }
    if (end > 0 && x < painter->columns.from) {
        t13PatchSolid(aim(painter, x, width), &pictures[first++], 1);
        x += width;
    }
    if (first < end)
        t13PatchSolid(aim(painter, x, width), &pictures[first], (unsigned)(end - first));
    return run;
}

static int drawSeeThroughs(Painter* painter, const T13Word* cells, int count, int x)
{
    const int width = painter->tileWidth;
    int run = 0;
    if (painter->clears) {
        while (run < count && (cells[run] == 0 || pictureOf(painter, cells[run])->form != T13FormSolid))
            ++run;
        if (run > 0)
            t13PatchFill(aim(painter, x, run * width), 0);
    }
    for (run = 0; run < count; ++run) {
        if (cells[run] != 0) {
            const Picture* picture = pictureOf(painter, cells[run]);
            if (picture->form == T13FormSolid)
                break;
            if (picture->form == T13FormSpans)
                t13PatchSpans(aim(painter, x + (run * width), width), picture->bytes, picture->size);
            else if (picture->form == T13FormKeyed)
                t13PatchKeyed(aim(painter, x + (run * width), width), picture->bytes);
        }
    }
    return run;
}

static void drawCells(Painter* painter, const T13Word* cells, int count, int x)
{
    int done = 0;
    while (done < count) {
        done += drawSolids(painter, cells + done, count - done, x + (done * painter->tileWidth));
        if (done < count)
            done += drawSeeThroughs(painter, cells + done, count - done, x + (done * painter->tileWidth));
    }
}

static void drawRow(Painter* painter, T13Far firstCell)
{
    int done;
    for (done = 0; done < painter->columns.count; done += Batch) {
        const int count = painter->columns.count - done < Batch ? painter->columns.count - done : Batch;
        T13Word cells[Batch];
        t13FarRead(cells, T13_AT(firstCell, (T13Long)done * 2), (unsigned)count * 2);
        drawCells(painter, cells, count, painter->columns.start + (done * painter->tileWidth));
    }
}

static int isBlank(const Painter* painter, T13Far firstCell)
{
    const unsigned count = (unsigned)painter->columns.count;
    return count <= T13_REACH / 2 && t13FarIsZero(firstCell, count * 2);
}

static void clearRows(const Painter* painter, int from, int to)
{
    if (painter->clears && from < to)
        t13Fill(painter->surface, painter->columns.from, from, painter->columns.to - painter->columns.from, to - from,
                0);
}

/* Most planes are mostly empty, so blank rows are passed over, and cleared together. */
static void drawRows(Painter* painter, const T13Grid* grid, const Extent* rows)
{
    const T13Surface* surface = painter->surface;
    const int tileHeight = (int)painter->level->head.tileHeight;
    T13Long offset = grid->at + ((((T13Long)rows->first * grid->columns) + painter->columns.first) * 2);
    int drawnTo = rows->from;
    int y;
    for (y = rows->start; y < rows->to; y += tileHeight, offset += (T13Long)grid->columns * 2) {
        const T13Far firstCell = T13_AT(painter->level->chunks[T13ChunkGrids].memory, offset);
        if (!isBlank(painter, firstCell)) {
            const int from = y > rows->from ? y : rows->from;
            clearRows(painter, drawnTo, from);
            drawnTo = y + tileHeight < rows->to ? y + tileHeight : rows->to;
            painter->row = T13_AT(surface->pixels, (T13Long)from * (T13Long)surface->pitch);
            painter->patch.top = (unsigned)(from - y);
            painter->patch.height = (unsigned)(drawnTo - from);
            drawRow(painter, firstCell);
        }
    }
    clearRows(painter, drawnTo, rows->to);
}

void t13DrawGrid(const T13Level* level, const T13Surface* surface, const T13Grid* grid, const T13Placement* x,
                 const T13Placement* y, T13Long time, int clears)
{
    static const SlotTiles noTiles = {{0}};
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
    painter.patch.pitch = (unsigned)surface->pitch;
    painter.patch.stride = head->tileWidth;
    painter.known = noTiles;
    drawRows(&painter, grid, &rows);
}
