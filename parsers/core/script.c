#include "parsers/core/driver.h"

// Placeholders' values may make the text this many times longer, plus some. Those beyond are left as placeholders.
enum { MOST_GROWTH = 16, FREE_GROWTH = 1 << 20 };

struct Script {
    Parser parser;
    Arena arena;
    Asides asides;
    SourceMap filled; // the text with its placeholders' values, if it has any
};

static const PlaceholderValue *find_value(const ParseOptions *options, Text name) {
    for (size_t i = 0; i < options->placeholder_count; i++) {
        if (text_equals_folded(options->placeholders[i].name, name))
            return &options->placeholders[i];
    }
    return NULL;
}

// Migration tools replace placeholders as text before anything is parsed, in strings too.
static void fill_placeholders(Script *script, const char *start, const ParseOptions *options) {
    Lexer *lexer = &script->parser.lexer;
    SourceMap *filled = &script->filled;
    filled->original = lexer->text;
    const char *copied = start;
    size_t length = (size_t)(lexer->end - start);
    size_t room = length < INT32_MAX / MOST_GROWTH ? length * MOST_GROWTH + FREE_GROWTH : INT32_MAX - FREE_GROWTH;
    for (const char *at = start; (at += strcspn(at, "$:&")) < lexer->end;) {
        Text name;
        const char *end = placeholder_end(script->parser.dialect, at, &name);
        const PlaceholderValue *value = end ? find_value(options, name) : NULL;
        if (!value || value->value.length > room) {
            at += at[0] == ':' && at[1] == ':' ? 2 : 1;
            continue;
        }
        room -= value->value.length;
        map_copy(filled, copied, at);
        map_mark(filled, at);
        buffer_add(&filled->text, value->value);
        copied = at = end;
    }
    if (copied == start)
        return;
    map_copy(filled, copied, lexer->end);
    Text text = buffer_text(&filled->text);
    lexer->text = text.bytes;
    lexer->end = text.bytes + text.length;
    lexer->map = filled;
}

Script *script_open(Text sql, const ParseOptions *options) {
    return script_open_part(sql, (Span){0, (uint32_t)sql.length}, options);
}

Script *script_open_part(Text sql, Span part, const ParseOptions *options) {
    const Dialect *dialect = (const Dialect *)options->dialect;
    Script *script = allocate(sizeof(Script) + dialect->lexicon.state_size);
    Parser *p = &script->parser;
    p->dialect = dialect;
    p->arena = &script->arena;
    p->options = options;
    p->nesting_limit = options->nesting_limit ? options->nesting_limit : DEFAULT_NESTING_LIMIT;
    p->lexer = (Lexer){.text = sql.bytes, .end = sql.bytes + part.end, .asides = &script->asides, .state = script + 1};
    if (options->placeholder_count)
        fill_placeholders(script, sql.bytes + part.start, options);
    parser_start(p);
    if (!p->lexer.map)
        p->lexer.at += part.start;
    if (dialect->lexicon.begin)
        dialect->lexicon.begin(&p->lexer, options);
    return script;
}

static int compare_asides(const void *a, const void *b) {
    uint32_t first = ((const Aside *)a)->span.start, second = ((const Aside *)b)->span.start;
    return (first > second) - (first < second);
}

// An embedded string is parsed after the tokens that follow it, and twice where a statement was tried during recovery.
static void order_asides(Asides *asides) {
    size_t ordered = 1;
    while (ordered < asides->count && compare_asides(&asides->items[ordered - 1], &asides->items[ordered]) < 0)
        ordered++;
    if (ordered >= asides->count)
        return;
    qsort(asides->items, asides->count, sizeof(Aside), compare_asides);
    size_t kept = 1;
    for (size_t i = 1; i < asides->count; i++) {
        if (compare_asides(&asides->items[kept - 1], &asides->items[i]) != 0)
            asides->items[kept++] = asides->items[i];
    }
    asides->count = kept;
}

Statement script_next(Script *script) {
    Parser *p = &script->parser;
    arena_reset(&script->arena);
    script->asides.count = 0;
    p->has_invalid = false;
    Statement statement = {.arena = p->lexer.map ? NULL : &script->arena};
    statement.tree = next_statement(p, p->dialect->script.statement, false, &statement.span);
    order_asides(&script->asides);
    statement.asides = script->asides.items;
    statement.aside_count = script->asides.count;
    statement.has_invalid = p->has_invalid;
    return statement;
}

struct ScriptSession {
    const Dialect *dialect;
    void *state;
};

const ScriptSession *script_session(const Script *script, Arena *arena) {
    const Dialect *dialect = script->parser.dialect;
    if (!dialect->lexicon.state_size)
        return NULL;
    ScriptSession *session = arena_new(arena, ScriptSession);
    *session = (ScriptSession){dialect, arena_allocate(arena, dialect->lexicon.state_size)};
    dialect->lexicon.keep_session(session->state, script->parser.lexer.state, arena);
    return session;
}

void script_resume(Script *script, const ScriptSession *session) {
    if (session && session->dialect == script->parser.dialect)
        memcpy(script->parser.lexer.state, session->state, session->dialect->lexicon.state_size);
}

void script_close(Script *script) {
    parser_stop(&script->parser);
    arena_free(&script->arena);
    vector_free(&script->asides);
    map_free(&script->filled);
    free(script);
}
