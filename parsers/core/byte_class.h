// What a byte may be in SQL text.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    BYTE_SPACE = 1,
    BYTE_DIGIT = 2,
    BYTE_LETTER = 4, // also _ and every byte above ASCII
    BYTE_DOLLAR = 8,
    BYTE_HASH = 16,
    BYTE_AT = 32,
    BYTE_OPERATOR = 64,
    BYTE_AMPERSAND = 128,
    BYTE_IN_SOME_WORD = BYTE_LETTER | BYTE_DIGIT | BYTE_DOLLAR | BYTE_HASH | BYTE_AT | BYTE_AMPERSAND,
};

extern const uint8_t byte_classes[256];

static inline bool byte_is(char c, unsigned classes) {
    return byte_classes[(unsigned char)c] & classes;
}
