// Heap allocation that never returns NULL: the process ends with a message when memory runs out.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// The memory is zeroed.
__attribute__((returns_nonnull)) void *allocate(size_t size);
__attribute__((returns_nonnull)) void *reallocate(void *memory, size_t size);

enum { HUGE_PAGE_SIZE = 2 << 20 };

// Asks for huge pages wherever a whole one fits in that memory. The system may decline.
void prefer_huge_pages(void *memory, size_t size);
