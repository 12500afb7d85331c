// The perfect hash over the keywords, which tools/keyword_table.c makes. It finds a word's one candidate without a
// branch, as the processor could not foresee which way that goes.
#pragma once

#include "base/lanes.h"
#include "parsers/core/token.h"

enum { KEYWORD_BUCKET_BITS = 9, KEYWORD_SLOT_BITS = 11 };

// Each bucket has a shift that gives its keywords slots of their own. A spare slot holds any keyword.
extern const uint16_t keyword_shifts[1 << KEYWORD_BUCKET_BITS];
extern const TokenKind keyword_slots[1 << KEYWORD_SLOT_BITS];

// `head` is the word's start in capitals, filled up with zeros.
static inline uint64_t hash_keyword(Lanes head, Text word) {
    const uint64_t tail = word.length << 5 | (word.bytes[word.length - 1] & 31U);
    return (((Halves)head)[0] + tail) * UINT64_C(0x9e3779b97f4a7c15) + ((Halves)head)[1] * UINT64_C(0xd6e8feb86659fd93);
}

static inline size_t keyword_bucket(uint64_t hash) {
    return (size_t)(hash >> (64 - KEYWORD_BUCKET_BITS));
}

static inline size_t keyword_slot(uint64_t hash, unsigned shift) {
    return ((size_t)(hash >> (64 - KEYWORD_BUCKET_BITS - KEYWORD_SLOT_BITS)) + shift) % (1U << KEYWORD_SLOT_BITS);
}
