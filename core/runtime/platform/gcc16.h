/* The part of the version for g++ -m16 that t13plat.h includes. The compiler knows nothing of segments: it expects DS,
 * ES and SS to be one, and leaves FS to us. */
#ifndef T13GCC16_H
#define T13GCC16_H
/* NOLINTBEGIN(modernize-*): this is C89 too */

/* Inline, since drawing takes one for each cell. A tile's record, of 8 bytes, goes straight into registers. */
static T13_INLINE void t13FarRead(void* to, T13Far from, unsigned count)
{
    unsigned offset = from & 15;
    unsigned longs = count / 4;
    unsigned bytes = count % 4;
    if (__builtin_constant_p(count) && count == 8) {
        T13Long halves[2];
        __asm__ __volatile__("mov %w2, %%fs\n\tmov %%fs:(%3), %0\n\tmov %%fs:4(%3), %1"
                             : "=&r"(halves[0]), "=r"(halves[1])
                             : "r"(from >> 4), "r"(offset));
        __builtin_memcpy(to, halves, sizeof halves);
        return;
    }
    __asm__ __volatile__("mov %w3, %%fs\n\trep movsl %%fs:(%%si), %%es:(%%di)"
                         : "+D"(to), "+S"(offset), "+c"(longs)
                         : "r"(from >> 4)
                         : "memory");
    if (bytes > 0)
        __asm__ __volatile__("rep movsb %%fs:(%%si), %%es:(%%di)" : "+D"(to), "+S"(offset), "+c"(bytes) : : "memory");
}

void t13FarWrite(T13Far to, const void* from, unsigned count);
void t13FarCopy(T13Far to, T13Far from, unsigned count);

/* The address of something in the program's own segment. */
T13Far t13FarOf(const void* bytes);

/* Calls interrupt 21h with DS:DX at `data`. Returns AX, or -1 if DOS reports an error. */
int t13CallDos(unsigned ax, unsigned bx, unsigned cx, T13Far data);

/* NOLINTEND(modernize-*) */
#endif
