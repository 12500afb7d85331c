#include "parsers/tsql/grammar.h"

enum { NAME_BYTES = BYTE_LETTER | BYTE_DIGIT | BYTE_DOLLAR | BYTE_HASH | BYTE_AT };

// The length of the Unicode space that starts there, or 0. Text pasted from a web page often has them.
static size_t wide_space_length(const char *at) {
    const unsigned char *bytes = (const unsigned char *)at;
    switch (bytes[0]) {
    case 0xC2: return bytes[1] == 0xA0 || bytes[1] == 0x85 ? 2 : 0;
    case 0xE2:
        if (bytes[1] != 0x80)
            return bytes[1] == 0x81 && bytes[2] == 0x9F ? 3 : 0;
        return (bytes[2] >= 0x80 && bytes[2] <= 0x8B) || bytes[2] == 0xA8 || bytes[2] == 0xA9 || bytes[2] == 0xAF ? 3
                                                                                                                  : 0;
    case 0xE1: return bytes[1] == 0x9A && bytes[2] == 0x80 ? 3 : 0;
    case 0xE3: return bytes[1] == 0x80 && bytes[2] == 0x80 ? 3 : 0;
    case 0xEF: return bytes[1] == 0xBB && bytes[2] == 0xBF ? 3 : 0;
    default: return 0;
    }
}

// The length of the currency sign beyond ASCII that starts there, or 0.
static size_t currency_length(const char *at) {
    const unsigned char *bytes = (const unsigned char *)at;
    if (bytes[0] == 0xC2)
        return bytes[1] >= 0xA2 && bytes[1] <= 0xA5 ? 2 : 0;
    if (bytes[0] == 0xE2)
        return bytes[1] == 0x82 && bytes[2] >= 0xA0 ? 3 : 0;
    static const char *const others[] = {"\u09F2", "\u09F3", "\u0E3F", "\u17DB", "\uFDFC", "\uFE69",
                                         "\uFF04", "\uFFE0", "\uFFE1", "\uFFE5", "\uFFE6"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (strncmp(at, others[i], 3) == 0)
            return 3;
    }
    return 0;
}

static const char *name_end(const Lexer *lexer, const char *at) {
    at = skip_plain_word(lexer, at);
    while (byte_is(*at, NAME_BYTES) && ((unsigned char)*at < 0x80 || !wide_space_length(at)))
        at++;
    return at;
}

static TokenKind scan_name(Lexer *lexer, Token *token) {
    const TsqlLexerState *state = lexer->state;
    const char *end = name_end(lexer, lexer->at + 1);
    if (end[-1] == '$' && (*end == '(' || *end == '{'))
        return scan_word(lexer, token);
    const TokenKind kind = finish_word(lexer, end);
    const char *colon = skip_blanks(end);
    if (colon[0] != ':' || colon[1] == ':' || state->open_parentheses ||
        (lexer->dialect->names.words[kind] & WORD_RESERVED))
        return kind;
    lexer->at = colon + 1;
    return TOKEN_COLON;
}

// The digits of an exponent may be left out.
static TokenKind scan_decimal(Lexer *lexer) {
    const TokenKind kind = scan_number(lexer);
    const char *at = lexer->at;
    if (ascii_lower(*at) != 'e' || byte_is(at[1], NAME_BYTES))
        return kind;
    return take_bytes(lexer, at[1] == '+' || at[1] == '-' ? 2 : 1, TOKEN_DECIMAL);
}

// A backslash at the end of a line continues the digits on the next.
static TokenKind scan_binary(Lexer *lexer) {
    const char *at = lexer->at + 2;
    for (;;) {
        while (digit_value(*at) < 16)
            at++;
        if (at[0] != '\\' || (at[1] != '\n' && at[1] != '\r'))
            break;
        at += at[1] == '\r' && at[2] == '\n' ? 3 : 2;
    }
    lexer->at = at;
    return TOKEN_BINARY;
}

static TokenKind scan_money(Lexer *lexer, size_t sign_length) {
    lexer->at += sign_length;
    const char *amount = skip_blanks(lexer->at);
    amount += *amount == '-' || *amount == '+';
    if (is_digit(amount[*amount == '.'])) {
        lexer->at = amount;
        scan_number(lexer);
    }
    return TOKEN_DECIMAL;
}

static TokenKind scan_dollar(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    if (at[1] == '(' || at[1] == '{')
        return scan_standard(lexer, token);
    if (!byte_is(at[1], BYTE_LETTER))
        return scan_money(lexer, 1);
    lexer->at = name_end(lexer, at + 1);
    // Unlike $node_id and $identity, MERGE's $action is no table's column.
    return text_is(text_between(at, lexer->at), "$action") ? TOKEN_VARIABLE : TOKEN_WORD;
}

