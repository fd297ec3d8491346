/* Memory and files for 16-bit DOS compilers that have far pointers and the _dos_ functions, such as Borland C++ and
 * Watcom C. It follows their libraries' documented interface, and has NOT been built with any of them. */
#include "../t13plat.h"

#ifdef T13_DOS16

#include <dos.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

static T13Byte far* pointerTo(T13Far memory)
{
    return (T13Byte far*)MK_FP((unsigned)(memory >> 4), (unsigned)memory & 15);
}

const T13Byte far* t13ReachData(T13Far memory, unsigned size)
{
    (void)size;
    return pointerTo(memory);
}

T13Byte far* t13ReachSurface(T13Far memory, unsigned size)
{
    (void)size;
    return pointerTo(memory);
}

int t13Allocate(T13Far* memory, T13Long size)
{
    unsigned segment;
    if (size > 0xFFFF0UL || _dos_allocmem((unsigned)((size + 15) >> 4), &segment) != 0)
        return 0;
    *memory = (T13Far)segment << 4;
    return 1;
}

void t13Release(T13Far memory)
{
    _dos_freemem((unsigned)(memory >> 4));
}

void t13FarRead(void* to, T13Far from, unsigned count)
{
    _fmemcpy(to, pointerTo(from), count);
}

void t13FarWrite(T13Far to, const void* from, unsigned count)
{
    _fmemcpy(pointerTo(to), from, count);
}

T13Long t13FarSum(T13Far from, unsigned count)
{
    const T13Long far* number = (const T13Long far*)pointerTo(from);
    T13Long sum = 0;
    for (count /= sizeof *number; count > 0; --count)
        sum += *number++;
    return sum;
}

int t13FarIsZero(T13Far from, unsigned count)
{
    const T13Word far* word = (const T13Word far*)pointerTo(from);
    while (count > 0 && *word++ == 0)
        count -= sizeof *word;
    return count == 0;
}

int t13FileOpen(T13File* file, T13Source source, T13Long* size)
{
    *file = open(source, O_RDONLY | O_BINARY);
    if (*file < 0)
        return 0;
    *size = (T13Long)filelength(*file);
    return 1;
}

static int readAt(T13File file, T13Long position, void far* to, unsigned count)
{
    unsigned done;
    return lseek(file, (long)position, SEEK_SET) >= 0 && _dos_read(file, to, count, &done) == 0 && done == count;
}

int t13FileRead(T13File file, T13Long position, T13Far to, unsigned count)
{
    return readAt(file, position, pointerTo(to), count);
}

int t13FileReadNear(T13File file, T13Long position, void* to, unsigned count)
{
    return readAt(file, position, to, count);
}

void t13FileClose(T13File file)
{
    close(file);
}

#endif
