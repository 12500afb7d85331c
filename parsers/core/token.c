#include "parsers/core/token.h"

const char token_kind_names[TOKEN_KIND_COUNT][40] = {
    [TOKEN_END] = "the end of the text",
    [TOKEN_TERMINATOR] = "the end of the statement",
    [TOKEN_QUOTED_NAME] = "a quoted name",
    [TOKEN_PLACEHOLDER] = "a placeholder",
    [TOKEN_PARAMETER] = "a parameter",
    [TOKEN_VARIABLE] = "a variable",
    [TOKEN_INTEGER] = "an integer",
    [TOKEN_DECIMAL] = "a number",
    [TOKEN_STRING] = "a string",
    [TOKEN_BINARY] = "a binary string",
    [TOKEN_OPERATOR] = "an operator",
    [TOKEN_WORD] = "a word",
// clang-format off
#define X(name, spelling) [TOKEN_##name] = ("`" spelling "`"),
    PUNCTUATION(X)
#define KEYWORD(word) [KW_##word] = #word,
#include "keywords.inc"
    // clang-format on
};