static TokenKind scan_variable(Lexer *lexer, Token *token) {
    const char *end = name_end(lexer, lexer->at + 1);
    if (end[-1] == '$' && (*end == '(' || *end == '{'))
        scan_word(lexer, token);
    else
        lexer->at = end;
    return TOKEN_VARIABLE;
}

// The two characters of a comparison may stand apart.
static TokenKind scan_comparison(Lexer *lexer, Token *token) {
    static const struct {
        char first, second;
        TokenKind kind;
    } pairs[] = {
        {'<', '=', TOKEN_LESS_EQUAL}, {'<', '>', TOKEN_NOT_EQUAL},     {'>', '=', TOKEN_GREATER_EQUAL},
        {'!', '=', TOKEN_NOT_EQUAL},  {'!', '<', TOKEN_GREATER_EQUAL}, {'!', '>', TOKEN_LESS_EQUAL},
    };
    const char *second = skip_bytes(lexer->at + 1, BYTE_SPACE);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (*lexer->at == pairs[i].first && *second == pairs[i].second)
            return take_bytes(lexer, (size_t)(second + 1 - lexer->at), pairs[i].kind);
    }
    return scan_standard(lexer, token);
}

static TokenKind scan_arithmetic(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    const size_t length = at[0] == '|' && at[1] == '|' ? 2 : 1;
    return at[length] == '=' ? take_bytes(lexer, length + 1, TOKEN_OPERATOR) : scan_standard(lexer, token);
}

// %%physloc%% and its kin are hidden columns of every table.
static TokenKind scan_percent(Lexer *lexer, Token *token) {
    const char *at = lexer->at, *end = at[1] == '%' ? skip_bytes(at + 2, BYTE_LETTER) : at;
    if (end > at + 2 && end[0] == '%' && end[1] == '%')
        return take_bytes(lexer, (size_t)(end + 2 - at), TOKEN_WORD);
    return scan_arithmetic(lexer, token);
}

static TokenKind scan_wide(Lexer *lexer, Token *token) {
    const size_t space = wide_space_length(lexer->at), sign = currency_length(lexer->at);
    if (space)
        return take_bytes(lexer, space, TOKEN_TRIVIA);
    return sign ? scan_money(lexer, sign) : scan_name(lexer, token);
}

// GO, EXIT, QUIT, a colon or !!
static bool may_start_sqlcmd_command(const char *at) {
    switch (at[0] | ' ') {
    case 'g':
    case 'q':
    case ':':
    case '!': return true;
    case 'e': return (at[1] | ' ') == 'x';
    default: return false;
    }
}

TokenKind tsql_scan(Lexer *lexer, Token *token) {
    TsqlLexerState *state = lexer->state;
    const char *at = lexer->at;
    if (lexer->starts_statement)
        state->open_parentheses = 0;
    TokenKind kind;
    if (!lexer->embedded && may_start_sqlcmd_command(at) && scan_sqlcmd_command(lexer, &kind))
        return kind;
    if (ascii_lower(at[0]) == 'n' && at[1] == '\'') {
        lexer->at++;
        return scan_string(lexer, token, QUOTING_DOUBLED);
    }
    switch ((unsigned char)*at) {
    case 'a' ... 'z':
    case 'A' ... 'Z':
    case '_':
    case '#': return scan_name(lexer, token);
    case 0x80 ... 0xFF: return scan_wide(lexer, token);
    case 0x01 ... 0x1F: return take_bytes(lexer, 1, TOKEN_TRIVIA);
    case '@': return scan_variable(lexer, token);
    case '$': return scan_dollar(lexer, token);
    case '[': return scan_quoted_name(lexer, token, ']');
    case '"':
        // No name is empty, so "" can only be meant as a string.
        if (state->double_quoted_strings || (at[1] == '"' && at[2] != '"'))
            return scan_string(lexer, token, QUOTING_DOUBLED);
        break;
    case '0' ... '9': return at[0] == '0' && ascii_lower(at[1]) == 'x' ? scan_binary(lexer) : scan_decimal(lexer);
    case '(': state->open_parentheses++; break;
    case ')': state->open_parentheses -= state->open_parentheses > 0; break;
    case '<':
    case '>':
    case '!': return scan_comparison(lexer, token);
    case '+':
    case '-':
    case '*':
    case '/':
    case '&':
    case '|':
    case '^': return scan_arithmetic(lexer, token);
    case '%': return scan_percent(lexer, token);
    default: break;
    }
    return scan_standard(lexer, token);
}
