#include "parsers/core/parser.h"

// Patterns try alternatives, and so read some tokens again. Past this many times over, a statement is refused.
enum { REREADS_PER_TOKEN = 64, FREE_REREADS = 10000 };

__attribute__((noinline)) static void double_token_room(Parser *p) {
    size_t current = position(p), count = (size_t)(p->tokens_end - p->tokens);
    p->tokens = reallocate(p->tokens, 2 * count * sizeof(Token));
    p->token = p->tokens + current;
    p->tokens_end = p->tokens + count;
    p->tokens_limit = p->tokens + 2 * count;
}

// Most tokens follow one space or none. Which it is cannot be foreseen, so that step takes no branch.
static const char *skip_space(const char *at) {
    return skip_bytes(at + (*at == ' '), BYTE_SPACE);
}

void read_token(Parser *p) {
    if (p->tokens_end == p->tokens_limit)
        double_token_room(p);
    Lexer *lexer = &p->lexer;
    Token *token = p->tokens_end++;
    do {
        token->start = lexer->at = skip_space(lexer->at);
        token->detail = 0;
        token->kind = lexer->dialect->lexicon.scan(lexer, token);
    } while (token->kind == TOKEN_TRIVIA);
    lexer->starts_statement = false;
    token->length = (uint32_t)(lexer->at - token->start);
    token->span = (Span){(uint32_t)(token->start - lexer->text), (uint32_t)(lexer->at - lexer->text)};
    if (lexer->map)
        map_span_to_file(lexer->map, &token->span);
}

bool at_sequence(Parser *p, const TokenKind *kinds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (peek(p, i) != kinds[i])
            return false;
    }
    return true;
}

bool accept_sequence(Parser *p, const TokenKind *kinds, size_t count) {
    if (!at_sequence(p, kinds, count))
        return false;
    while (count--)
        advance(p);
    return true;
}

void expect_sequence(Parser *p, const TokenKind *kinds, size_t count) {
    for (size_t i = 0; i < count; i++)
        expect(p, kinds[i]);
}

TokenKind expect_among(Parser *p, const TokenKind *kinds, size_t count) {
    TokenKind kind = p->token->kind;
    if (!kind_among(kind, kinds, count)) {
        for (size_t i = 0; i < count; i++)
            note_expected(p, token_kind_name(kinds[i]));
        fail_as_noted(p);
    }
    advance(p);
    return kind;
}

Text text_since(const Parser *p, size_t position) {
    const Token *first = p->tokens + position, *last = p->token - 1;
    return text_between(first->start, first > last ? first->start : last->start + last->length);
}

Option *make_option(Parser *p, const char *label, size_t position, void *value) {
    Option *option = start_node_from(p, Option, position);
    option->label = text_of(label);
    option->text = text_since(p, position);
    option->value = value;
    return finish_node(p, option);
}

// Whether the current token is the furthest that anything has failed at.
static bool reach(Parser *p) {
    Failure *failure = &p->failure;
    if (position(p) > failure->token_index) {
        failure->token_index = position(p);
        failure->expected_count = 0;
        failure->expects_more = false;
        failure->message = NULL;
    }
    return position(p) == failure->token_index;
}

void note_expected(Parser *p, const char *what) {
    Failure *failure = &p->failure;
    if (!reach(p) || failure->expects_more)
        return;
    for (size_t i = 0; i < failure->expected_count; i++) {
        if (failure->expected[i][0] == what[0] && strcmp(failure->expected[i], what) == 0)
            return;
    }
    if (failure->expected_count == MOST_EXPECTATIONS)
        failure->expects_more = true;
    else
        failure->expected[failure->expected_count++] = what;
}

void fail_as_noted(Parser *p) {
    reach(p);
    longjmp(*p->on_failure, 1);
}

void fail_expected(Parser *p, const char *what) {
    note_expected(p, what);
    fail_as_noted(p);
}

void fail(Parser *p, const char *format, ...) {
    if (reach(p)) {
        va_list arguments;
        va_start(arguments, format);
        p->failure.message = arena_vformat(p->arena, format, arguments);
        va_end(arguments);
    }
    fail_as_noted(p);
}

void fail_too_deep(Parser *p) {
    p->failure = (Failure){.final = true};
    fail(p, "the statement is nested deeper than the limit of %u levels", p->nesting_limit);
}

void move_to(Parser *p, size_t position) {
    Token *target = p->tokens + position;
    if (target < p->token) {
        p->tokens_read_again += (size_t)(p->token - target);
        if (p->tokens_read_again > FREE_REREADS + REREADS_PER_TOKEN * (size_t)(p->tokens_end - p->tokens)) {
            p->failure = (Failure){.final = true};
            fail(p, "the statement is nested in a way that has too many readings to try");
        }
    }
    p->token = target;
}

Node *try_parse(Parser *p, Node *(*parse)(Parser *)) {
    const size_t start = position(p);
    const uint32_t depth = p->depth, deepest = p->deepest, label_depth = p->label_depth;
    const unsigned context = p->context;
    jmp_buf *const outer = p->on_failure;
    jmp_buf here;
    p->on_failure = &here;
    if (setjmp(here) == 0) {
        Node *node = parse(p);
        p->on_failure = outer;
        return node;
    }
    p->on_failure = outer;
    if (p->failure.final)
        longjmp(*outer, 1);
    p->depth = depth;
    p->deepest = deepest;
    p->label_depth = label_depth;
    p->context = context;
    move_to(p, start);
    return NULL;
}

void rescan_from(Parser *p, const char *place) {
    // Comments beyond that place will be met again, or were never comments.
    Asides *asides = p->lexer.asides;
    uint32_t from = offset_in_file(&p->lexer, place), to = offset_in_file(&p->lexer, p->lexer.at);
    while (asides->count && asides->items[asides->count - 1].span.start >= from &&
           asides->items[asides->count - 1].span.start < to)
        asides->count--;
    if (p->failure.token_index > position(p))
        p->failure = (Failure){0};
    p->lexer.at = place;
    p->tokens_end = p->token;
    read_token(p);
}
