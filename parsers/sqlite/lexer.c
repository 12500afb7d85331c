// SQLite's own tokens: three kinds of quoted name, blobs, parameters and the JSON operators.
#include "parsers/sqlite/grammar.h"

enum { NAME_BYTES = BYTE_LETTER | BYTE_DIGIT | BYTE_DOLLAR, LONGEST_SUBSCRIPT = 200 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static bool is_hex_digit(char c) {
    return digit_value(c) < 16;
}

static TokenKind scan_sqlite_number(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    TokenKind kind = TOKEN_INTEGER;
    if (at[0] == '0' && ascii_lower(at[1]) == 'x' && is_hex_digit(at[2])) {
        for (at += 2; is_hex_digit(*at) || (*at == '_' && is_hex_digit(at[1]));)
            at++;
        lexer->at = at;
    } else {
        kind = scan_number(lexer);
    }
    if (!byte_is(*lexer->at, NAME_BYTES))
        return kind;
    lexer->at = skip_bytes(lexer->at, NAME_BYTES);
    return lexical_error(token, LEXICAL_BAD_NUMBER);
}

// x'00ff', with whole bytes.
static TokenKind scan_blob(Lexer *lexer, Token *token) {
    const char *digits = lexer->at + 2, *end = digits;
    while (is_hex_digit(*end))
        end++;
    lexer->at++;
    if (scan_string(lexer, token, QUOTING_DOUBLED) == TOKEN_ERROR)
        return TOKEN_ERROR;
    if (*end != '\'' || (end - digits) % 2)
        return lexical_error(token, LEXICAL_BAD_LITERAL);
    lexer->at = end + 1;
    return TOKEN_BINARY;
}

// :name, @name or $name. As in Tcl, the name may hold :: and end in (subscript).
static TokenKind scan_named_parameter(Lexer *lexer, Token *token) {
    const char *at = lexer->at + 1;
    bool named = false;
    while (byte_is(*at, NAME_BYTES) || (at[0] == ':' && at[1] == ':')) {
        named |= *at != ':';
        at += *at == ':' ? 2 : 1;
    }
    if (named && *at == '(') {
        const char *close = at;
        while (*close && *close != ')' && !is_space(*close) && close - at < LONGEST_SUBSCRIPT)
            close++;
        at = *close == ')' ? close + 1 : at;
    }
    lexer->at = at;
    return named ? TOKEN_PARAMETER : lexical_error(token, LEXICAL_STRAY_BYTE);
}

// The engine lets the last comment of a text stay open.
static TokenKind scan_sqlite_block_comment(Lexer *lexer, Token *token) {
    const char *start = lexer->at;
    const TokenKind kind = scan_block_comment(lexer, token);
    if (kind != TOKEN_ERROR || token->detail != LEXICAL_OPEN_COMMENT)
        return kind;
    if (start + strlen(start) < lexer->end)
        return lexical_error(token, LEXICAL_NUL);
    lexer->at = start;
    return scan_aside(lexer, ASIDE_COMMENT, lexer->end, text_between(start, lexer->end));
}

static TokenKind scan_sql(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    switch (*at) {
    case '0' ... '9': return scan_sqlite_number(lexer, token);
    case '.': return is_digit(at[1]) ? scan_sqlite_number(lexer, token) : take_bytes(lexer, 1, TOKEN_DOT);
    case 'x':
    case 'X': return at[1] == '\'' ? scan_blob(lexer, token) : scan_word(lexer, token);
    case '`': return scan_quoted_name(lexer, token, '`');
    case '[': return scan_quoted_name(lexer, token, ']');
    case '?': return take_bytes(lexer, (size_t)(skip_bytes(at + 1, BYTE_DIGIT) - at), TOKEN_PARAMETER);
    case '$': return at[1] == '{' ? scan_standard(lexer, token) : scan_named_parameter(lexer, token);
    case ':': return at[1] == ':' ? take_bytes(lexer, 2, TOKEN_DOUBLE_COLON) : scan_named_parameter(lexer, token);
    case '@': return scan_named_parameter(lexer, token);
    case '=': return take_bytes(lexer, at[1] == '=' ? 2 : 1, TOKEN_EQUAL);
    case '/': return at[1] == '*' ? scan_sqlite_block_comment(lexer, token) : take_bytes(lexer, 1, TOKEN_SLASH);
    case '-':
        if (at[1] == '>')
            return at[2] == '>' ? take_bytes(lexer, 3, TOKEN_EXTRACT_TEXT) : take_bytes(lexer, 2, TOKEN_EXTRACT);
        break;
    case '\xEF':
        // Files that were joined have marks in the middle, which the engine takes for space.
        if (strncmp(at, byte_order_mark, strlen(byte_order_mark)) == 0)
            return take_bytes(lexer, strlen(byte_order_mark), TOKEN_TRIVIA);
        break;
    default: break;
    }
    return scan_standard(lexer, token);
}

Token scan_sqlite_ahead(Lexer *ahead) {
    const size_t asides = ahead->asides->count;
    Token token = {0};
    do {
        token.start = ahead->at = skip_bytes(ahead->at, BYTE_SPACE);
        token.kind = scan_sql(ahead, &token);
    } while (token.kind == TOKEN_TRIVIA);
    ahead->asides->count = asides;
    return token;
}

static bool window_definition_follows(const Lexer *lexer) {
    Lexer ahead = *lexer;
    const TokenKind name = scan_sqlite_ahead(&ahead).kind;
    return (is_word(name) || is_any(name, TOKEN_QUOTED_NAME, TOKEN_STRING, TOKEN_PLACEHOLDER)) &&
           scan_sqlite_ahead(&ahead).kind == KW_AS;
}

TokenKind sqlite_scan(Lexer *lexer, Token *token) {
    if (lexer->starts_statement && at_sqlite_shell_line(lexer))
        return scan_sqlite_shell_line(lexer, token);
    const TokenKind kind = scan_sql(lexer, token);
    if (kind == KW_WINDOW && !window_definition_follows(lexer))
        return TOKEN_WORD;
    if ((kind == KW_GO || kind == TOKEN_SLASH) && is_sqlite_shell_terminator(lexer, token->start))
        return TOKEN_TERMINATOR;
    return kind;
}
