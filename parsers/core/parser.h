// The parser's state, and the small steps that every grammar is written in.
//
// A grammar function either returns its node or fails. Failure jumps out to the statement's driver, or to the nearest
// try_parse(); nothing needs cleaning up, as all nodes are in the arena.
#pragma once

#include "parsers/core/dialect.h"
#include "parsers/core/lexer.h"

#include <setjmp.h>

enum { MOST_EXPECTATIONS = 8 };

// The furthest point that the statement was read to, and what would have been right there.
typedef struct {
    size_t token_index;
    const char *expected[MOST_EXPECTATIONS];
    size_t expected_count;
    bool expects_more;
    const char *message; // stands in place of `expected`
    bool final;          // a limit was reached, so no other reading is tried
} Failure;

struct Parser {
    Token *token; // the current one; token[-1] is the one before. Reading on may move them: copy what you keep.
    Token *tokens, *tokens_end, *tokens_limit;
    const Dialect *dialect;
    Arena *arena;
    Lexer lexer;
    const ParseOptions *options;

    uint32_t depth, nesting_limit;
    uint32_t deepest;     // the greatest depth in the subtree that is being built
    uint32_t label_depth; // the depth of the select item that is being read, if a keyword may be its bare label
    uint32_t string_depth;
    size_t tokens_read_again;

    unsigned context; // the dialect's own flags, zero at the start of each statement
    bool has_invalid;
    bool in_dynamic_sql; // at any depth of strings
    Failure failure;
    jmp_buf *on_failure;
};

// ---- Tokens

void read_token(Parser *p);

static inline bool at(const Parser *p, TokenKind kind) {
    return p->token->kind == kind;
}

static inline void advance(Parser *p) {
    if (p->token + 1 == p->tokens_end)
        read_token(p);
    p->token++;
}

static inline const Token *peek_token(Parser *p, size_t ahead) {
    while ((size_t)(p->tokens_end - p->token) <= ahead)
        read_token(p);
    return p->token + ahead;
}

static inline TokenKind peek(Parser *p, size_t ahead) {
    return peek_token(p, ahead)->kind;
}

static inline bool accept(Parser *p, TokenKind kind) {
    if (!at(p, kind))
        return false;
    advance(p);
    return true;
}

static inline bool at_end(const Parser *p) {
    return at(p, TOKEN_SEMICOLON) || at(p, TOKEN_END) || at(p, TOKEN_TERMINATOR);
}

#define KINDS(...) (const TokenKind[]){__VA_ARGS__}, sizeof((const TokenKind[]){__VA_ARGS__}) / sizeof(TokenKind)

static inline bool kind_among(TokenKind kind, const TokenKind *kinds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (kind == kinds[i])
            return true;
    }
    return false;
}

bool at_sequence(Parser *p, const TokenKind *kinds, size_t count);
bool accept_sequence(Parser *p, const TokenKind *kinds, size_t count);
void expect_sequence(Parser *p, const TokenKind *kinds, size_t count);
TokenKind expect_among(Parser *p, const TokenKind *kinds, size_t count);

// The _all forms take tokens in a row, and the _any forms one of several. skip_ is accept_ without the answer.
#define is_any(kind, ...) kind_among(kind, KINDS(__VA_ARGS__))
#define at_any(p, ...) is_any((p)->token->kind, __VA_ARGS__)
#define accept_any(p, ...) (at_any(p, __VA_ARGS__) && (advance(p), true))
#define skip_any(p, ...) ((void)accept_any(p, __VA_ARGS__))
#define expect_any(p, ...) expect_among(p, KINDS(__VA_ARGS__))
#define at_all(p, first, ...) (at(p, first) && at_sequence(p, KINDS(first, __VA_ARGS__)))
#define accept_all(p, first, ...) (at(p, first) && accept_sequence(p, KINDS(first, __VA_ARGS__)))
#define skip_all(p, ...) ((void)accept_all(p, __VA_ARGS__))
#define expect_all(p, ...) expect_sequence(p, KINDS(__VA_ARGS__))

static inline bool has_class(const Parser *p, TokenKind kind, unsigned word_classes) {
    return p->dialect->names.words[kind] & word_classes;
}

// The source from the token at that position through the last one that was read.
Text text_since(const Parser *p, size_t position);

// ---- Failing

// Notes one more thing that would be right at the current token.
void note_expected(Parser *p, const char *what);
// Fails at the furthest point that has been noted.
_Noreturn void fail_as_noted(Parser *p);
// `what` is as in "a table name".
_Noreturn void fail_expected(Parser *p, const char *what);
// With a whole message, at the current token.
__attribute__((format(printf, 2, 3))) _Noreturn void fail(Parser *p, const char *format, ...);
_Noreturn void fail_too_deep(Parser *p);
// The Invalid node for p->failure, without its span.
Invalid *describe_failure(Parser *p);

