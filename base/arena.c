#include "base/arena.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_BLOCK_SIZE = 4000 };

// The fuzzers set this to 0, so that each allocation is a block whose ends and lifetime ASan watches.
#ifndef LARGEST_BLOCK_SIZE
#define LARGEST_BLOCK_SIZE (1 << 20)
#endif

struct ArenaBlock {
    ArenaBlock *older;
    size_t size;
    char bytes[];
};

static void use_block(Arena *arena, ArenaBlock *block) {
    arena->blocks = block;
    arena->next = block->bytes;
    arena->room = block->size;
}

static void free_blocks(ArenaBlock *block) {
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void arena_grow(Arena *arena, size_t size) {
    size_t block_size = arena->blocks ? arena->blocks->size * 2 : FIRST_BLOCK_SIZE;
    if (block_size > LARGEST_BLOCK_SIZE)
        block_size = LARGEST_BLOCK_SIZE;
    if (block_size < size)
        block_size = size;
    ArenaBlock *block = reallocate(NULL, sizeof(ArenaBlock) + block_size);
    block->older = arena->blocks;
    block->size = block_size;
    use_block(arena, block);
}

Text arena_copy(Arena *arena, Text text) {
    char *copy = arena_allocate(arena, text.length + 1);
    if (text.length)
        memcpy(copy, text.bytes, text.length);
    return (Text){copy, text.length};
}

// Most texts are short, and are formatted once.
const char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    char first_try[256];
    va_list tried;
    va_copy(tried, arguments);
    int result = vsnprintf(first_try, sizeof first_try, format, tried);
    va_end(tried);
    size_t length = result < 0 ? 0 : (size_t)result;
    if (length < sizeof first_try)
        return arena_copy(arena, (Text){first_try, length}).bytes;
    char *text = arena_allocate(arena, length + 1);
    vsnprintf(text, length + 1, format, arguments);
    return text;
}

const char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

size_t arena_size(const Arena *arena) {
    size_t size = 0;
    for (const ArenaBlock *block = arena->blocks; block; block = block->older)
        size += block->size;
    return size;
}

void arena_reset(Arena *arena) {
    if (!arena->blocks)
        return;
    free_blocks(arena->blocks->older);
    arena->blocks->older = NULL;
    use_block(arena, arena->blocks);
}

void arena_adopt(Arena *arena, Arena *other) {
    if (!arena->blocks) {
        *arena = *other;
    } else if (other->blocks) {
        ArenaBlock *oldest = other->blocks;
        while (oldest->older)
            oldest = oldest->older;
        oldest->older = arena->blocks->older;
        arena->blocks->older = other->blocks;
    }
    *other = (Arena){0};
}

void arena_free(Arena *arena) {
    free_blocks(arena->blocks);
    *arena = (Arena){0};
}
