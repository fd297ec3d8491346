/* Reads a file's chunks into far memory. */
#include "t13chunk.h"

/* Returns T13ChunkCount for a chunk that a later version has added. */
static int chunkNamed(const char* name)
{
    const char* known = T13_CHUNK_NAMES;
    int id;
    for (id = 0; id < T13ChunkCount; ++id, known += 4)
        if (name[0] == known[0] && name[1] == known[1] && name[2] == known[2] && name[3] == known[3])
            break;
    return id;
}

static T13Error readBody(T13File file, T13Long position, const T13ChunkHeader* header, T13Chunk* chunk)
{
    T13Long done = 0;
    T13Long sum = 0;
    if (header->size > 0 && !t13Allocate(&chunk->memory, header->size))
        return T13OutOfMemory;
    chunk->size = header->size;
    while (done < chunk->size) {
        const unsigned count = chunk->size - done < T13_REACH ? (unsigned)(chunk->size - done) : T13_REACH;
        const T13Far block = T13_AT(chunk->memory, done);
        if (!t13FileRead(file, position + done, block, count))
            return T13Damaged;
        sum += t13FarSum(block, count);
        done += count;
    }
    return sum == header->sum ? T13Ok : T13Damaged;
}

static T13Error readChunks(T13Level* level, T13File file, T13Long fileSize)
{
    T13Long position = sizeof(T13FileHeader);
    unsigned missing = (1U << T13ChunkCount) - 1;
    while (position < fileSize) {
        T13ChunkHeader header;
        int id;
        if (!t13FileReadNear(file, position, &header, sizeof header))
            return T13Damaged;
        position += sizeof header;
        if (header.size % 4 != 0 || header.size > fileSize - position)
            return T13Damaged;
        id = chunkNamed(header.name);
        if (id < T13ChunkCount) {
            const T13Error error =
                missing & (1U << id) ? readBody(file, position, &header, &level->chunks[id]) : T13Damaged;
            if (error != T13Ok)
                return error;
            missing &= ~(1U << id);
        }
        position += header.size;
    }
    return missing ? T13Damaged : T13Ok;
}

static T13Error readLevel(T13Level* level, T13File file, T13Long fileSize)
{
    T13FileHeader header;
    T13Error error;
    if (!t13FileReadNear(file, 0, &header, sizeof header) || header.magic != T13_MAGIC)
        return T13Foreign;
    if (header.version != T13_VERSION)
        return header.version > T13_VERSION ? T13Newer : T13Damaged;
    error = readChunks(level, file, fileSize);
    if (error != T13Ok)
        return error;
    return t13ReadBytes(level, T13ChunkHead, 0, &level->head, sizeof level->head) && t13IsSound(level) ? T13Ok
                                                                                                       : T13Damaged;
}

T13Error t13Load(T13Level* level, T13Source source)
{
    T13File file;
    T13Long fileSize;
    T13Error error;
    t13Zero(level, sizeof *level);
    if (!t13FileOpen(&file, source, &fileSize))
        return T13Missing;
    error = readLevel(level, file, fileSize);
    t13FileClose(file);
    if (error != T13Ok)
        t13Free(level);
    return error;
}

void t13Free(T13Level* level)
{
    int id;
    for (id = 0; id < T13ChunkCount; ++id)
        if (level->chunks[id].size > 0)
            t13Release(level->chunks[id].memory);
    t13Zero(level, sizeof *level);
}

const char* t13ErrorText(T13Error error)
{
    switch (error) {
    case T13Ok:
        break;
    case T13Missing:
        return "the file is missing, or cannot be opened";
    case T13Foreign:
        return "this is not a .T13 file";
    case T13Newer:
        return "the file is from a newer tile13 than this program";
    case T13Damaged:
        return "the file is damaged or cut short";
    case T13OutOfMemory:
        return "there is not enough memory for the level";
    }
    return "no error";
}
