/* Memory and files where memory is flat. A file is bytes that the caller has read. */
#include "../t13plat.h"

#include <stdlib.h>
#include <string.h>

/* Real mode would wrap or fault, and an emulator may do neither, so this is where such a mistake shows. */
static void require(int condition)
{
    if (!condition)
        abort();
}

T13Far t13FarOver(void* bytes, T13Long size)
{
    T13Far memory;
    memory.block = (T13Byte*)bytes;
    memory.size = size;
    memory.offset = 0;
    return memory;
}

T13Far t13FarAt(T13Far memory, T13Long offset)
{
    require(offset <= memory.size - memory.offset);
    memory.offset += offset;
    return memory;
}

T13Byte* t13ReachSurface(T13Far memory, unsigned size)
{
    require(size <= memory.size - memory.offset);
    return memory.block + memory.offset;
}

static T13Byte* reach(T13Far memory, unsigned size)
{
    require(size <= T13_REACH);
    return t13ReachSurface(memory, size);
}

const T13Byte* t13ReachData(T13Far memory, unsigned size)
{
    return reach(memory, size);
}

int t13Allocate(T13Far* memory, T13Long size)
{
    *memory = t13FarOver(malloc(size), size);
    return memory->block != NULL;
}

void t13Release(T13Far memory)
{
    free(memory.block);
}

void t13FarRead(void* to, T13Far from, unsigned count)
{
    if (count > 0)
        memcpy(to, reach(from, count), count);
}

void t13FarWrite(T13Far to, const void* from, unsigned count)
{
    if (count > 0)
        memcpy(reach(to, count), from, count);
}

T13Long t13FarSum(T13Far from, unsigned count)
{
    const T13Byte* bytes = reach(from, count);
    T13Long sum = 0;
    T13Long number;
    for (count /= 4; count > 0; --count, bytes += 4) {
        memcpy(&number, bytes, sizeof number);
        sum += number;
    }
    return sum;
}

int t13FarIsZero(T13Far from, unsigned count)
{
    const T13Byte* bytes = reach(from, count);
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, count - 1) == 0; /* Each byte equals the one before. */
}

int t13FileOpen(T13File* file, T13Source source, T13Long* size)
{
    *file = source;
    *size = source.size;
    return source.bytes != NULL;
}

int t13FileReadNear(T13File file, T13Long position, void* to, unsigned count)
{
    if (position > file.size || count > file.size - position)
        return 0;
    memcpy(to, (const T13Byte*)file.bytes + position, count);
    return 1;
}

int t13FileRead(T13File file, T13Long position, T13Far to, unsigned count)
{
    return t13FileReadNear(file, position, reach(to, count), count);
}

void t13FileClose(T13File file)
{
    (void)file;
}
