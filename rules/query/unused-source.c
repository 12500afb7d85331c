#include "parsers/core/walk.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

static void check_cte(RuleContext *cx, const Cte *node) {
    if (!as(Query, node->statement) || !option_lists(cx, "kinds", TEXT("cte")))
        return;
    const CommonTable *cte = find_common_table(resolution_of(cx, node), node);
    if (cte && !cte->referenced)
        report(cx, node->name->span, "nothing reads the CTE %s", name_text(cx, node->name))->help =
            "Remove it, or read it where it was meant to be read.";
}

typedef struct {
    Visitor visitor;
    bool enters_subqueries, found;
} AggregateSearch;

static bool look_for_aggregate(Visitor *visitor, const Node *node) {
    AggregateSearch *search = (AggregateSearch *)visitor;
    const Call *call = as(Call, node);
    search->found |= call && (call->over || is_aggregate(call));
    return !search->found && (search->enters_subqueries || node->kind != NODE_Query);
}

static bool has_aggregate(RuleContext *cx, const Node *node, bool enters_subqueries) {
    void **slot = statement_slot(cx, node, enters_subqueries ? TEXT("any aggregate") : TEXT("own aggregate"));
    if (!*slot) {
        AggregateSearch *search = *slot = arena_new(statement_arena(cx), AggregateSearch);
        *search = (AggregateSearch){{look_for_aggregate, NULL}, enters_subqueries, false};
        walk_children(node, &search->visitor);
    }
    return ((const AggregateSearch *)*slot)->found;
}

// A join may repeat rows, which changes an aggregate of its own query or of any that reads that.
static bool feeds_aggregate(RuleContext *cx, const Resolution *names, const Source *source) {
    bool is_read = enclosing(cx, DerivedTable) || enclosing(cx, Cte);
    return has_aggregate(cx, is_read ? names->statement : source->scope->node, is_read);
}

static void report_unused_join(RuleContext *cx, const Source *source) {
    report(cx, source->node->span,
           "%.*s is outer-joined but used only in its own join condition, so it can only repeat rows",
           TEXT_ARGS(source->name));
}

static void check_optional_side(RuleContext *cx, const Node *side) {
    const Resolution *names = resolution_of(cx, side);
    const Source *source = find_resolved_source(names, side);
    if (!source || source->used || !source->name.length || !source->scope->node || names->abandoned ||
        !option_lists(cx, "kinds", TEXT("outer-join")) || feeds_aggregate(cx, names, source))
        return;
    report_unused_join(cx, source);
}

static void check_join(RuleContext *cx, const Join *join) {
    for_each(const JoinStep *, step, join->steps) {
        if (step->form == JOIN_LEFT)
            check_optional_side(cx, step->source);
        else if (step->form == JOIN_RIGHT && (const Node *)step == join->steps.first)
            check_optional_side(cx, join->first);
    }
}

// Oracle's (+) joins stand in WHERE, so a table is unused if every reference to it has the mark.
static void check_marked_joins(RuleContext *cx, const Resolution *names) {
    if (!dialect_is(cx, ORACLE) || names->abandoned || !option_lists(cx, "kinds", TEXT("outer-join")))
        return;
    Map marked = {0}, read = {0};
    for (const Binding *binding = names->bindings; binding; binding = binding->next) {
        const ColumnRef *reference = as(ColumnRef, binding->node);
        if (binding->kind == BOUND_UNDECIDED)
            return;
        *map_slot(reference && reference->outer_join_mark ? &marked : &read, statement_arena(cx), binding->source,
                  TEXT("")) = cx;
    }
    for (const ColumnUse *use = names->column_uses; use; use = use->next) {
        if (use->by_star)
            *map_slot(&read, statement_arena(cx), use->source, TEXT("")) = cx;
    }
    for (const Source *source = names->sources; source; source = source->next_in_statement) {
        if (source->kind == SOURCE_STORED && map_get(&marked, source, TEXT("")) && !map_get(&read, source, TEXT("")) &&
            !has_aggregate(cx, names->statement, true))
            report_unused_join(cx, source);
    }
}

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, "cte outer-join", .summary = "What to look for.", .choices = "cte outer-join"},
    {0},
};

const Rule query_unused_source = {
    .id = "query/unused-source",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS,
    .summary = "A CTE is never read, or an outer-joined table is never used.",
    .help = "Remove the join.",
    .exempt = "Data-modifying CTEs, and joins whose rows feed a star or an aggregate.",
    .peers = "sqlfluff:ST03 sqlfluff:ST11",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT i.id FROM invoice i LEFT JOIN customer c ON c.id = i.customer_id;",
                .good = "SELECT i.id, c.name FROM invoice i LEFT JOIN customer c ON c.id = i.customer_id;"},
    .handlers = HANDLERS(ON(cte, check_cte), ON(join, check_join), ON(resolved, check_marked_joins)),
};
