// PostgreSQL's tokens: operators of any spelling, prefixed and dollar-quoted strings, and psql's variables.
#include "parsers/postgres/grammar.h"

enum { LONGEST_OPERATOR = 63 };

void postgres_begin(Lexer *lexer, const ParseOptions *options) {
    PostgresLexerState *state = lexer->state;
    state->allows_number_junk = options->version && options->version < ENGINE_VERSION(15, 0, 0);
}

static TokenKind operator_kind(const char *at, size_t length) {
    if (length == 1) {
        switch (*at) {
        case '+': return TOKEN_PLUS;
        case '-': return TOKEN_MINUS;
        case '*': return TOKEN_STAR;
        case '/': return TOKEN_SLASH;
        case '%': return TOKEN_PERCENT;
        case '^': return TOKEN_CARET;
        case '=': return TOKEN_EQUAL;
        case '<': return TOKEN_LESS;
        case '>': return TOKEN_GREATER;
        case '?': return TOKEN_PARAMETER;
        default: return TOKEN_OPERATOR;
        }
    }
    static const struct {
        char text[3];
        TokenKind kind;
    } pairs[] = {{"<=", TOKEN_LESS_EQUAL}, {">=", TOKEN_GREATER_EQUAL}, {"<>", TOKEN_NOT_EQUAL},
                 {"!=", TOKEN_NOT_EQUAL},  {"||", TOKEN_CONCAT},        {"=>", TOKEN_ARROW}};
    for (size_t i = 0; length == 2 && i < COUNT_OF(pairs); i++) {
        if (at[0] == pairs[i].text[0] && at[1] == pairs[i].text[1])
            return pairs[i].kind;
    }
    return TOKEN_OPERATOR;
}

// Drivers replace ? before the server sees it, so a=? and ?+1 hold a parameter, not an unknown operator.
static size_t without_parameter(const char *at, size_t length) {
    const bool of_ltree = length == 2 && at[0] == '^' && (is_space(at[2]) || at[2] == '('); // it has ^?
    if (length < 2 || of_ltree)
        return length;
    if (at[length - 1] == '?' && at[0] != '?' && operator_kind(at, length - 1) != TOKEN_OPERATOR)
        return length - 1;
    bool whole = is_space(at[length]) || text_is_one_of((Text){at, length}, "?- ??");
    return at[0] == '?' && !whole && operator_kind(at + 1, length - 1) != TOKEN_OPERATOR ? 1 : length;
}

static bool has_nonstandard_character(const char *at, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (!strchr("+-*/<>=", at[i]))
            return true;
    }
    return false;
}

static TokenKind scan_operator(Lexer *lexer) {
    const char *at = lexer->at;
    if (!byte_is(at[1], BYTE_OPERATOR))
        return take_bytes(lexer, 1, operator_kind(at, 1));
    size_t length = 1;
    while (byte_is(at[length], BYTE_OPERATOR) && length < LONGEST_OPERATOR && memcmp(at + length, "--", 2) != 0 &&
           memcmp(at + length, "/*", 2) != 0)
        length++;
    // An operator ends in + or - only if it has a character that standard SQL does not, so a=-1 is three tokens.
    if (length > 1 && !has_nonstandard_character(at, length)) {
        while (length > 1 && (at[length - 1] == '+' || at[length - 1] == '-'))
            length--;
    }
    length = without_parameter(at, length);
    return take_bytes(lexer, length, operator_kind(at, length));
}

// Pieces of a string continue each other across a line break.
static const char *continuation(const Lexer *lexer) {
    bool new_line = false;
    for (const char *at = lexer->at;;) {
        if (is_space(*at)) {
            new_line |= *at == '\n' || *at == '\r';
            at++;
        } else if (at[0] == '-' && at[1] == '-') {
            at = line_end(lexer, at);
        } else {
            return new_line && *at == '\'' ? at : NULL;
        }
    }
}

static TokenKind scan_strings(Lexer *lexer, Token *token, size_t prefix, Quoting quoting) {
    TokenKind kind = TOKEN_STRING;
    for (const char *piece = lexer->at + prefix; piece && kind == TOKEN_STRING; piece = continuation(lexer)) {
        lexer->at = piece;
        kind = scan_string(lexer, token, quoting);
    }
    return kind;
}

// U&'...' or U&"...", then [UESCAPE 'c']
static TokenKind scan_unicode(Lexer *lexer, Token *token) {
    lexer->at += 2;
    TokenKind kind =
        *lexer->at == '"' ? scan_quoted_name(lexer, token, '"') : scan_strings(lexer, token, 0, QUOTING_UNICODE);
    const char *word = skip_bytes(lexer->at, BYTE_SPACE), *word_end = skip_bytes(word, BYTE_LETTER);
    if (kind == TOKEN_ERROR || !text_is(text_between(word, word_end), "uescape"))
        return kind;
    const char *escape = skip_bytes(word_end, BYTE_SPACE);
    lexer->at = word_end;
    if (escape[0] != '\'' || !escape[1] || escape[2] != '\'')
        return lexical_error(token, LEXICAL_BAD_LITERAL);
    lexer->at = escape + 3;
    return kind;
}

