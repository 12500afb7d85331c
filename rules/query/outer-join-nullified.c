#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/nulls.h"
#include "rules/engine/resolution.h"

// Each costs a pass over the condition.
enum { MOST_SOURCES_TRIED = 4 };

typedef enum __attribute__((packed)) { SIDE_PRESERVED, SIDE_OPTIONAL, SIDE_REPORTED } Side;

typedef struct {
    const Resolution *names;
    const Scope *scope;
    Side *sides; // by position
    const Node *condition;
    const Source *tried[MOST_SOURCES_TRIED];
    size_t tried_count;
} Filter;

// The item of the filter's own FROM that a node reads, or NULL.
static const Source *source_read(const Filter *filter, const Node *node) {
    const Binding *binding = node->kind == NODE_ColumnRef ? find_binding(filter->names, node) : NULL;
    const Source *source = binding && binding->kind == BOUND_COLUMN && !binding->variable ? binding->source : NULL;
    return source && source->scope == filter->scope && source->node && source->kind != SOURCE_JOIN ? source : NULL;
}

static bool has_plus_mark(void *state, const Node *part) {
    const Filter *filter = state;
    const Source *source =
        as(ColumnRef, part) && ((const ColumnRef *)part)->outer_join_mark ? source_read(filter, part) : NULL;
    if (source && filter->sides[source->position] == SIDE_PRESERVED)
        filter->sides[source->position] = SIDE_OPTIONAL;
    return as(ColumnRef, part) && ((const ColumnRef *)part)->outer_join_mark;
}

static bool reads_last_tried(const void *state, const Node *reference) {
    const Filter *filter = state;
    return source_read(filter, reference) == filter->tried[filter->tried_count - 1];
}

static bool has_its_nulls_rejected(void *state, const Node *part) {
    Filter *filter = state;
    const Source *source = source_read(filter, part);
    if (!source || filter->sides[source->position] != SIDE_OPTIONAL || filter->tried_count == MOST_SOURCES_TRIED)
        return false;
    for (size_t i = 0; i < filter->tried_count; i++) {
        if (filter->tried[i] == source)
            return false;
    }
    filter->tried[filter->tried_count++] = source;
    return rejects_nulls(filter->condition, (NullColumns){reads_last_tried, filter});
}

static void check_condition(RuleContext *cx, Filter *filter, const Node *condition) {
    filter->condition = condition;
    filter->tried_count = 0;
    const Node *reference = first_part(condition, OWN_LEVEL, has_its_nulls_rejected, filter);
    const Source *source = reference ? source_read(filter, reference) : NULL;
    if (!source)
        return;
    filter->sides[source->position] = SIDE_REPORTED;
    Text name = source->name.length ? source->name : TEXT("the subquery");
    Finding *finding = report(
        cx, condition->span,
        "this condition drops the rows that have no match in %.*s, which the outer join was to keep", TEXT_ARGS(name));
    if (!source->optional)
        finding->help = "Mark the column with (+) here too. If those rows are not wanted, take the other marks away.";
}

static void check_block(RuleContext *cx, const Node *block) {
    const Scope *scope = where_of(block) ? scope_of(cx, block) : NULL;
    bool may_mark = dialect_is(cx, ORACLE), has_optional = false;
    if (!scope || scope->source_count < 2)
        return;
    Filter filter = {resolution_of(cx, block), scope,
                     .sides = arena_allocate(statement_arena(cx), scope->source_count * sizeof(Side))};
    for_each(const Source *, source, scope->sources) {
        filter.sides[source->position] = source->optional ? SIDE_OPTIONAL : SIDE_PRESERVED;
        has_optional |= source->optional;
    }
    if (!has_optional && !may_mark)
        return;
    Conjuncts conjuncts = conjuncts_of(statement_arena(cx), where_of(block));
    // A condition with a (+) is part of a join.
    for (Conjunct *conjunct = conjuncts.first; conjunct && may_mark; conjunct = conjunct->next) {
        if (first_part(conjunct->term, OWN_LEVEL, has_plus_mark, &filter))
            conjunct->term = NULL;
    }
    for_each(const Conjunct *, conjunct, conjuncts) {
        if (conjunct->term)
            check_condition(cx, &filter, conjunct->term);
    }
}

static void check_select(RuleContext *cx, const Select *select) {
    check_block(cx, (const Node *)select);
}

static void check_update(RuleContext *cx, const Update *stmt) {
    check_block(cx, (const Node *)stmt);
}

static void check_delete(RuleContext *cx, const Delete *stmt) {
    check_block(cx, (const Node *)stmt);
}

const Rule query_outer_join_nullified = {
    .id = "query/outer-join-nullified",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A WHERE condition rejects the NULLs of an outer join, and so makes it an inner join.",
    .help = "Move the condition to the join's ON. If those rows are not wanted, write an inner join.",
    .exempt = "Conditions that let NULL through by IS NULL, COALESCE or an OR branch.",
    .example = {DIALECT_POSTGRES,
                .bad = "SELECT c.name, i.total FROM customer c LEFT JOIN invoice i ON i.customer_id = c.id\n"
                       "WHERE i.state = 'open';",
                .good = "SELECT c.name, i.total FROM customer c\n"
                        "LEFT JOIN invoice i ON i.customer_id = c.id AND i.state = 'open';"},
    .handlers = HANDLERS(ON(select, check_select), ON(update, check_update), ON(delete, check_delete)),
};
