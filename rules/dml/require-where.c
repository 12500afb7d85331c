#include "rules/analysis/queries/contradictions.h"
#include "rules/analysis/shapes.h"
#include "rules/analysis/truth.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// What UPDATE and DELETE have in common.
typedef struct {
    const char *verb, *effect;
    Span span;
    const Node *target;
    NodeList sources; // that the target may be one of
    const Node *where;
    const Limit *limit;
    NodeList assignments;
} Write;

typedef enum { TARGET_ELSEWHERE, TARGET_WHOLE, TARGET_NARROWED } Reach;

static bool has_condition(const JoinStep *step) {
    return step->natural || step->using_columns.first || constant_truth(step->on) != TRUTH_ALWAYS ||
           (step->lateral && step->form != JOIN_LEFT);
}

// Whether the target is within the source, and if so whether a join there leaves out some of its rows.
static Reach reach_in(const Node *source, const Node *target) {
    const Join *join = as(Join, source);
    if (!join)
        return source == target ? TARGET_WHOLE : TARGET_ELSEWHERE;
    Reach reach = reach_in(join->first, target);
    for_each(const JoinStep *, step, join->steps) {
        JoinKind preserving = reach == TARGET_ELSEWHERE ? JOIN_RIGHT : JOIN_LEFT;
        if (reach == TARGET_ELSEWHERE)
            reach = reach_in(step->source, target);
        if (reach == TARGET_WHOLE && step->form != preserving && step->form != JOIN_FULL && has_condition(step))
            reach = TARGET_NARROWED;
    }
    return reach;
}

static bool narrowed_by_join(NodeList sources, const Node *target) {
    for_each(const Node *, source, sources) {
        if (reach_in(source, target) == TARGET_NARROWED)
            return true;
    }
    return false;
}

// The one source of a query that keeps all its rows, or NULL.
static const Node *unfiltered_source(const Node *node) {
    const Query *query = as(Query, node);
    const Select *select = query && !query->limit ? as(Select, query->body) : NULL;
    bool whole = select && !select->where && !select->top && select->from.first == select->from.last;
    return whole ? select->from.first : NULL;
}

// The stored table of which the target is every row, or NULL.
static const Name *whole_table(RuleContext *cx, const Node *target) {
    const Name *name = table_name(target);
    const Cte *cte = name && dialect_is(cx, TSQL) ? find_cte(cx, name) : NULL;
    const DerivedTable *derived = as(DerivedTable, target);
    if (!cte && !derived)
        return name;
    name = table_name(unfiltered_source(cte ? cte->statement : derived->query));
    return name && !find_cte(cx, name) ? name : NULL;
}

static bool is_new_column(RuleContext *cx, const Table *table, const Node *target) {
    const Row *row = as(Row, target);
    if (!row)
        return made_in_change(schema_of(cx), find_column(schema_of(cx), table, assigned_column(target)));
    for_each(const Node *, item, row->items) {
        if (!is_new_column(cx, table, item))
            return false;
    }
    return true;
}

static bool only_fills_new_columns(RuleContext *cx, const Name *name, NodeList assignments) {
    const Table *table = find_table(schema_of(cx), name);
    for_each(const Assignment *, assignment, assignments) {
        if (!is_new_column(cx, table, assignment->target))
            return false;
    }
    return assignments.first != NULL;
}

static bool compares_in_vain(RuleContext *cx, const Comparison *comparison) {
    if (!comparison || comparison->quantifier || (comparison->op != OP_EQUAL && comparison->op != OP_NOT_EQUAL))
        return false;
    const ColumnRef *left = as(ColumnRef, comparison->left), *right = as(ColumnRef, comparison->right);
    if (left && right) {
        Text first = source_text(cx, left->span), second = source_text(cx, right->span);
        return comparison->op == OP_EQUAL &&
               (left->name->quoted || right->name->quoted ? text_equals(first, second)
                                                          : text_equals_folded(first, second));
    }
    LiteralOrder order = compare_literals(statement_arena(cx), comparison->left, comparison->right);
    return order != ORDER_UNKNOWN && (order == ORDER_SAME) == (comparison->op == OP_EQUAL);
}

