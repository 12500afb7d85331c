#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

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
