#include "parsers/common/grammar.h"

static LiteralKind literal_kind(TokenKind kind) {
    switch (kind) {
    case TOKEN_STRING: return LITERAL_STRING;
    case TOKEN_BINARY: return LITERAL_BINARY;
    case KW_NULL: return LITERAL_NULL;
    case KW_TRUE: return LITERAL_TRUE;
    case KW_FALSE: return LITERAL_FALSE;
    case KW_DEFAULT: return LITERAL_DEFAULT;
    default: return LITERAL_NUMBER;
    }
}

Node *take_literal(Parser *p) {
    const Token *token = p->token;
    Node *node;
    if (token->kind == TOKEN_PARAMETER || token->kind == TOKEN_PLACEHOLDER) {
        Parameter *parameter = start_node(p, Parameter);
        parameter->text = token_text(token);
        node = (Node *)parameter;
    } else {
        Literal *literal = start_node(p, Literal);
        literal->text = token_text(token);
        literal->form = literal_kind(token->kind);
        literal->quoting = is_word(token->kind) ? QUOTING_DOUBLED : token->detail;
        literal->national = token->kind == TOKEN_STRING && ascii_lower(*token->start) == 'n';
        node = (Node *)literal;
    }
    advance(p);
    return finish_node(p, node);
}

static Node *parse_literal_of(Parser *p, TokenKind kind) {
    if (!at(p, kind) && !at(p, TOKEN_PLACEHOLDER))
        fail_expected(p, token_kind_name(kind));
    return take_literal(p);
}

Node *parse_string(Parser *p) {
    return parse_literal_of(p, TOKEN_STRING);
}

Node *parse_integer(Parser *p) {
    return parse_literal_of(p, TOKEN_INTEGER);
}

Node *parse_number(Parser *p) {
    return parse_literal_of(p, at(p, TOKEN_INTEGER) ? TOKEN_INTEGER : TOKEN_DECIMAL);
}

// The sign becomes part of the literal's text.
static Node *parse_signed(Parser *p, Node *(*parse_unsigned)(Parser *)) {
    size_t start = position(p);
    skip_any(p, TOKEN_PLUS, TOKEN_MINUS);
    Node *number = parse_unsigned(p);
    number->span.start = p->tokens[start].span.start;
    if (number->kind == NODE_Literal)
        ((Literal *)number)->text = text_since(p, start);
    return number;
}

Node *parse_signed_integer(Parser *p) {
    return parse_signed(p, parse_integer);
}

Node *parse_signed_number(Parser *p) {
    return parse_signed(p, parse_number);
}

Node *parse_variable(Parser *p) {
    Variable *variable = start_node(p, Variable);
    variable->text = token_text(p->token);
    expect(p, TOKEN_VARIABLE);
    return finish_node(p, variable);
}
