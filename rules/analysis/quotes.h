// Where strings and comments end. Unlike a lexer, it takes any bytes, and needs no NUL after them.
#pragma once

#include "parsers/core/byte_class.h"
#include "rules/engine/rule.h"

typedef struct {
    const char *start, *end;
    DialectId dialect;
} Passage;

// A string, a quoted name or a comment.
typedef struct {
    Text content;
    const char *end;
    char quote; // that is doubled to stand for itself, or 0
    bool backslashes, closed;
} Quoted;

static inline bool is_word_byte(char c) {
    return byte_is(c, BYTE_LETTER | BYTE_DIGIT);
}

static inline bool is_one_of(char c, const char *bytes) {
    return c && strchr(bytes, c);
}

// NUL outside the passage.
static inline char byte_at(const Passage *text, const char *at) {
    return (char)(at >= text->start && at < text->end ? *at : 0);
}

static inline bool is_written_in(const Passage *text, DialectSet dialects) {
    return dialects & (1U << text->dialect);
}

const char *end_of_line(const Passage *text, const char *at);
// Each tells whether such a thing opens at `at`. One that is never closed runs to `limit`, or to the end.
bool read_quoted(const Passage *text, const char *at, const char *limit, Quoted *quoted);
// MySQL's versioned comments are none, as what stands in them runs.
bool read_comment(const Passage *text, const char *at, Quoted *comment);
