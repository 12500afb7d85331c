// A page's first use costs as much as reviewing a few lines, and a huge page as much as some forty of the others.
#include "cli/sqlreview/heap.h"

#include "base/memory.h"

#include <malloc.h>
#include <stdint.h>

#ifdef M_ARENA_MAX

enum { ROOM = 16 << 20, IN_SMALL_PAGES = 128 << 10 };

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
    prefer_huge_pages(room + IN_SMALL_PAGES, ROOM - IN_SMALL_PAGES);
    spacer = reallocate(room, -(uintptr_t)(room + IN_SMALL_PAGES) % HUGE_PAGE_SIZE);
}

#else

void tune_heap(void) {
}

#endif
