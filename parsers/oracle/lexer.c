// Oracle's own tokens. A colon is always one, as it may start a bind variable or follow a JSON key.
#include "parsers/oracle/grammar.h"

// q'[...]', from its quote.
static TokenKind scan_bracketed_string(Lexer *lexer, Token *token) {
    static const char opening[] = "[({<", closing[] = "])}>";
    const char *mark = lexer->at + 1;
    if (*mark == '\0' || is_space(*mark))
        return take_bytes(lexer, 1, lexical_error(token, LEXICAL_BAD_LITERAL));
    const char *bracket = strchr(opening, *mark);
    const char close[] = {*(bracket ? closing + (bracket - opening) : mark), '\''};
    return scan_string_until(lexer, token, mark + 1, (Text){close, sizeof close}, QUOTING_BRACKETED);
}

// A word, or a string with the prefix N, U, Q or NQ.
static TokenKind scan_letters(Lexer *lexer, Token *token) {
    const char first = ascii_lower(*lexer->at);
    const char *at = lexer->at + (first == 'n' || (first == 'u' && lexer->at[1] == '\''));
    if (*at == '\'') {
        lexer->at = at;
        return scan_string(lexer, token, QUOTING_DOUBLED);
    }
    if (ascii_lower(*at) != 'q' || at[1] != '\'')
        return scan_word(lexer, token);
    lexer->at = at + 1;
    return scan_bracketed_string(lexer, token);
}

// F or D makes it a binary floating-point number.
static TokenKind scan_suffixed_number(Lexer *lexer) {
    const TokenKind kind = scan_number(lexer);
    const char suffix = ascii_lower(*lexer->at);
    const bool binary = (suffix == 'f' || suffix == 'd') && !byte_is(lexer->at[1], BYTE_LETTER | BYTE_DIGIT);
    return binary ? take_bytes(lexer, 1, TOKEN_DECIMAL) : kind;
}

// Blanks may stand between the two characters of these operators.
static TokenKind scan_operator(Lexer *lexer, Token *token) {
    static const struct {
        char first, second;
        TokenKind kind;
    } pairs[] = {
        {'<', '>', TOKEN_NOT_EQUAL},  {'!', '=', TOKEN_NOT_EQUAL},     {'^', '=', TOKEN_NOT_EQUAL},
        {'~', '=', TOKEN_NOT_EQUAL},  {'>', '=', TOKEN_GREATER_EQUAL}, {'|', '|', TOKEN_CONCAT},
        {'<', '=', TOKEN_LESS_EQUAL},
    };
    const char *at = lexer->at, *second = skip_bytes(at + 1, BYTE_SPACE);
    if (*at == '<' && at[1] && strchr("-=#", at[1]) && at[2] == '>') // a distance between vectors
        return take_bytes(lexer, 3, TOKEN_OPERATOR);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (*at == pairs[i].first && *second == pairs[i].second)
            return take_bytes(lexer, (size_t)(second + 1 - at), pairs[i].kind);
    }
    return scan_standard(lexer, token);
}

TokenKind scan_oracle_token(Lexer *lexer, Token *token) {
    const char *at = lexer->at;
    if (byte_is(*at, BYTE_LETTER))
        return scan_letters(lexer, token);
    if (is_digit(*at) || (*at == '.' && is_digit(at[1])))
        return scan_suffixed_number(lexer);
    switch (*at) {
    case '<':
    case '>':
    case '!':
    case '^':
    case '~':
    case '|': return scan_operator(lexer, token);
    case '*': return at[1] == '*' ? take_bytes(lexer, 2, TOKEN_OPERATOR) : take_bytes(lexer, 1, TOKEN_STAR);
    case ':': return at[1] == '=' ? take_bytes(lexer, 2, TOKEN_ASSIGN) : take_bytes(lexer, 1, TOKEN_COLON);
    case '$':
        if (at[1] != '$' || !byte_is(at[2], BYTE_LETTER))
            return scan_standard(lexer, token);
        lexer->at += 2; // an inquiry directive, such as $$PLSQL_UNIT
        scan_word(lexer, token);
        return TOKEN_PARAMETER;
    default: return scan_standard(lexer, token);
    }
}

static TokenKind scan_foreign_text(Lexer *lexer, Token *token, Text foreign) {
    const bool has_nul = memchr(foreign.bytes, '\0', foreign.length);
    return take_bytes(lexer, foreign.length, has_nul ? lexical_error(token, LEXICAL_NUL) : TOKEN_BINARY);
}

TokenKind oracle_scan(Lexer *lexer, Token *token) {
    OracleLexerState *state = lexer->state;
    const char *at = lexer->at;
    if (lexer->starts_statement) {
        state->places = (OraclePlaces){0};
        const TokenKind command = lexer->embedded ? TOKEN_END : scan_sqlplus_command(lexer, token);
        if (command != TOKEN_END)
            return command;
    }
    if (state->places.command_end && at >= state->places.command_end)
        return TOKEN_END;
    if (state->places.foreign.bytes && at == state->places.foreign.bytes)
        return scan_foreign_text(lexer, token, state->places.foreign);
    if (state->variable_prefix && scan_sqlplus_variable(lexer))
        return TOKEN_PLACEHOLDER;
    if ((*at == '/' || *at == '.' || (*at == state->terminator && *at)) && is_sqlplus_terminator(lexer, at))
        return take_bytes(lexer, 1, TOKEN_TERMINATOR);
    if (*at == '-' && is_sqlplus_continuation(lexer, at))
        return take_bytes(lexer, 1, TOKEN_TRIVIA);
    if (*at == '$' && oracle_directive_at(at) != TOKEN_END)
        return scan_oracle_directive(lexer, token);
    if (*at == '@' && is_sqlplus_inner_include(lexer, at))
        return scan_sqlplus_command(lexer, token);
    return scan_oracle_token(lexer, token);
}

Node *take_ora_foreign_text(Parser *p, const char *start, const char *end) {
    oracle_places(&p->lexer)->foreign = text_between(start, end);
    rescan_from(p, start);
    if (!at(p, TOKEN_BINARY))
        fail_expected(p, "source code");
    return take_literal(p);
}

Node *parse_ora_foreign_source(Parser *p) {
    const Lexer *lexer = &p->lexer;
    const char *start = skip_bytes(p->token[-1].start + p->token[-1].length, BYTE_SPACE), *end = start;
    for (const char *line = start; line < lexer->end && !(*line == '/' && is_sqlplus_terminator(lexer, line));
         line = skip_bytes(end, BYTE_SPACE))
        end = line_end(lexer, line);
    if (end == start)
        fail_expected(p, "source code");
    return take_ora_foreign_text(p, start, end);
}
