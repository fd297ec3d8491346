/* The loops over pixels, for any compiler. pixels.s has the same for a 386. */
#include "../t13plat.h"

#include <string.h>

#ifdef T13_DOS16
#define COPY _fmemcpy
#define FILL _fmemset
#else
#define COPY memcpy
#define FILL memset
#endif

/* The patch, widened to hold `count` of itself. */
static T13Byte T13_FAR* targetOf(const T13Patch* patch, unsigned count)
{
    return t13ReachSurface(patch->to, ((patch->height - 1) * patch->pitch) + (count * patch->width));
}

static const T13Byte T13_FAR* partOf(const T13Patch* patch, T13Far picture)
{
    const unsigned start = (patch->top * patch->pictureWidth) + patch->left;
    return t13ReachData(picture, start + ((patch->height - 1) * patch->pictureWidth) + patch->width) + start;
}

void t13PatchFill(const T13Patch* patch, unsigned colour)
{
    T13Byte T13_FAR* to = targetOf(patch, 1);
    size_t y;
    for (y = 0; y < patch->height; ++y)
        FILL(to + (y * patch->pitch), (int)colour, patch->width);
}

void t13PatchSolid(const T13Patch* patch, const T13Far* pictures, unsigned count)
{
    const T13Patch shape = *patch; /* A copy, which the compiler knows that no pixel overwrites. */
    T13Byte T13_FAR* to = targetOf(patch, count);
    for (; count > 0; --count, to += shape.width) {
        const T13Byte T13_FAR* from = partOf(patch, *pictures++);
        size_t y;
        for (y = 0; y < shape.height; ++y)
            COPY(to + (y * shape.pitch), from + (y * shape.pictureWidth), shape.width);
    }
}

void t13PatchKeyed(const T13Patch* patch, T13Far picture)
{
    const T13Patch shape = *patch;
    T13Byte T13_FAR* target = targetOf(patch, 1);
    const T13Byte T13_FAR* part = partOf(patch, picture);
    size_t x;
    size_t y;
    for (y = 0; y < shape.height; ++y) {
        T13Byte T13_FAR* to = target + (y * shape.pitch);
        const T13Byte T13_FAR* from = part + (y * shape.pictureWidth);
        for (x = 0; x < shape.width; ++x)
            to[x] = from[x] != 0 ? from[x] : to[x];
    }
}

void t13PatchSpans(const T13Patch* patch, T13Far spans, unsigned size)
{
    T13Byte T13_FAR* target = targetOf(patch, 1);
    const T13Byte T13_FAR* span = t13ReachData(spans, size);
    const T13Byte T13_FAR* end = span + size;
    const unsigned patchRight = patch->left + patch->width;
    while (span < end) {
        const size_t y = (size_t)span[T13SpanY] - patch->top; /* Above the patch, this wraps to far below it. */
        const unsigned left = span[T13SpanX];
        const unsigned right = left + span[T13SpanLength];
        const unsigned from = left > patch->left ? left : patch->left;
        const unsigned to = right < patchRight ? right : patchRight;
        span += T13_SPAN_HEADER;
        if (y < patch->height && from < to)
            COPY(target + (y * patch->pitch) + (from - patch->left), span + (from - left), to - from);
        span += right - left;
    }
}
