/* Checked access to a level's chunks, for the runtime's own files. */
#ifndef T13CHUNK_H
#define T13CHUNK_H

#include "t13.h"

/* Whether the chunk has `count` bytes from `offset` on. */
int t13Holds(const T13Chunk* chunk, T13Long offset, T13Long count);

void t13Zero(void* bytes, unsigned count);

/* Reads from a chunk, or zeroes `to` and returns 0 if that would pass its end. */
int t13ReadBytes(const T13Level* level, T13ChunkId id, T13Long offset, void* to, unsigned count);

/* The same, for one record of a table. */
int t13ReadRecord(const T13Level* level, T13ChunkId id, T13Long index, void* record, unsigned size);

int t13GridFits(const T13Level* level, const T13Grid* grid);

/* Whether the other files can rely on the head, the planes, the tiles and their pictures. The rest is checked as it is
 * used. */
int t13IsSound(const T13Level* level);

/* What a tile shows at `time`: never an animation, and nothing if its frames are damaged. */
T13Tile t13TileAt(const T13Level* level, unsigned number, T13Long time);

#endif
