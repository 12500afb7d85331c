// Prints the tables that parsers/core/keyword_table.h declares.
#include "parsers/core/keyword_table.h"

#include <stdio.h>

enum { BUCKET_COUNT = 1 << KEYWORD_BUCKET_BITS, SLOT_COUNT = 1 << KEYWORD_SLOT_BITS, FIRST_KEYWORD = TOKEN_WORD + 1 };

static uint64_t hashes[TOKEN_KIND_COUNT];
static unsigned sizes[BUCKET_COUNT], shifts[BUCKET_COUNT], slots[SLOT_COUNT];

static bool place_bucket(size_t bucket, unsigned shift) {
    unsigned tried[SLOT_COUNT];
    memcpy(tried, slots, sizeof slots);
    for (unsigned kind = FIRST_KEYWORD; kind < TOKEN_KIND_COUNT; kind++) {
        if (keyword_bucket(hashes[kind]) != bucket)
            continue;
        unsigned *slot = &tried[keyword_slot(hashes[kind], shift)];
        if (*slot)
            return false;
        *slot = kind;
    }
    memcpy(slots, tried, sizeof slots);
    return true;
}

static void print_table(const char *declaration, const unsigned *values, size_t count, unsigned for_zero) {
    printf("const %s[] = {", declaration);
    for (size_t i = 0; i < count; i++)
        printf("%s%u,", i % 16 ? " " : "\n    ", values[i] ? values[i] : for_zero);
    puts("\n};");
}

int main(void) {
    for (unsigned kind = FIRST_KEYWORD; kind < TOKEN_KIND_COUNT; kind++) {
        hashes[kind] = hash_keyword(load_lanes(token_kind_names[kind]), text_of(token_kind_names[kind]));
        sizes[keyword_bucket(hashes[kind])]++;
    }
    // The fullest buckets go first, while there is room.
    for (unsigned size = TOKEN_KIND_COUNT; size > 0; size--) {
        for (size_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
            while (sizes[bucket] == size && !place_bucket(bucket, shifts[bucket])) {
                if (++shifts[bucket] == SLOT_COUNT) {
                    fputs("two keywords have one hash: change a factor in parsers/core/keyword_table.h\n", stderr);
                    return 1;
                }
            }
        }
    }
    puts("#include \"parsers/core/keyword_table.h\"");
    print_table("uint16_t keyword_shifts", shifts, BUCKET_COUNT, 0);
    print_table("TokenKind keyword_slots", slots, SLOT_COUNT, FIRST_KEYWORD);
    return 0;
}
