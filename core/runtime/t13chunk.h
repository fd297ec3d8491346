/* Checked access to a level's chunks, for the runtime's own files. */
#ifndef T13CHUNK_H
#define T13CHUNK_H

#include "t13.h"

/* Whether the chunk has `count` bytes from `offset` on. */
#define T13_HOLDS(chunk, offset, count) ((offset) <= (chunk)->size && (count) <= (chunk)->size - (offset))

void t13Zero(void* bytes, unsigned count);

/* Reads from a chunk, or zeroes `to` and returns 0 if that would pass its end. */
int t13ReadBytes(const T13Level* level, T13ChunkId id, T13Long offset, void* to, unsigned count);

/* The same, for one record of a table. */
int t13ReadRecord(const T13Level* level, T13ChunkId id, T13Long index, void* record, unsigned size);

int t13GridFits(const T13Level* level, const T13Grid* grid);

/* The tile that an animation shows at `time`: never another animation, and nothing if the frames are damaged. */
T13Tile t13FrameAt(const T13Level* level, T13Tile animation, T13Long time);

#endif
