#include "parsers/mysql/lexer.h"

enum { NAME_BYTES = BYTE_LETTER | BYTE_DIGIT | BYTE_DOLLAR };

static const char character_sets[] =
    "binary utf8 utf8mb4 utf8mb3 latin1 ascii armscii8 big5 cp1250 cp1251 cp1256 cp1257 cp850 cp852 cp866 cp932 dec8 "
    "eucjpms euckr filename gb18030 gb2312 gbk geostd8 greek hebrew hp8 keybcs2 koi8r koi8u latin2 latin5 latin7 macce "
    "macroman sjis swe7 tis620 ucs2 ujis utf16 utf16le utf32";

void mysql_begin(Lexer *lexer, const ParseOptions *options) {
    MysqlState *state = lexer->state;
    state->initial_modes = options->sql_mode ? mysql_modes_of(text_of(options->sql_mode)) : 0;
    state->modes = state->saved_modes = state->initial_modes;
    const EngineVersion newest = is_mariadb(lexer->dialect) ? ENGINE_VERSION(12, 99, 0) : ENGINE_VERSION(9, 7, 0);
    state->comments.server_version = mysql_comment_version(options->version ? options->version : newest);
}

// The client finds its delimiter inside a word too, as in END$$.
static const char *name_end(const Lexer *lexer, const char *at) {
    while (byte_is(*at, NAME_BYTES) && !at_mysql_delimiter(lexer, at))
        at++;
    return at;
}

static TokenKind scan_text(Lexer *lexer, Token *token) {
    const MysqlState *state = lexer->state;
    return scan_string(lexer, token, state->modes & MODE_NO_BACKSLASH_ESCAPES ? QUOTING_DOUBLED : QUOTING_BACKSLASH);
}

static const char *skip_digits_of(const char *at, unsigned base) {
    while (digit_value(*at) < base)
        at++;
    return at;
}

// X'1F' and B'01'
static TokenKind scan_quoted_digits(Lexer *lexer, Token *token, unsigned base) {
    const char *digits = lexer->at + 2, *end = skip_digits_of(digits, base);
    if (*end == '\'' && (base == 2 || (end - digits) % 2 == 0)) {
        lexer->at = end + 1;
        return TOKEN_BINARY;
    }
    lexer->at++;
    const TokenKind kind = scan_string(lexer, token, QUOTING_DOUBLED);
    return kind == TOKEN_ERROR ? kind : lexical_error(token, LEXICAL_BAD_LITERAL);
}

static TokenKind scan_name(Lexer *lexer, Token *token) {
    const MysqlState *state = lexer->state;
    const char *start = lexer->at, *cut = state->delimiter.length ? name_end(lexer, start + 1) : NULL;
    const TokenKind kind = cut && at_mysql_delimiter(lexer, cut) ? finish_word(lexer, cut) : scan_word(lexer, token);
    if (!is_word(kind))
        return kind;
    // A word that touches the dot of a qualified name is no keyword.
    if (lexer->at[0] == '.' && byte_is(lexer->at[1], NAME_BYTES))
        return TOKEN_WORD;
    if (*start == '_' && (start == lexer->text || start[-1] != '.') &&
        text_is_one_of(text_between(start + 1, lexer->at), character_sets))
        return TOKEN_INTRODUCER;
    if (kind == KW_DISTINCTROW)
        return KW_DISTINCT;
    if (reads_oracle_mode(lexer) && is_any(kind, KW_ELSIF, KW_MINUS))
        return kind == KW_MINUS ? KW_EXCEPT : KW_ELSEIF;
    return state->old_words && lexer->dialect->names.words[kind] & WORD_OWN ? TOKEN_WORD : kind;
}

static TokenKind scan_letter(Lexer *lexer, Token *token) {
    const char first = ascii_lower(lexer->at[0]);
    if (lexer->at[1] != '\'' || !strchr("xbn", first))
        return scan_name(lexer, token);
    if (first != 'n')
        return scan_quoted_digits(lexer, token, first == 'x' ? 16 : 2);
    lexer->at++;
    return scan_text(lexer, token);
}

// Whether the dot there qualifies a name, and so starts no number.
static bool follows_name(const Lexer *lexer, const char *dot) {
    return dot > lexer->text && (byte_is(dot[-1], NAME_BYTES) || dot[-1] == '`');
}

// A name may start with digits, as 2fa_codes does.
static TokenKind scan_digit(Lexer *lexer, Token *token) {
    const char *start = lexer->at, *end = name_end(lexer, start + 1);
    if (start - lexer->text > 1 && start[-1] == '.' && start[-2] != '.')
        return scan_name(lexer, token);
    if (start[0] == '0' && (start[1] == 'x' || start[1] == 'b') && end > start + 2 &&
        skip_digits_of(start + 2, start[1] == 'x' ? 16 : 2) >= end)
        return take_bytes(lexer, (size_t)(end - start), TOKEN_BINARY);
    const TokenKind kind = scan_number(lexer);
    if (kind == TOKEN_DECIMAL || lexer->at >= end)
        return kind;
    lexer->at = start;
    return scan_name(lexer, token);
}

