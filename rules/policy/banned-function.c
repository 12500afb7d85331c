#include "parsers/core/walk.h"
#include "rules/analysis/layouts/lines.h"
#include "rules/engine/tables.h"

#include <ctype.h>

static void check_call(RuleContext *cx, const Call *call) {
    if (call->name && (option_lists(cx, "functions", call->name->text) ||
                       option_lists(cx, "functions", text_of(name_text(cx, call->name)))))
        report(cx, call->name->span, "the policy bans the function %s", name_text(cx, call->name));
}

typedef struct {
    Visitor visitor;
    VECTOR(Span) strings;
} StringSearch;

// The strings that are values. One that holds SQL is an Embedded as well, and its words count.
static bool note_string(Visitor *visitor, const Node *node) {
    StringSearch *search = (StringSearch *)visitor;
    const Literal *literal = as(Literal, node);
    const Execute *execute = as(Execute, node);
    if (literal && literal->form == LITERAL_STRING)
        vector_push(&search->strings, node->span);
    if (execute && execute->body)
        walk(execute->body, visitor);
    return !(execute && execute->body);
}

static int by_start(const void *a, const void *b) {
    return (((const Span *)a)->start > ((const Span *)b)->start) -
           (((const Span *)a)->start < ((const Span *)b)->start);
}

static bool is_word_byte(char c) {
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c > 127;
}

// A pattern keeps no node for most of its strings, so a quote that opens no body is skipped to its end.
static uint32_t end_of_word(Text sql, uint32_t at, uint32_t end, bool has_bodies) {
    if (sql.bytes[at] == '\'' && !has_bodies) {
        const char *close = memchr(sql.bytes + at + 1, '\'', end - at - 1);
        return close ? (uint32_t)(close - sql.bytes) + 1 : end;
    }
    uint32_t next = at + 1;
    while (is_word_byte(sql.bytes[at]) && next < end && is_word_byte(sql.bytes[next]))
        next++;
    return next;
}

static void check_words(RuleContext *cx, const Node *statement) {
    const Statement *whole = current_statement(cx);
    if (statement != whole->tree || !option_item_count(cx, "words"))
        return;
    StringSearch search = {.visitor = {note_string, NULL}};
    walk(statement, &search.visitor);
    for (size_t i = 0; i < whole->aside_count; i++)
        vector_push(&search.strings, whole->asides[i].span);
    vector_push(&search.strings, end_of(whole->span));
    qsort(search.strings.items, search.strings.count, sizeof(Span), by_start);
    uint32_t at = whole->span.start;
    for_each_item(const Span *, skipped, search.strings) {
        while (at < skipped->start) {
            const Span word = {at, end_of_word(file_text(cx), at, skipped->start, statement->kind != NODE_Command)};
            if (option_lists(cx, "words", source_text(cx, word)))
                report(cx, word, "the policy bans the word %.*s", TEXT_ARGS(source_text(cx, word)));
            at = word.end;
        }
        at = skipped->end > at ? skipped->end : at;
    }
    vector_free(&search.strings);
}

// CAST, CONVERT and their kin are written like functions.
static void check_cast(RuleContext *cx, const Cast *cast) {
    Text written = source_text(cx, cast->span);
    const char *open = cast->operand && cast->operand->span.start > cast->span.start
                           ? memchr(written.bytes, '(', cast->operand->span.start - cast->span.start)
                           : NULL;
    Text name = open ? trim_spaces(text_between(written.bytes, open)) : TEXT("");
    if (name.length && option_lists(cx, "functions", name))
        report(cx, cast->span, "the policy bans the function %.*s", TEXT_ARGS(name));
}

static const RuleOption options[] = {
    {"functions", OPTION_LIST, "", .summary = "Names of functions, with or without their schema."},
    {"words", OPTION_LIST, "", .summary = "Words that may be neither keywords nor names."},
    {0},
};

const Rule policy_banned_function = {
    .id = "policy/banned-function",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A function that the policy lists is called, or a listed word is used.",
    .help = "Use something else, or ask for a waiver.",
    .exempt = "Comments, and the contents of strings.",
    .peers = "bytebase:SYSTEM_FUNCTION_DISALLOWED_LIST tsqllint:object-property sqlfluff:CV09",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT pg_sleep(5);", .good = "SELECT 'pg_sleep(5)';",
                .options = "{\"functions\": [\"pg_sleep\"]}"},
    .handlers = HANDLERS(ON(call, check_call), ON(statement, check_words), ON(cast, check_cast)),
};
