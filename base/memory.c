#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

static void *or_exit(void *memory) {
    if (!memory) {
        fputs("sqlreview: out of memory\n", stderr);
        _Exit(2);
    }
    return memory;
}

void *allocate(size_t size) {
    return or_exit(calloc(1, size ? size : 1));
}

void *reallocate(void *memory, size_t size) {
    return or_exit(realloc(memory, size ? size : 1));
}

void prefer_huge_pages(void *memory, size_t size) {
    const size_t skipped = -(uintptr_t)memory % HUGE_PAGE_SIZE;
    if (size >= skipped + HUGE_PAGE_SIZE)
        madvise((char *)memory + skipped, (size - skipped) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE, MADV_HUGEPAGE);
}