static Quoting plain_quoting(const Lexer *lexer) {
    return ((const PostgresLexerState *)lexer->state)->backslash_strings ? QUOTING_ESCAPES : QUOTING_DOUBLED;
}

static TokenKind scan_letter(Lexer *lexer, Token *token) {
    const char *at = lexer->at, letter = ascii_lower(*at);
    if (at[1] == '&' && letter == 'u' && (at[2] == '\'' || at[2] == '"'))
        return scan_unicode(lexer, token);
    if (at[1] != '\'')
        return scan_word(lexer, token);
    if (letter == 'e' || letter == 'n')
        return scan_strings(lexer, token, 1, letter == 'e' ? QUOTING_ESCAPES : plain_quoting(lexer));
    if (letter == 'b' || letter == 'x')
        return scan_strings(lexer, token, 1, QUOTING_DOUBLED) == TOKEN_STRING ? TOKEN_BINARY : TOKEN_ERROR;
    return scan_word(lexer, token);
}

static TokenKind refusing_junk(Lexer *lexer, Token *token, TokenKind kind) {
    if (!byte_is(*lexer->at, BYTE_LETTER) || ((const PostgresLexerState *)lexer->state)->allows_number_junk)
        return kind;
    lexer->at = skip_bytes(lexer->at, BYTE_LETTER | BYTE_DIGIT);
    return lexical_error(token, LEXICAL_BAD_NUMBER);
}

static TokenKind scan_postgres_number(Lexer *lexer, Token *token) {
    const char *at = lexer->at, prefix = (char)(at[0] == '0' ? ascii_lower(at[1]) : 0);
    const unsigned base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 0;
    if (!base || digit_value(at[2 + (at[2] == '_')]) >= base)
        return refusing_junk(lexer, token, scan_number(lexer));
    for (at += 2; digit_value(at[*at == '_']) < base;)
        at += 1 + (*at == '_');
    lexer->at = at;
    return refusing_junk(lexer, token, TOKEN_INTEGER);
}

// $1, $tag$...$tag$ or ${name}
static TokenKind scan_dollar(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    if (is_digit(at[1])) {
        lexer->at = skip_bytes(at + 1, BYTE_DIGIT);
        return refusing_junk(lexer, token, TOKEN_PARAMETER);
    }
    const char *tag_end = skip_bytes(at + 1, BYTE_LETTER | BYTE_DIGIT);
    if (*tag_end != '$')
        return scan_standard(lexer, token);
    return scan_string_until(lexer, token, tag_end + 1, text_between(at, tag_end + 1), QUOTING_DOLLAR);
}

// After an operand, as in a[i:j] or 'key':value, a colon is no variable.
static TokenKind scan_colon(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    const bool follows_operand =
        at > lexer->text && (byte_is(at[-1], BYTE_LETTER | BYTE_DIGIT) || strchr(")]'\"", at[-1]));
    Text name;
    const char *end = follows_operand ? NULL : psql_variable_end(at, &name);
    return end ? take_bytes(lexer, (size_t)(end - at), TOKEN_PLACEHOLDER) : scan_standard(lexer, token);
}

// An extension's script may hold @extschema@, @extschema:name@ and @extowner@.
static TokenKind scan_at_sign(Lexer *lexer) {
    const char *at = lexer->at, *end = skip_bytes(at + 1, BYTE_LETTER);
    if (!text_is_one_of(text_between(at + 1, end), "extschema extowner"))
        return scan_operator(lexer);
    if (*end == ':')
        end = skip_bytes(end + 1, BYTE_LETTER | BYTE_DIGIT);
    return *end == '@' ? take_bytes(lexer, (size_t)(end + 1 - at), TOKEN_PLACEHOLDER) : scan_operator(lexer);
}

// Kept out of line, so that the commonest tokens save no registers.
__attribute__((noinline)) static TokenKind scan_any(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    if (byte_is(*at, BYTE_LETTER))
        return scan_letter(lexer, token);
    switch (*at) {
    case '0' ... '9': return scan_postgres_number(lexer, token);
    case '.': return is_digit(at[1]) ? scan_postgres_number(lexer, token) : scan_standard(lexer, token);
    case '\'': return scan_strings(lexer, token, 0, plain_quoting(lexer));
    case '$': return scan_dollar(lexer, token);
    case ':': return scan_colon(lexer, token);
    case '@': return scan_at_sign(lexer);
    case '\\': return lexer->embedded ? scan_standard(lexer, token) : scan_psql_command(lexer, token);
    case '-': return at[1] == '-' ? scan_line_comment(lexer, token) : scan_operator(lexer);
    case '/': return at[1] == '*' ? scan_block_comment(lexer, token) : scan_operator(lexer);
    default: return byte_is(*at, BYTE_OPERATOR) ? scan_operator(lexer) : scan_standard(lexer, token);
    }
}

TokenKind postgres_scan(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    if (byte_is(*at, BYTE_LETTER) && at[1] != '\'' && at[1] != '&')
        return scan_word(lexer, token);
    switch (*at) {
    case ',': return take_bytes(lexer, 1, TOKEN_COMMA);
    case '(': return take_bytes(lexer, 1, TOKEN_OPEN);
    case ')': return take_bytes(lexer, 1, TOKEN_CLOSE);
    default: return scan_any(lexer, token);
    }
}
