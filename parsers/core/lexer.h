// Bytes to tokens. Each dialect has a `scan` function for its own forms, built from the pieces here.
#pragma once

#include "parsers/core/byte_class.h"
#include "parsers/core/script.h"
#include "parsers/core/source_map.h"
#include "parsers/core/token.h"

typedef struct Dialect Dialect;
typedef VECTOR(Aside) Asides;

typedef struct {
    const char *at;
    const char *text, *end; // *end is NUL
    const Dialect *dialect;
    const SourceMap *map; // NULL where `text` is the file
    Asides *asides;
    void *state;           // the dialect's own; an embedded text starts with a copy
    bool embedded;         // inside a string, where client commands do not apply
    bool starts_statement; // the next token is a statement's first
    uint8_t unclosed_quotes;
} Lexer;

static inline bool is_space(char c) {
    return byte_is(c, BYTE_SPACE);
}

static inline bool is_digit(char c) {
    return byte_is(c, BYTE_DIGIT);
}

// 0 to 15, or 16 for a byte that is no hexadecimal digit.
static inline unsigned digit_value(char c) {
    char lower = ascii_lower(c);
    return is_digit(c) ? (unsigned)(c - '0') : lower >= 'a' && lower <= 'f' ? (unsigned)(lower - 'a' + 10) : 16;
}

static inline const char *skip_bytes(const char *at, unsigned classes) {
    while (byte_is(*at, classes))
        at++;
    return at;
}

// Spaces and tabs, within the line.
static inline const char *skip_blanks(const char *at) {
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

static inline TokenKind take_bytes(Lexer *lexer, size_t length, TokenKind kind) {
    lexer->at += length;
    return kind;
}

static inline TokenKind lexical_error(Token *token, LexicalError error) {
    token->detail = (uint8_t)error;
    return TOKEN_ERROR;
}

// Each scan_ function starts at lexer->at, leaves it after the token, and returns the token's kind.

// The forms that most dialects agree on: words, numbers, 'strings', "names", comments, punctuation, ? and placeholders.
TokenKind scan_standard(Lexer *lexer, Token *token);
TokenKind scan_word(Lexer *lexer, Token *token);
// The word up to `end`, as a keyword or TOKEN_WORD.
TokenKind finish_word(Lexer *lexer, const char *end);
// Placeholders and the parts of words that touch them, as in ${prefix}_user, are one token. False if none is at `at`.
bool scan_placeholder(Lexer *lexer, const char *at);
// Decimal, with a fraction and an exponent. What a letter right after it means is up to the dialect.
TokenKind scan_number(Lexer *lexer);
// From the opening quote, whichever it is. The token may have begun earlier, with a prefix.
TokenKind scan_string(Lexer *lexer, Token *token, Quoting quoting);
// From the opening mark to `close`, which is doubled to stand for itself.
TokenKind scan_quoted_name(Lexer *lexer, Token *token, char close);
// To the end of the first `close` at or after `from`, as a string with that quoting.
TokenKind scan_string_until(Lexer *lexer, Token *token, const char *from, Text close, Quoting quoting);
TokenKind scan_line_comment(Lexer *lexer, Token *token);
TokenKind scan_block_comment(Lexer *lexer, Token *token);
// Records the text up to `end` as an aside, and returns TOKEN_TRIVIA. `text` is its payload.
TokenKind scan_aside(Lexer *lexer, AsideKind kind, const char *end, Text text);

// A head start for finding a word's end: passes ASCII letters, digits and underscores, but may stop among them.
const char *skip_plain_word(const Lexer *lexer, const char *at);
// The end of the ${name} or client variable that starts there, or NULL.
const char *placeholder_end(const Dialect *dialect, const char *at, Text *name);
// The line break that ends the line, or the end of the text.
const char *line_end(const Lexer *lexer, const char *at);
// Whether only blanks stand before that place on its line.
bool starts_line(const Lexer *lexer, const char *at);
uint32_t offset_in_file(const Lexer *lexer, const char *at);
