/* Memory and files for g++ -m16: real mode, on a 386 or later. */
#include "../t13plat.h"

enum {
    DosOpen = 0x3D00,
    DosClose = 0x3E00,
    DosRead = 0x3F00,
    DosSeekFromStart = 0x4200,
    DosSeekFromEnd = 0x4202,
    DosAllocate = 0x4800,
    DosRelease = 0x4900
};

T13Far t13FarOf(const void* bytes)
{
    T13Word segment;
    __asm__("mov %%ds, %0" : "=r"(segment));
    return ((T13Far)segment << 4) + (T13Far)bytes;
}

int t13CallDos(unsigned ax, unsigned bx, unsigned cx, T13Far data)
{
    unsigned dx = data & 15;
    int failed;
    __asm__ __volatile__("pushw %%ds\n\tmov %w5, %%ds\n\tint $0x21\n\tpopw %%ds"
                         : "+a"(ax), "+b"(bx), "+c"(cx), "+d"(dx), "=@ccc"(failed)
                         : "S"(data >> 4)
                         : "memory");
    return failed ? -1 : (T13Word)ax;
}

int t13Allocate(T13Far* memory, T13Long size)
{
    const int segment = size > 0xFFFF0 ? -1 : t13CallDos(DosAllocate, (size + 15) >> 4, 0, 0);
    *memory = (T13Far)segment << 4;
    return segment >= 0;
}

void t13Release(T13Far memory)
{
    unsigned ax = DosRelease;
    __asm__ __volatile__("pushw %%es\n\tmov %w1, %%es\n\tint $0x21\n\tpopw %%es"
                         : "+a"(ax)
                         : "r"(memory >> 4)
                         : "memory", "cc");
}

void t13FarCopy(T13Far to, T13Far from, unsigned count)
{
    unsigned toOffset = to & 15;
    unsigned fromOffset = from & 15;
    unsigned longs = count / 4;
    __asm__ __volatile__("pushw %%es\n\tmov %w3, %%es\n\tmov %w4, %%fs\n\t"
                         "rep movsl %%fs:(%%si), %%es:(%%di)\n\tmov %w5, %%cx\n\t"
                         "rep movsb %%fs:(%%si), %%es:(%%di)\n\tpopw %%es"
                         : "+D"(toOffset), "+S"(fromOffset), "+c"(longs)
                         : "a"(to >> 4), "b"(from >> 4), "d"(count % 4)
                         : "memory");
}

void t13FarWrite(T13Far to, const void* from, unsigned count)
{
    t13FarCopy(to, t13FarOf(from), count);
}

T13Long t13FarSum(T13Far from, unsigned count)
{
    unsigned longs = count / 4;
    unsigned offset = from & 15;
    T13Long sum = 0;
    __asm__ __volatile__("mov %w3, %%fs\n\tjcxz 2f\n"
                         "1:\tlodsl %%fs:(%%si)\n\tadd %%eax, %0\n\tloop 1b\n"
                         "2:"
                         : "+d"(sum), "+S"(offset), "+c"(longs)
                         : "b"(from >> 4)
                         : "eax", "memory", "cc");
    return sum;
}

int t13FarIsZero(T13Far from, unsigned count)
{
    unsigned words = count / 2;
    unsigned offset = from & 15;
    int zero;
    __asm__ __volatile__("pushw %%es\n\tmov %w3, %%es\n\trepe scasw\n\tpopw %%es"
                         : "=@ccz"(zero), "+D"(offset), "+c"(words)
                         : "d"(from >> 4), "a"(0)
                         : "memory");
    return zero;
}

/* Returns the new position. */
static T13Long seek(T13File file, unsigned ax, T13Long position)
{
    unsigned dx = position;
    __asm__ __volatile__("int $0x21" : "+a"(ax), "+d"(dx) : "b"(file), "c"(position >> 16) : "cc");
    return (dx << 16) | (T13Word)ax;
}

int t13FileOpen(T13File* file, T13Source source, T13Long* size)
{
    *file = t13CallDos(DosOpen, 0, 0, t13FarOf(source));
    if (*file < 0)
        return 0;
    *size = seek(*file, DosSeekFromEnd, 0);
    return 1;
}

int t13FileRead(T13File file, T13Long position, T13Far to, unsigned count)
{
    const int wanted = (int)count;
    return seek(file, DosSeekFromStart, position) == position && t13CallDos(DosRead, file, count, to) == wanted;
}

int t13FileReadNear(T13File file, T13Long position, void* to, unsigned count)
{
    return t13FileRead(file, position, t13FarOf(to), count);
}

void t13FileClose(T13File file)
{
    t13CallDos(DosClose, file, 0, 0);
}
