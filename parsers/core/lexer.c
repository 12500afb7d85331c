#include "parsers/core/lexer.h"

#include "parsers/core/dialect.h"

// An unclosed quote is searched for to the end of the text, so only this many are cut short at their line.
enum { UNCLOSED_QUOTE_LIMIT = 8 };
enum { LONGEST_PLACEHOLDER = 200 };

uint32_t offset_in_file(const Lexer *lexer, const char *at) {
    uint32_t offset = (uint32_t)(at - lexer->text);
    return lexer->map ? map_to_file(lexer->map, offset) : offset;
}

const char *line_end(const Lexer *lexer, const char *at) {
    while (*(at += strcspn(at, "\r\n")) == '\0' && at < lexer->end)
        at++;
    return at;
}

bool starts_line(const Lexer *lexer, const char *at) {
    while (at > lexer->text && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at == lexer->text || at[-1] == '\n' || at[-1] == '\r';
}

const char *placeholder_end(const Dialect *dialect, const char *at, Text *name) {
    if (at[0] != '$' || at[1] != '{')
        return dialect->lexicon.variable_end ? dialect->lexicon.variable_end(at, name) : NULL;
    const char *close = at + 2;
    while (*close && !strchr("{}\n';", *close) && close - at < LONGEST_PLACEHOLDER)
        close++;
    *name = text_between(at + 2, close);
    return *close == '}' && name->length ? close + 1 : NULL;
}

static const char *skip_digits(const Lexer *lexer, const char *at) {
    if (!is_digit(*at))
        return at;
    while (*(at = skip_bytes(at, BYTE_DIGIT)) == '_' && is_digit(at[1]) && lexer->dialect->lexicon.digit_separators)
        at++;
    return at;
}

TokenKind scan_number(Lexer *lexer) {
    const char *whole_end = skip_digits(lexer, lexer->at), *at = whole_end;
    if (at[0] == '.' && at[1] != '.')
        at = skip_digits(lexer, at + 1);
    if (ascii_lower(*at) == 'e') {
        const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        if (is_digit(*exponent))
            at = skip_digits(lexer, exponent);
    }
    lexer->at = at;
    return at == whole_end ? TOKEN_INTEGER : TOKEN_DECIMAL;
}

static TokenKind scan_quoted(Lexer *lexer, Token *token, char close, bool backslashes, TokenKind kind) {
    const char stops[] = {close, backslashes ? '\\' : '\0', '\0'};
    bool has_nul = false;
    for (const char *at = lexer->at + 1; at < lexer->end;) {
        at += strcspn(at, stops);
        if (*at == '\0') {
            has_nul = true;
            at += at < lexer->end;
        } else if (*at == close && at[1] != close) {
            lexer->at = at + 1;
            return has_nul ? lexical_error(token, LEXICAL_NUL) : kind;
        } else {
            at += at[1] ? 2 : 1;
        }
    }
    // It was most likely meant to close on its line, so the statements below are still found.
    bool cut = lexer->unclosed_quotes < UNCLOSED_QUOTE_LIMIT;
    lexer->unclosed_quotes += cut;
    lexer->at = cut ? line_end(lexer, lexer->at) : lexer->end;
    return lexical_error(token, kind == TOKEN_STRING ? LEXICAL_OPEN_STRING : LEXICAL_OPEN_NAME);
}

TokenKind scan_string(Lexer *lexer, Token *token, Quoting quoting) {
    token->detail = quoting;
    return scan_quoted(lexer, token, *lexer->at, quoting == QUOTING_BACKSLASH || quoting == QUOTING_ESCAPES,
                       TOKEN_STRING);
}

TokenKind scan_quoted_name(Lexer *lexer, Token *token, char close) {
    const char *start = lexer->at;
    TokenKind kind = scan_quoted(lexer, token, close, false, TOKEN_QUOTED_NAME);
    bool refused = kind == TOKEN_QUOTED_NAME && lexer->at == start + 2 && !lexer->dialect->lexicon.empty_names;
    return refused ? lexical_error(token, LEXICAL_EMPTY_NAME) : kind;
}

static bool holds_nul(const char *start, const char *end) {
    return memchr(start, '\0', (size_t)(end - start)) != NULL;
}

TokenKind scan_string_until(Lexer *lexer, Token *token, const char *from, Text close, Quoting quoting) {
    const char *found = memmem(from, (size_t)(lexer->end - from), close.bytes, close.length);
    lexer->at = found ? found + close.length : lexer->end;
    if (!found)
        return lexical_error(token, LEXICAL_OPEN_STRING);
    token->detail = quoting;
    return holds_nul(from, found) ? lexical_error(token, LEXICAL_NUL) : TOKEN_STRING;
}

TokenKind scan_aside(Lexer *lexer, AsideKind kind, const char *end, Text text) {
    Span span = {offset_in_file(lexer, lexer->at), offset_in_file(lexer, end)};
    vector_push(lexer->asides, (Aside){kind, span, text});
    lexer->at = end;
    return TOKEN_TRIVIA;
}

static TokenKind scan_comment(Lexer *lexer, Token *token, const char *end) {
    if (!holds_nul(lexer->at, end))
        return scan_aside(lexer, ASIDE_COMMENT, end, text_between(lexer->at, end));
    lexer->at = end;
    return lexical_error(token, LEXICAL_NUL);
}

TokenKind scan_line_comment(Lexer *lexer, Token *token) {
    return scan_comment(lexer, token, line_end(lexer, lexer->at));
}

TokenKind scan_block_comment(Lexer *lexer, Token *token) {
    bool nests = lexer->dialect->lexicon.nested_comments;
    const char *at = lexer->at + 2, *unread = at;
    for (size_t depth = 1; (at = memchr(at, '*', (size_t)(lexer->end - at)));) {
        if (nests && at > unread && at[-1] == '/') {
            depth++;
            unread = ++at;
        } else if (at[1] == '/') {
            unread = at += 2;
            if (--depth == 0)
                return scan_comment(lexer, token, at);
        } else {
            at++;
        }
    }
    lexer->at = lexer->end;
    return lexical_error(token, LEXICAL_OPEN_COMMENT);
}

static TokenKind either(Lexer *lexer, char second, TokenKind pair, TokenKind single) {
    return lexer->at[1] == second ? take_bytes(lexer, 2, pair) : take_bytes(lexer, 1, single);
}

TokenKind scan_standard(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    if (byte_is(*at, BYTE_LETTER))
        return scan_word(lexer, token);
    switch (*at) {
    case '0' ... '9': return scan_number(lexer);
    case '\'': return scan_string(lexer, token, QUOTING_DOUBLED);
    case '"': return scan_quoted_name(lexer, token, '"');
    case '(': return take_bytes(lexer, 1, TOKEN_OPEN);
    case ')': return take_bytes(lexer, 1, TOKEN_CLOSE);
    case ',': return take_bytes(lexer, 1, TOKEN_COMMA);
    case ';': return take_bytes(lexer, 1, TOKEN_SEMICOLON);
    case '[': return take_bytes(lexer, 1, TOKEN_OPEN_BRACKET);
    case ']': return take_bytes(lexer, 1, TOKEN_CLOSE_BRACKET);
    case '{': return take_bytes(lexer, 1, TOKEN_OPEN_BRACE);
    case '}': return take_bytes(lexer, 1, TOKEN_CLOSE_BRACE);
    case '+': return take_bytes(lexer, 1, TOKEN_PLUS);
    case '*': return take_bytes(lexer, 1, TOKEN_STAR);
    case '%': return take_bytes(lexer, 1, TOKEN_PERCENT);
    case '^': return take_bytes(lexer, 1, TOKEN_CARET);
    case '~': return take_bytes(lexer, 1, TOKEN_TILDE);
    case '@': return take_bytes(lexer, 1, TOKEN_AT_SIGN);
    case '?': return take_bytes(lexer, 1, TOKEN_PARAMETER);
    case '.': return is_digit(at[1]) ? scan_number(lexer) : either(lexer, '.', TOKEN_DOT_DOT, TOKEN_DOT);
    case '-': return at[1] == '-' ? scan_line_comment(lexer, token) : take_bytes(lexer, 1, TOKEN_MINUS);
    case '/': return at[1] == '*' ? scan_block_comment(lexer, token) : take_bytes(lexer, 1, TOKEN_SLASH);
    case '|': return either(lexer, '|', TOKEN_CONCAT, TOKEN_PIPE);
    case '!': return either(lexer, '=', TOKEN_NOT_EQUAL, TOKEN_BANG);
    case '=': return either(lexer, '>', TOKEN_ARROW, TOKEN_EQUAL);
    case ':':
        if (at[1] == '=')
            return take_bytes(lexer, 2, TOKEN_ASSIGN);
        return either(lexer, ':', TOKEN_DOUBLE_COLON, TOKEN_COLON);
    case '<':
        if (at[1] == '=' || at[1] == '>')
            return take_bytes(lexer, 2, at[1] == '=' ? TOKEN_LESS_EQUAL : TOKEN_NOT_EQUAL);
        return either(lexer, '<', TOKEN_SHIFT_LEFT, TOKEN_LESS);
    case '>':
        if (at[1] == '=')
            return take_bytes(lexer, 2, TOKEN_GREATER_EQUAL);
        return either(lexer, '>', TOKEN_SHIFT_RIGHT, TOKEN_GREATER);
    case '&': return scan_placeholder(lexer, at) ? TOKEN_PLACEHOLDER : take_bytes(lexer, 1, TOKEN_AMPERSAND);
    case '$':
        if (scan_placeholder(lexer, at))
            return TOKEN_PLACEHOLDER;
        break;
    case '\0':
        if (at == lexer->end)
            return TOKEN_END;
        while (*lexer->at == '\0' && lexer->at < lexer->end)
            lexer->at++;
        return lexical_error(token, LEXICAL_NUL);
    default: break;
    }
    return take_bytes(lexer, 1, lexical_error(token, LEXICAL_STRAY_BYTE));
}
