// A bump allocator whose memory is given back all at once. A zeroed Arena is empty and ready for use.
#pragma once

#include "base/text.h"

#include <stdarg.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    char *next;
    size_t room;
    ArenaBlock *blocks;
} Arena;

void arena_grow(Arena *arena, size_t size);

// The memory is zeroed, and aligned for pointers and doubles.
__attribute__((returns_nonnull)) static inline void *arena_allocate(Arena *arena, size_t size) {
    size = size ? (size + 7) & ~(size_t)7 : 8;
    if (size > arena->room)
        arena_grow(arena, size);
    void *memory = arena->next;
    arena->next += size;
    arena->room -= size;
    return memset(memory, 0, size);
}

#define arena_new(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))

// These results end in a NUL byte.
Text arena_copy(Arena *arena, Text text);
__attribute__((format(printf, 2, 3))) const char *arena_format(Arena *arena, const char *format, ...);
__attribute__((format(printf, 2, 0))) const char *arena_vformat(Arena *arena, const char *format, va_list arguments);

// How much memory it holds, used or not.
size_t arena_size(const Arena *arena);
// Forgets every allocation, and keeps the newest block for the next ones.
void arena_reset(Arena *arena);
// What the other has allocated lives as long as this one from now on, and the other is empty.
void arena_adopt(Arena *arena, Arena *other);
void arena_free(Arena *arena);
