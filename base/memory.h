// Heap allocation that never returns NULL: the process ends with a message when memory runs out.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// The memory is zeroed.
__attribute__((returns_nonnull)) void *allocate(size_t size);
__attribute__((returns_nonnull)) void *reallocate(void *memory, size_t size);
