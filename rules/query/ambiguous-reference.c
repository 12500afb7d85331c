#include "parsers/core/walk.h"
#include "rules/analysis/queries/aggregates.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/engine/resolution.h"

static const char *source_text_of(RuleContext *cx, const Source *source) {
    if (!source->name.length)
        return source->kind == SOURCE_JOIN ? "an earlier join" : "a subquery";
    return arena_copy(statement_arena(cx), source->name).bytes;
}

static void report_binding(RuleContext *cx, const Binding *binding) {
    Text name = binding->name->text;
    Span span = binding->node->span;
    if (binding->source && binding->source != binding->rival) {
        report(cx, span, "%.*s is a column of both %s and %s", TEXT_ARGS(name), source_text_of(cx, binding->source),
               source_text_of(cx, binding->rival));
        return;
    }
    const char *owner = binding->source ? source_text_of(cx, binding->source) : "the select list";
    report(cx, span, "%s has two columns named %.*s", owner, TEXT_ARGS(name))->help = "Give one of them another alias.";
}

static void report_clash(RuleContext *cx, const Clash *clash) {
    const char *things = clash->kind == CLASH_CTE_NAMES      ? "CTEs"
                         : clash->kind == CLASH_SOURCE_NAMES ? "FROM items"
                         : clash->kind == CLASH_COLUMN_NAMES ? "columns of a view or subquery"
                                                             : NULL;
    if (things)
        report(cx, clash->node->span, "two %s are named %.*s", things, TEXT_ARGS(clash->name))->help =
            "Give one of them another name.";
}

static void check_names(RuleContext *cx, const Resolution *names) {
    for (const Binding *binding = names->bindings; binding; binding = binding->next) {
        if (binding->kind == BOUND_AMBIGUOUS)
            report_binding(cx, binding);
    }
    for (const Clash *clash = names->clashes; clash; clash = clash->next)
        report_clash(cx, clash);
}

// MySQL's ON DUPLICATE KEY UPDATE reads the target and the tables of its SELECT alike.
typedef struct {
    Visitor visitor;
    RuleContext *cx;
    const Scope *selected;
} UpsertSearch;

static bool check_upserted_part(Visitor *visitor, const Node *node) {
    enum { MOST_TABLES = 61 };
    const UpsertSearch *search = (const UpsertSearch *)visitor;
    const Binding *binding = binding_of(search->cx, node);
    const Source *source = binding->kind == BOUND_COLUMN && binding->source->target && !binding->name->qualifier
                               ? search->selected->sources.first
                               : NULL;
    while (source && source->position < MOST_TABLES &&
           (source->outputs || !find_column(schema_of(search->cx), source->table, binding->name)))
        source = source->next;
    if (source && source->position < MOST_TABLES)
        report_binding(search->cx,
                       &(Binding){.node = node, .name = binding->name, .source = binding->source, .rival = source});
    const Call *call = as(Call, node);
    return node->kind != NODE_Query &&
           !(call && call->name && text_is_one_of(call->name->text, "values value default"));
}

static void check_upsert(RuleContext *cx, const OnConflict *conflict) {
    const Insert *insert = dialect_in(cx, IN(MYSQL) | IN(MARIADB)) ? enclosing(cx, Insert) : NULL;
    const Select *select = insert ? sole_select(insert->source) : NULL;
    if (!select || !scope_of(cx, select) || is_grouped(resolution_of(cx, select), select))
        return;
    UpsertSearch search = {{check_upserted_part, NULL}, cx, scope_of(cx, select)};
    for_each(const Assignment *, assignment, conflict->assignments)
        walk(assignment->value, &search.visitor);
}

const Rule query_ambiguous_reference = {
    .id = "query/ambiguous-reference",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A name could mean two columns, two FROM items or two CTEs.",
    .help = "Qualify the column by its table's name or alias.",
    .exempt = "Columns merged by USING or NATURAL, names that resolve to an output column first, and repeated names "
              "that the engine accepts.",
    .peers = "sqlfluff:AL04 sqlfluff:AL08",
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice i JOIN customer c ON c.id = i.customer_id;",
                .good = "SELECT i.id FROM invoice i JOIN customer c ON c.id = i.customer_id;",
                .schema = "CREATE TABLE customer (id bigint PRIMARY KEY);\n"
                          "CREATE TABLE invoice (id bigint PRIMARY KEY, customer_id bigint);"},
    .handlers = HANDLERS(ON(resolved, check_names), ON(on_conflict, check_upsert)),
};
