/* Checked access to a level's chunks. */
#include "t13chunk.h"

int t13Holds(const T13Chunk* chunk, T13Long offset, T13Long count)
{
    return offset <= chunk->size && count <= chunk->size - offset;
}

void t13Zero(void* bytes, unsigned count)
{
    T13Byte* byte = (T13Byte*)bytes;
    for (; count > 0; --count)
        *byte++ = 0;
}

int t13ReadBytes(const T13Level* level, T13ChunkId id, T13Long offset, void* to, unsigned count)
{
    const T13Chunk* chunk = &level->chunks[id];
    if (!t13Holds(chunk, offset, count)) {
        t13Zero(to, count);
        return 0;
    }
    t13FarRead(to, T13_AT(chunk->memory, offset), count);
    return 1;
}

int t13ReadRecord(const T13Level* level, T13ChunkId id, T13Long index, void* record, unsigned size)
{
    /* An index from a damaged file may wrap around here, which gives a wrong record but never a stray one. */
    return t13ReadBytes(level, id, index * size, record, size);
}

int t13GridFits(const T13Level* level, const T13Grid* grid)
{
    const T13Long size = level->chunks[T13ChunkGrids].size;
    return grid->at <= size && (T13Long)grid->columns * grid->rows <= (size - grid->at) / 2;
}