static inline void expect(Parser *p, TokenKind kind) {
    if (!at(p, kind))
        fail_expected(p, token_kind_name(kind));
    advance(p);
}

// ---- Going back, which hand-written grammar seldom needs

static inline size_t position(const Parser *p) {
    return (size_t)(p->token - p->tokens);
}

// Whether note_expected() would make any difference.
static inline bool takes_note_here(const Parser *p) {
    return position(p) > p->failure.token_index || (position(p) == p->failure.token_index && !p->failure.expects_more);
}

// Moves to a token that has been read. The total of such moves is limited, which keeps time linear.
void move_to(Parser *p, size_t position);
// The node, or NULL with the parser back where it was.
Node *try_parse(Parser *p, Node *(*parse)(Parser *));
// Drops the current token and those ahead, and goes on from that place in the lexer's text.
void rescan_from(Parser *p, const char *place);

// ---- Nesting. Every recursion passes through nest(), and every loop that wraps its last result calls deepen().

static inline void nest(Parser *p) {
    if (p->depth++ > p->nesting_limit) // the outermost level is not nested
        fail_too_deep(p);
    if (p->depth > p->deepest)
        p->deepest = p->depth;
}

static inline void unnest(Parser *p) {
    p->depth--;
}

// A loop that calls deepen() stands between these two, so that only its own subtree counts.
static inline uint32_t begin_wrapping(Parser *p) {
    uint32_t outer = p->deepest;
    p->deepest = p->depth;
    return outer;
}

static inline void end_wrapping(Parser *p, uint32_t outer) {
    if (outer > p->deepest)
        p->deepest = outer;
}

// Each level of nesting may bring a few operators of its own, so the tree's height has a wider limit.
enum { HEIGHT_PER_LEVEL = 4 };

static inline void deepen(Parser *p) {
    if (++p->deepest / HEIGHT_PER_LEVEL > p->nesting_limit)
        fail_too_deep(p);
}

// ---- Nodes

static inline void *new_node(Parser *p, NodeKind kind, size_t size, uint32_t start) {
    Node *node = arena_allocate(p->arena, size);
    node->kind = kind;
    node->span.start = start;
    return node;
}

// A node that starts at the current token, at an earlier node, or at the statement's token at that position.
#define start_node(p, Type) ((Type *)new_node(p, NODE_##Type, sizeof(Type), (p)->token->span.start))
#define start_node_at(p, Type, first) ((Type *)new_node(p, NODE_##Type, sizeof(Type), (first)->span.start))
#define start_node_from(p, Type, position) start_node_at(p, Type, &(p)->tokens[position])

// Ends the node's span at the last token read.
static inline void *finish_node(Parser *p, void *any) {
    Node *node = any;
    uint32_t end = p->token[-1].span.end;
    node->span.end = end > node->span.start ? end : node->span.start;
    return node;
}

// item {, item}
#define parse_list(p, list, parse_item)                                                                                \
    do                                                                                                                 \
        append(list, parse_item(p));                                                                                   \
    while (accept(p, TOKEN_COMMA))

// ( item {, item} )
#define parse_list_in_parentheses(p, list, parse_item)                                                                 \
    do {                                                                                                               \
        expect(p, TOKEN_OPEN);                                                                                         \
        parse_list(p, list, parse_item);                                                                               \
        close_list(p);                                                                                                 \
    } while (0)

static inline void close_list(Parser *p) {
    if (!at(p, TOKEN_CLOSE))
        note_expected(p, token_kind_name(TOKEN_COMMA));
    expect(p, TOKEN_CLOSE);
}

// An Option for the source since that position. `value` may be NULL.
Option *make_option(Parser *p, const char *label, size_t position, void *value);

static inline bool accept_clause(Parser *p, Clause clause, NodeList *parts) {
    return clause && clause(p, parts);
}

static inline void expect_clause(Parser *p, Clause clause, NodeList *parts) {
    if (!clause(p, parts))
        fail_as_noted(p);
}

// ---- Statements in strings (embedded.c)

// Parses the value of a string literal, or of several joined by the concatenation operator, as statements that
// `parse` reads. Gives NULL for any other expression. What does not parse becomes Invalid nodes with that cause.
Embedded *parse_embedded_statements(Parser *p, const Node *text, Node *(*parse)(Parser *), InvalidCause cause);
// The same where the whole value is one unit, such as a routine's body.
Embedded *parse_embedded_unit(Parser *p, const Node *text, Node *(*parse)(Parser *), InvalidCause cause);

// ---- Recovery (recovery.c), for a dialect's `recover`

// Skips to the semicolon or terminator at or after the fault, or to a line on which a whole statement starts.
void skip_failed_statement(Parser *p);
// Skips through the END that stands between two semicolons, which closes a body of plain statements.
void skip_failed_body(Parser *p);
