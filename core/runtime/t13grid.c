/* Draws one grid of tiles, or finds what it hides. A frame's time goes here, so cells are taken in runs, with one call
 * for each run. */
#include "t13grid.h"

enum {
    Batch = 48, /* The cells that are fetched at once: a screen's width of 7-pixel tiles. */
    Slots = 16  /* The animations whose frame is remembered, each in the slot of its number modulo this. */
};

/* The cells of a grid that show, on one axis. */
typedef struct Extent {
    unsigned first;
    int count;
    int start; /* The surface's pixel at which the first cell starts. */
    int from;  /* The pixels that the cells cover, once clipped. */
    int to;
} Extent;

/* A tile's record with its fields widened, which lets a compiler keep it in registers. */
typedef struct Picture {
    T13Long at;
    unsigned size;
    unsigned form;
} Picture;

typedef struct TileTable {
    T13Far records;
    T13Long count;
} TileTable;

typedef struct Painter {
    const T13Level* level;
    const T13Surface* surface;
    TileTable tiles;
    T13Far pictures;
    T13Long time;
    int clears;
    unsigned lastCopiedForm; /* Where transparent pixels become index 0, keyed pictures are copied like solid ones. */
    int tileWidth;
    Extent columns;
    T13Far row;     /* The surface's leftmost pixel, at the top of the row of cells in hand. */
    T13Patch patch; /* Its `top` and `height` are that row's. */
    T13Word animations[Slots];
    T13Tile frames[Slots];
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

static TileTable tilesOf(const T13Level* level)
{
    TileTable tiles;
    tiles.records = level->chunks[T13ChunkTiles].memory;
    tiles.count = level->chunks[T13ChunkTiles].size / sizeof(T13Tile);
    return tiles;
}

/* The loader has checked every tile, but not that every cell names one. */
static T13_INLINE T13Tile tileOf(const TileTable* tiles, unsigned number)
{
    T13Tile tile;
    if (number >= tiles->count)
        number = 0;
    t13FarRead(&tile, T13_AT(tiles->records, (T13Long)number * (T13Long)sizeof tile), sizeof tile);
    return tile;
}

static T13Far cellOf(const T13Level* level, const T13Grid* grid, unsigned column, unsigned row)
{
    return T13_AT(level->chunks[T13ChunkGrids].memory, grid->at + ((((T13Long)row * grid->columns) + column) * 2));
}

static T13_INLINE Picture pictureOf(T13Tile tile)
{
    Picture picture;
    picture.at = tile.at;
    picture.size = tile.size;
    picture.form = tile.form;
    return picture;
}

static const T13Tile* frameOf(Painter* painter, unsigned number)
{
    const unsigned slot = number % Slots;
    if (painter->animations[slot] != number) {
        painter->animations[slot] = (T13Word)number;
        painter->frames[slot] = t13TileAt(painter->level, number, painter->time);
    }
    return &painter->frames[slot];
}

static T13_INLINE Picture shownBy(Painter* painter, unsigned number)
{
    Picture picture = pictureOf(tileOf(&painter->tiles, number));
    if (picture.form == T13FormAnimation)
        picture = pictureOf(*frameOf(painter, number));
    return picture;
}

static T13_INLINE int isCopied(const Painter* painter, Picture picture)
{
    return picture.form - 1 < painter->lastCopiedForm; /* Nothing is form 0, which wraps. */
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
    for (run = 0; run < count; ++run) {
        const Picture picture = shownBy(painter, cells[run]);
        if (!isCopied(painter, picture))
            break;
        pictures[run] = T13_AT(painter->pictures, picture.at);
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
        while (run < count && (cells[run] == 0 || !isCopied(painter, shownBy(painter, cells[run]))))
            ++run;
        if (run > 0)
            t13PatchFill(aim(painter, x, run * width), 0);
    }
    for (run = 0; run < count; ++run) {
        if (cells[run] != 0) {
            const Picture picture = shownBy(painter, cells[run]);
            const int left = x + (run * width);
            if (picture.form == T13FormSpans)
                t13PatchSpans(aim(painter, left, width), T13_AT(painter->pictures, picture.at), picture.size);
            else if (isCopied(painter, picture))
                break;
            else if (picture.form == T13FormKeyed)
                t13PatchKeyed(aim(painter, left, width), T13_AT(painter->pictures, picture.at));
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
    unsigned row = rows->first;
    int drawnTo = rows->from;
    int y;
    for (y = rows->start; y < rows->to; y += tileHeight) {
        const T13Far firstCell = cellOf(painter->level, grid, painter->columns.first, row++);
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
    const T13Head* head = &level->head;
    Painter painter;
    Extent rows;
    int slot;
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
    painter.tiles = tilesOf(level);
    painter.pictures = level->chunks[T13ChunkPictures].memory;
    painter.time = time;
    painter.clears = clears;
    painter.lastCopiedForm = clears ? T13FormKeyed : T13FormSolid;
    painter.tileWidth = (int)head->tileWidth;
    painter.patch.pitch = (unsigned)surface->pitch;
    painter.patch.pictureWidth = head->tileWidth;
    painter.patch.pictureHeight = head->tileHeight;
    for (slot = 0; slot < Slots; ++slot)
        painter.animations[slot] = 0;
    drawRows(&painter, grid, &rows);
}

static int areSolid(const TileTable* tiles, T13Far firstCell, int count)
{
    T13Word cells[Batch];
    int i;
    t13FarRead(cells, firstCell, (unsigned)count * 2);
    for (i = 0; i < count; ++i)
        if (pictureOf(tileOf(tiles, cells[i])).form != T13FormSolid)
            return 0;
    return 1;
}

int t13FindSolidFloor(const T13Level* level, const T13Grid* grid, const T13Placement* x, const T13Placement* y)
{
    const TileTable tiles = tilesOf(level);
    const int tileHeight = (int)level->head.tileHeight;
    Extent columns;
    Extent rows;
    int floor = y->to;
    int row;
    if (!findExtent(x, grid->columns, (int)level->head.tileWidth, &columns) || columns.count > Batch ||
        !findExtent(y, grid->rows, tileHeight, &rows) || columns.from > x->from || columns.to < x->to ||
        rows.to < y->to)
        return floor;
    for (row = rows.count - 1; row >= 0; --row) {
        if (!areSolid(&tiles, cellOf(level, grid, columns.first, rows.first + (unsigned)row), columns.count))
            break;
        floor = rows.start + (row * tileHeight);
    }
    return floor > rows.from ? floor : rows.from;
}
