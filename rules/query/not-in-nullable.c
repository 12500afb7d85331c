#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/nulls.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"

typedef struct {
    const Resolution *names;
    const Output *output;
} Selected;

static bool shares_source(const void *state, const Node *reference) {
    const Selected *selected = state;
    const Binding *binding = find_binding(selected->names, reference);
    return binding && binding->source == selected->output->source;
}

static bool is_selected(const void *state, const Node *reference) {
    const Selected *selected = state;
    const Binding *binding = find_binding(selected->names, reference);
    return shares_source(state, reference) && binding->column == selected->output->column &&
           binding->output == selected->output->input;
}

static void note_merging(void *merges, const Join *join) {
    for_each(const JoinStep *, step, join->steps)
        *(bool *)merges |= step->natural || step->using_columns.first;
}

static bool filters_out(RuleContext *cx, const Select *select, NullColumns nulls) {
    for_each(const Conjunct *, conjunct, filters_of(statement_arena(cx), (const Node *)select)) {
        if ((!conjunct->step || conjunct->step->form == JOIN_INNER) && rejects_nulls(conjunct->term, nulls))
            return true;
    }
    bool merges = false;
    each_join((const Node *)select, note_merging, &merges);
    return merges || rejects_nulls(select->having, nulls);
}

static bool is_proven_not_null(const Column *column) {
    for_each(const Link *, link, column->users) {
        const TableConstraint *check = link->target;
        for (size_t i = 0; check->kind == OBJECT_CONSTRAINT && !check->dropped && i < check->proven_not_null.count;
             i++) {
            if (check->proven_not_null.items[i] == column)
                return true;
        }
    }
    // SQLite's INTEGER PRIMARY KEY is never NULL, and its other keys are meant not to be.
    const TableConstraint *key = column->table->primary_key;
    return key && key->columns.count == 1 && key->columns.items[0] == column;
}

static const Output *nullable_output(RuleContext *cx, const Node *query, size_t position, unsigned depth);

static bool query_passes_null(RuleContext *cx, const Output *output, const Node *query, unsigned depth) {
    const Outputs *inputs = output->source->outputs;
    for (size_t i = 0; i < inputs->count; i++) {
        if (inputs->items[i] == output->input)
            return nullable_output(cx, query, i, depth + 1) != NULL;
    }
    return false;
}

// Through a CTE or subquery, whose own filters count too. Each of its columns costs a pass over those, so the answer is
// kept, and a very long one is not looked into.
static bool may_pass_null(RuleContext *cx, const Output *output, unsigned depth) {
    enum { LONGEST_SUBQUERY = 16384 };
    if (output->column)
        return !output->column->not_null && !is_proven_not_null(output->column);
    const Node *query = query_of_source(output->source);
    if (!query || !output->input || query->span.end - query->span.start > LONGEST_SUBQUERY)
        return false;
    void **known = statement_slot(cx, output->input, TEXT("nullable"));
    if (!*known) {
        bool *nullable = *known = arena_new(statement_arena(cx), bool);
        *nullable = query_passes_null(cx, output, query, depth);
    }
    return *(const bool *)*known;
}

// The output at that position, if it passes on a column that may be NULL; else NULL.
static const Output *nullable_output(RuleContext *cx, const Node *query, size_t position, unsigned depth) {
    enum { DEEPEST_SUBQUERY = 3 };
    const Select *select = depth <= DEEPEST_SUBQUERY ? sole_select(query) : NULL;
    const Outputs *outputs = select ? outputs_of(cx, select) : NULL;
    const Output *output = outputs && !outputs->open && position < outputs->count ? outputs->items[position] : NULL;
    if (!output || !output->source || output->source->scope->node != (const Node *)select)
        return NULL;
    Selected selected = {resolution_of(cx, select), output};
    if (infer_output(selected.names, output).nulls != NULLS_POSSIBLE)
        return NULL;
    bool nullable = may_pass_null(cx, output, depth) ||
                    (output->optional && !filters_out(cx, select, (NullColumns){shares_source, &selected}));
    return nullable && !filters_out(cx, select, (NullColumns){is_selected, &selected}) ? output : NULL;
}

static void check_query(RuleContext *cx, const Node *query, Span span) {
    const SetOperation *operation = as(Query, query) ? as(SetOperation, ((const Query *)query)->body) : NULL;
    const Output *column = nullable_output(cx, operation ? operation->first : query, 0, 0);
    for (const SetStep *step = operation ? as(SetStep, operation->steps.first) : NULL; step;
         step = as(SetStep, step->next)) {
        if (step->op != SET_UNION)
            return;
        column = column ? column : nullable_output(cx, step->operand, 0, 0);
    }
    if (column) {
        report(cx, span, "%.*s can be NULL, and one NULL in the subquery makes NOT IN match no row",
               TEXT_ARGS(column->name));
    }
}

static bool is_negated(const RuleContext *cx, bool by_itself) {
    const Unary *parent = as(Unary, ancestor(cx, 1));
    return by_itself != (parent && parent->op == OP_NOT);
}

static void check_in(RuleContext *cx, const In *in) {
    if (!is_negated(cx, in->negated))
        return;
    if (in->query && !as(Row, in->operand))
        check_query(cx, (const Node *)in->query, in->span);
    for_each(const Node *, item, in->items) {
        if (is_null_literal(item) || (is_empty_string(item) && dialect_is(cx, ORACLE))) {
            report(cx, in->span, "the list holds %s, so NOT IN matches no row",
                   is_null_literal(item) ? "NULL" : "'', which is NULL in Oracle")
                ->help = "Take it out of the list: NOT IN already leaves out the rows where the value is NULL.";
            return;
        }
    }
}

// <> ALL is NOT IN by another name.
static void check_comparison(RuleContext *cx, const Comparison *comparison) {
    if (comparison->quantifier == QUANTIFIER_ALL && comparison->op == OP_NOT_EQUAL && as(Subquery, comparison->right) &&
        !as(Row, comparison->left) && is_negated(cx, true))
        check_query(cx, (const Node *)((const Subquery *)comparison->right)->query, comparison->span);
}

const Rule query_not_in_nullable = {
    .id = "query/not-in-nullable",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "NOT IN is given values that may hold a NULL, which makes it match nothing.",
    .help = "Use NOT EXISTS, or add IS NOT NULL to the subquery's WHERE.",
    .exempt = "Columns that are NOT NULL or not known to be nullable, and subqueries that filter out NULLs.",
    .example = {DIALECT_POSTGRES,
                .schema = "CREATE TABLE coupon (id int PRIMARY KEY);\nCREATE TABLE invoice (coupon_id int);",
                .bad = "SELECT id FROM coupon WHERE id NOT IN (SELECT coupon_id FROM invoice);",
                .good = "SELECT id FROM coupon c WHERE NOT EXISTS (SELECT 1 FROM invoice i WHERE i.coupon_id = c.id);"},
    .handlers = HANDLERS(ON(in, check_in), ON(comparison, check_comparison)),
};
