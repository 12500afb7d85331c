#pragma once

#include "base/text.h"
#include "parsers/core/span.h"

// clang-format off
#define PUNCTUATION(X) \
    X(SEMICOLON, ";") X(OPEN, "(") X(CLOSE, ")") X(COMMA, ",") X(DOT, ".") X(DOT_DOT, "..") \
    X(OPEN_BRACKET, "[") X(CLOSE_BRACKET, "]") X(OPEN_BRACE, "{") X(CLOSE_BRACE, "}") \
    X(COLON, ":") X(DOUBLE_COLON, "::") X(ASSIGN, ":=") X(ARROW, "=>") X(AT_SIGN, "@") \
    X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") X(CARET, "^") X(CONCAT, "||") \
    X(PIPE, "|") X(AMPERSAND, "&") X(TILDE, "~") X(BANG, "!") X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") \
    X(EQUAL, "=") X(NOT_EQUAL, "<>") X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">") X(GREATER_EQUAL, ">=") \
    X(NULL_SAFE_EQUAL, "<=>") X(EXTRACT, "->") X(EXTRACT_TEXT, "->>")

typedef enum __attribute__((packed)) {
    TOKEN_END,         // of the text
    TOKEN_TERMINATOR,  // the client ends a statement here, whatever is open: GO, \g, a lone slash
    TOKEN_TRIVIA,      // never reaches the parser
    TOKEN_ERROR,
    TOKEN_QUOTED_NAME,
    TOKEN_PLACEHOLDER, // may stand for a name or a value
    TOKEN_PARAMETER,   // stands for a value
    TOKEN_VARIABLE,
    TOKEN_INTEGER,
    TOKEN_DECIMAL,
    TOKEN_STRING,
    TOKEN_BINARY,
    TOKEN_OPERATOR,    // one that has no kind of its own
#define X(name, spelling) TOKEN_##name,
    PUNCTUATION(X)
#undef X
    TOKEN_WORD,        // it and the keywords come last
#define KEYWORD(word) KW_##word,
#include "keywords.inc"
#undef KEYWORD
    TOKEN_KIND_COUNT
} TokenKind;
// clang-format on

typedef enum {
    LEXICAL_STRAY_BYTE,
    LEXICAL_NUL,
    LEXICAL_OPEN_STRING,
    LEXICAL_OPEN_NAME,
    LEXICAL_OPEN_COMMENT,
    LEXICAL_EMPTY_NAME,
    LEXICAL_BAD_NUMBER,
    LEXICAL_BAD_LITERAL,
    LEXICAL_BAD_COMMAND,
} LexicalError;

// A hint, which a word may lack though it is true.
enum { WORD_WITHOUT_CAPITALS = 1 };

typedef struct {
    const char *start; // in the lexer's text, which is not the file's inside a string or with placeholders filled in
    uint32_t length;
    Span span;
    TokenKind kind;
    uint8_t detail; // a string's Quoting, an error's LexicalError, or a word's hint
} Token;

static inline Text token_text(const Token *token) {
    return (Text){token->start, token->length};
}

static inline bool is_word(TokenKind kind) {
    return kind >= TOKEN_WORD;
}

// The keyword that the word is in any letter case, or TOKEN_WORD. Keywords of all dialects share one table;
// whether one is reserved is up to each dialect.
TokenKind find_keyword(const char *word, size_t length);

// Rows of characters, not pointers, which would each need a relocation at start-up.
extern const char token_kind_names[TOKEN_KIND_COUNT][40];

// For messages, as in "SELECT", "`(`" or "a string".
static inline const char *token_kind_name(TokenKind kind) {
    return token_kind_names[kind];
}
