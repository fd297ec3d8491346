/* What the runtime needs of a machine. Each version in platform/ provides all of it:
 *
 *   g++ -m16, with T13_GCC16 defined     gcc16.c and pixels.s
 *   16-bit compilers for DOS             dos16.c and pixels.c
 *   anything else that is little-endian  host.c and pixels.c
 */
#ifndef T13PLAT_H
#define T13PLAT_H
/* NOLINTBEGIN(modernize-*): this is C89 too */

#if !defined(T13_GCC16) && (defined(__MSDOS__) || defined(__DOS__) || defined(MSDOS))
#define T13_DOS16
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned char T13Byte;
typedef unsigned short T13Word;
#ifdef T13_DOS16
#define T13_FAR far
typedef long T13Int;
typedef unsigned long T13Long;
#else
#define T13_FAR
typedef int T13Int;
typedef unsigned T13Long;
#endif

#ifdef __GNUC__
#define T13_INLINE __inline__ __attribute__((always_inline))
#else
#define T13_INLINE
#endif

/* The most bytes that one far pointer reaches, wherever in a paragraph they start. */
#define T13_REACH 65520U

#if defined(T13_GCC16) || defined(T13_DOS16)

typedef T13Long T13Far;        /* A linear address: segment * 16 + offset. */
typedef const char* T13Source; /* A path. */
typedef int T13File;

#define T13_AT(memory, offset) ((memory) + (offset))

#else

/* On the host an address knows its bounds. To cross them, or to do what would wrap in a segment, aborts. */
typedef struct T13Far {
    T13Byte* block;
    T13Long size;
    T13Long offset;
} T13Far;

typedef struct T13Source {
    const void* bytes;
    T13Long size;
} T13Source;

typedef T13Source T13File;

#define T13_AT(memory, offset) t13FarAt(memory, offset)
T13Far t13FarAt(T13Far memory, T13Long offset);

/* Lends `size` bytes of the caller's to a surface. */
T13Far t13FarOver(void* bytes, T13Long size);

#endif

/* Memory. Functions that can fail return 0 if they do. No `count` is above T13_REACH. */

int t13Allocate(T13Far* memory, T13Long size);
void t13Release(T13Far memory);

#ifdef T13_GCC16
#include "platform/gcc16.h"
#else
void t13FarRead(void* to, T13Far from, unsigned count);
void t13FarWrite(T13Far to, const void* from, unsigned count);

/* For pixels.c: pointers to `size` bytes. On the host, only a surface may be larger than T13_REACH. */
const T13Byte T13_FAR* t13ReachData(T13Far memory, unsigned size);
T13Byte T13_FAR* t13ReachSurface(T13Far memory, unsigned size);
#endif

/* Adds up `count` bytes as 32-bit numbers. */
T13Long t13FarSum(T13Far from, unsigned count);

/* `count` is even, and not 0. */
int t13FarIsZero(T13Far from, unsigned count);

/* Files. */

int t13FileOpen(T13File* file, T13Source source, T13Long* size);
int t13FileRead(T13File file, T13Long position, T13Far to, unsigned count);
int t13FileReadNear(T13File file, T13Long position, void* to, unsigned count);
void t13FileClose(T13File file);

/* Pixels. */

/* A rectangle of a surface, never empty, and the part of a picture that goes there. */
typedef struct T13Patch {
    T13Far to;      /* Its top left pixel. */
    unsigned pitch; /* From one row of the surface to the next. */
    unsigned width;
    unsigned height;
    unsigned left; /* Where the part starts in the picture. */
    unsigned top;
    unsigned pictureWidth;
    unsigned pictureHeight;
} T13Patch;

void t13PatchFill(const T13Patch* patch, unsigned colour);

/* Draws the same part of `count` pictures, at least one, side by side from the patch on. */
void t13PatchSolid(const T13Patch* patch, const T13Far* pictures, unsigned count);

void t13PatchKeyed(const T13Patch* patch, T13Far picture);

/* A span is these bytes, and then its pixels. */
#define T13_SPAN_HEADER 3U
enum { T13SpanX, T13SpanY, T13SpanLength };

/* The spans, at least one, lie within their picture and fill `size` bytes exactly. */
void t13PatchSpans(const T13Patch* patch, T13Far spans, unsigned size);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
