// Looks at sixteen bytes in one step. The compiler makes SSE2, NEON or plain instructions of it.
#pragma once

#include "base/bytes.h"

#include <endian.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANE_COUNT = 16, ALL_LANES = (1 << LANE_COUNT) - 1 };

// A comparison gives -1 in each lane where it holds, and else 0. The functions below call that a mark.
typedef signed char Lanes __attribute__((vector_size(LANE_COUNT)));
typedef Bytes Halves __attribute__((vector_size(LANE_COUNT)));

static inline Lanes load_lanes(const char *at) {
    Lanes lanes;
    memcpy(&lanes, at, sizeof lanes);
    return lanes;
}

// Marks the bytes from `first` to `last`. The addition moves them to the bottom of the signed range.
static inline Lanes mark_range(Lanes lanes, char first, char last) {
    typedef unsigned char Wrapping __attribute__((vector_size(LANE_COUNT)));
    return (Lanes)((Wrapping)lanes + (unsigned char)(0x80 - first)) < (signed char)(INT8_MIN + (last - first + 1));
}

// Marks the first lanes, or all of them if there are no more.
static inline Lanes mark_first(size_t count) {
    static const char window[2 * LANE_COUNT + 1] = "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    return load_lanes(window + LANE_COUNT - (count < LANE_COUNT ? count : LANE_COUNT));
}

// The multiplication gathers the top bit of each byte in the top byte.
static inline unsigned gather_marks(Lanes marks) {
    const Halves tops = (Halves)marks & EACH_BYTE(0x80);
    const Bytes gatherer = UINT64_C(0x0002040810204081);
    return (unsigned)(le64toh(tops[0]) * gatherer >> 56 | le64toh(tops[1]) * gatherer >> 56 << 8);
}

// A bit for each mark. The first lane's is the lowest.
static inline unsigned mark_bits(Lanes marks) {
#ifdef __SSE2__
    return (unsigned)_mm_movemask_epi8((__m128i)marks);
#else
    return gather_marks(marks);
#endif
}

// How many lanes are marked before the first that is not.
static inline unsigned leading_marks(Lanes marks) {
    return (unsigned)__builtin_ctz(~mark_bits(marks));
}