static bool tests_literal_in_vain(const Test *test) {
    const Literal *literal = test && test->test == TEST_NULL ? as(Literal, test->operand) : NULL;
    return literal && (test->negated ? literal->form == LITERAL_NUMBER : is_null_literal(test->operand));
}

static bool filters_nothing(RuleContext *cx, const Node *condition) {
    const Logical *logical = as(Logical, condition);
    if (!logical || (logical->op != OP_AND && logical->op != OP_OR))
        return constant_truth(condition) == TRUTH_ALWAYS || compares_in_vain(cx, as(Comparison, condition)) ||
               tests_literal_in_vain(as(Test, condition));
    for_each(const Node *, term, logical->terms) {
        if (filters_nothing(cx, term) == (logical->op == OP_OR))
            return logical->op == OP_OR;
    }
    return logical->op == OP_AND || overconstrained_column(resolution_of(cx, logical), logical);
}

static void check_write(RuleContext *cx, Write write) {
    const Explain *explain = enclosing(cx, Explain);
    if (write.limit || (explain && !explain->executes) || !filters_nothing(cx, write.where) ||
        is_true_idiom(write.where))
        return;
    const Name *named = table_name(write.target);
    const Node *source = named ? find_source(cx, write.sources, named) : NULL;
    const Node *target = source ? source : write.target;
    const Name *table = whole_table(cx, target);
    if (!table || narrowed_by_join(write.sources, target) || is_new_or_temporary(cx, table) ||
        only_fills_new_columns(cx, table, write.assignments) || option_lists_table(cx, "allow_tables", table))
        return;
    report(cx, write.span, "%s %s, so it %s every row of %s", write.verb,
           write.where ? "has a WHERE that is always true" : "has no WHERE", write.effect, name_text(cx, table));
}

// Of MySQL's several tables, the one that the first assignment writes to; NULL if that cannot be told.
static const Node *assigned_source(RuleContext *cx, const Update *stmt) {
    const Assignment *assignment = as(Assignment, stmt->assignments.first);
    const Name *column = assignment ? assigned_column(assignment->target) : NULL;
    if (column && column->qualifier)
        return find_source(cx, stmt->targets, column->qualifier);
    const Join *join = as(Join, stmt->targets.first);
    return join ? join->first : stmt->targets.first;
}

static void check_update(RuleContext *cx, const Update *stmt) {
    Write write = {"UPDATE", "changes",   stmt->span,  stmt->targets.first,
                   {0},      stmt->where, stmt->limit, stmt->assignments};
    if (dialect_is(cx, TSQL)) {
        write.sources = stmt->from;
    } else if (stmt->targets.first != stmt->targets.last || as(Join, write.target)) {
        write.sources = stmt->targets;
        write.target = assigned_source(cx, stmt);
    }
    check_write(cx, write);
}

static void check_delete(RuleContext *cx, const Delete *stmt) {
    Write write = {"DELETE", "removes", stmt->span, stmt->targets.first, {0}, stmt->where, stmt->limit, {0}};
    if (dialect_in(cx, IN(TSQL) | IN(MYSQL) | IN(MARIADB)))
        write.sources = stmt->from;
    check_write(cx, write);
}

static const RuleOption options[] = {
    {"allow_tables", OPTION_LIST, "", .summary = "Tables that may be written whole; * and ? are wildcards."},
    {0},
};

const Rule dml_require_where = {
    .id = "dml/require-where",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "An UPDATE or DELETE hits every row.",
    .help = "Add a WHERE that picks the rows. If every row is meant, say so with WHERE 1 = 1.",
    .exempt = "Temporary tables, table variables and tables created in the same change; targets narrowed by an inner "
              "join, LIMIT or TOP, or by a filtered CTE or subquery; MERGE and upsert branches; an UPDATE that only "
              "fills columns added in the same change; and a lone WHERE true or WHERE 1 = 1.",
    .peers = "bytebase:STATEMENT_WHERE_REQUIRE_UPDATE_DELETE tsqllint:delete-where tsqllint:update-where "
             "pgls:banDeleteWithoutWhere pgls:banUpdateWithoutWhere",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "UPDATE invoice SET paid = true;",
                .good = "UPDATE invoice SET paid = true WHERE id = 7;"},
    .handlers = HANDLERS(ON(update, check_update), ON(delete, check_delete)),
};
