#include "app/cli/heap.h"

#include <array>
#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace tile13::cli {

void tuneHeap()
{
#ifdef __GLIBC__
    constexpr std::size_t mebibyte = 1 << 20;
    constexpr std::size_t hugePage = 2 * mebibyte;
    constexpr std::size_t largestOnHeap = 32 * mebibyte;
    // NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread yet
    mallopt(M_TOP_PAD, 16 * mebibyte);
    mallopt(M_MMAP_THRESHOLD, largestOnHeap);
    mallopt(M_TRIM_THRESHOLD, 256 * mebibyte);
    // NOLINTEND(concurrency-mt-unsafe)

    // Past what a small job needs, the heap gets huge pages. Untouched, they cost nothing.
    const auto block = std::make_unique_for_overwrite<std::array<char, largestOnHeap - mebibyte>>();
    void* start = block->data() + mebibyte;
    std::size_t room = block->size() - mebibyte;
    if (std::align(hugePage, 1, start, room))
        madvise(start, room, MADV_HUGEPAGE);
#endif
}

} // namespace tile13::cli