// @name, @'name', @@name and @@scope.name. The host of 'user'@'host' is one too.
static TokenKind scan_variable(Lexer *lexer, Token *token) {
    const bool system = lexer->at[1] == '@';
    const char *name = lexer->at += 1 + system;
    for (Text unused;;) {
        const char *at = lexer->at, *placeholder = placeholder_end(lexer->dialect, at, &unused);
        if (placeholder) {
            lexer->at = placeholder;
        } else if ((byte_is(*at, NAME_BYTES) || *at == '.') && !at_mysql_delimiter(lexer, at)) {
            lexer->at++;
        } else if (*at == '`' && (at == name || (system && at[-1] == '.'))) {
            if (scan_quoted_name(lexer, token, '`') == TOKEN_ERROR)
                return TOKEN_ERROR;
        } else if ((*at == '\'' || *at == '"') && (system ? at[-1] == '.' : at == name)) {
            if (scan_text(lexer, token) == TOKEN_ERROR)
                return TOKEN_ERROR;
            if (!system || *lexer->at != '.')
                return TOKEN_VARIABLE;
        } else {
            return system && at == name ? TOKEN_AT_SIGN : TOKEN_VARIABLE;
        }
    }
}

// $tag$ ... $tag$ holds the body of a routine in another language, and stands only after AS.
static TokenKind scan_dollar(Lexer *lexer, Token *token) {
    const char *start = lexer->at, *tag_end = skip_bytes(start + 1, BYTE_LETTER | BYTE_DIGIT), *before = start;
    while (before > lexer->text && is_space(before[-1]))
        before--;
    if (*tag_end == '$' && tag_end[1] != '{' && text_ends_with(text_between(lexer->text, before), "as") &&
        before - lexer->text > 2 && !byte_is(before[-3], NAME_BYTES) && !is_mariadb(lexer->dialect))
        return scan_string_until(lexer, token, tag_end + 1, text_between(start, tag_end + 1), QUOTING_DOLLAR);
    return scan_name(lexer, token);
}

// :name is a client library's parameter, unless the colon ends a label.
static TokenKind scan_colon(Lexer *lexer, Token *token) {
    const char *start = lexer->at, *end = name_end(lexer, start + 1);
    if (reads_oracle_mode(lexer) && *end == '.' && text_is_one_of(text_between(start + 1, end), "new old"))
        return take_bytes(lexer, 1, TOKEN_TRIVIA); // :NEW.a is NEW.a
    if (reads_oracle_mode(lexer) && is_digit(start[1]))
        return take_bytes(lexer, (size_t)(end - start), TOKEN_PARAMETER);
    if (!byte_is(start[1], BYTE_LETTER) || follows_name(lexer, start) ||
        text_is_one_of(text_between(start + 1, end), "begin loop while repeat for"))
        return scan_standard(lexer, token);
    return take_bytes(lexer, (size_t)(end - start), TOKEN_PARAMETER);
}

static TokenKind scan_minus(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    if (at[1] == '>')
        return at[2] == '>' ? take_bytes(lexer, 3, TOKEN_EXTRACT_TEXT) : take_bytes(lexer, 2, TOKEN_EXTRACT);
    // 1--1 is a subtraction, but between statements the client drops any line that starts with two dashes.
    if (at[1] == '-' && ((unsigned char)at[2] <= ' ' || (lexer->starts_statement && !lexer->embedded)))
        return scan_line_comment(lexer, token);
    return take_bytes(lexer, 1, TOKEN_MINUS);
}

static TokenKind scan_terminator(Lexer *lexer, size_t length) {
    ((MysqlState *)lexer->state)->comments.inside = false;
    return take_bytes(lexer, length, TOKEN_TERMINATOR);
}

static TokenKind scan_backslash(Lexer *lexer, Token *token) {
    if (lexer->at[1] == 'N')
        return take_bytes(lexer, 2, KW_NULL);
    return ascii_lower(lexer->at[1]) == 'g' && !lexer->embedded ? scan_terminator(lexer, 2)
                                                                : scan_standard(lexer, token);
}

TokenKind mysql_scan(Lexer *lexer, Token *token) {
    const MysqlState *state = lexer->state;
    const char *at = lexer->at;
    TokenKind kind;
    if (lexer->starts_statement && !lexer->embedded && scan_mysql_command(lexer, token, &kind))
        return kind;
    if (state->delimiter.length && at_mysql_delimiter(lexer, at))
        return scan_terminator(lexer, state->delimiter.length);
    if (byte_is(*at, BYTE_LETTER))
        return scan_letter(lexer, token);
    switch (*at) {
    case '0' ... '9': return scan_digit(lexer, token);
    case '\'': return scan_text(lexer, token);
    case '"': return state->modes & MODE_ANSI_QUOTES ? scan_quoted_name(lexer, token, '"') : scan_text(lexer, token);
    case '`': return scan_quoted_name(lexer, token, '`');
    case '@': return scan_variable(lexer, token);
    case '$': return scan_dollar(lexer, token);
    case ':': return scan_colon(lexer, token);
    case '-': return scan_minus(lexer, token);
    case '\\': return scan_backslash(lexer, token);
    case '#': return scan_line_comment(lexer, token);
    case '.':
        return at[1] != '.' && follows_name(lexer, at) ? take_bytes(lexer, 1, TOKEN_DOT) : scan_standard(lexer, token);
    case '/': return at[1] == '*' ? scan_mysql_comment(lexer, token) : take_bytes(lexer, 1, TOKEN_SLASH);
    case '*':
        return at[1] == '/' && state->comments.inside ? scan_mysql_comment_close(lexer)
                                                      : take_bytes(lexer, 1, TOKEN_STAR);
    case '&': return at[1] == '&' ? take_bytes(lexer, 2, KW_AND) : take_bytes(lexer, 1, TOKEN_AMPERSAND);
    case '|':
        if (at[1] == '|' && !(state->modes & MODE_PIPES_AS_CONCAT))
            return take_bytes(lexer, 2, KW_OR);
        break;
    case '<':
        if (at[1] == '=' && at[2] == '>')
            return take_bytes(lexer, 3, TOKEN_NULL_SAFE_EQUAL);
        break;
    default: break;
    }
    return scan_standard(lexer, token);
}
