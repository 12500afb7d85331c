// A page's first use costs as much as reviewing a few lines, and a huge page as much as some forty of the others.
// Only the start of the heap gets huge pages: in a virtual machine that hands free ones back to its host, each costs
// milliseconds, and a large review is slower with them.
#include "cli/sqlreview/heap.h"

#include "base/memory.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>

#ifdef M_ARENA_MAX

enum { HUGE_PAGE_SIZE = 2 << 20, IN_SMALL_PAGES = 128 << 10, IN_HUGE_PAGES = 4 * HUGE_PAGE_SIZE, ROOM = 16 << 20 };

// Untouched memory that moves the rest of the heap up to the edge of a huge page.
__attribute__((used)) static void *spacer;

void tune_heap(void) {
    // A heap of a thread's own would grow by a system call for each page.
    mallopt(M_ARENA_MAX, 1);
    // What is given back between two statements would be faulted in again.
    mallopt(M_MMAP_THRESHOLD, 2 * ROOM);
    mallopt(M_TRIM_THRESHOLD, 2 * ROOM);
    // A small review stays below that edge.
    char *room = reallocate(NULL, ROOM);
    const size_t skipped = -(uintptr_t)(room + IN_SMALL_PAGES) % HUGE_PAGE_SIZE;
    madvise(room + skipped + IN_SMALL_PAGES, IN_HUGE_PAGES, MADV_HUGEPAGE);
    spacer = reallocate(room, skipped);
}

#else

void tune_heap(void) {
}

#endif
