#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/dependence.h"
#include "rules/analysis/shapes.h"
#include "rules/analysis/truth.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

static const char *limit_word(const RuleContext *cx) {
    return dialect_is(cx, TSQL) ? "TOP" : "LIMIT";
}

static bool picks_some_rows(const Limit *limit) {
    return limit && !is_number_equal_to(limit->count, 0) && !is_number_equal_to(limit->count, -1) &&
           !(limit->percent && is_number_equal_to(limit->count, 100));
}

static bool report_if_forbidden(RuleContext *cx, const char *verb, const Limit *limit, NodeList order_by) {
    bool bad_limit = limit && option_flag(cx, "forbid_limit");
    bool bad_order = order_by.first && option_flag(cx, "forbid_order_by");
    if (bad_limit || bad_order) {
        report(cx, bad_limit ? limit->span : order_by.first->span, "%s uses %s, which the policy forbids", verb,
               bad_limit ? limit_word(cx) : "ORDER BY")
            ->help = "Pick the rows by a condition alone, such as a range of keys.";
    }
    return bad_limit || bad_order;
}

static void report_arbitrary(RuleContext *cx, const char *verb, const Node *write, const Limit *limit) {
    const Scope *scope = scope_of(cx, write);
    const Name *table = scope && scope->target ? table_name(scope->target->node) : NULL;
    Finding *finding = report(cx, limit->span, "no ORDER BY governs this %s, so %s %s takes arbitrary rows",
                              limit_word(cx), verb, table ? name_text(cx, table) : "the subquery");
    if (dialect_is(cx, TSQL))
        finding->help = "Put TOP and an ORDER BY on a unique key in one SELECT, and write the rows that it gives.";
}

static bool is_assigned(void *assigned, const Node *part) {
    return part->kind == NODE_ColumnRef && map_get(assigned, NULL, ((const ColumnRef *)part)->name->text);
}

static void add_assigned(RuleContext *cx, Map *assigned, const Node *target) {
    const Row *row = as(Row, target);
    for (const Node *item = row ? row->items.first : NULL; item; item = item->next)
        add_assigned(cx, assigned, item);
    if (assigned_column(target))
        *map_slot(assigned, statement_arena(cx), NULL, assigned_column(target)->text) = (void *)target;
}

// Rows that stop matching once they are written are all reached in the end, in whatever order.
static bool is_batch(RuleContext *cx, const Update *stmt) {
    Map assigned = {.ignores_case = true};
    for_each(const Assignment *, assignment, stmt->assignments)
        add_assigned(cx, &assigned, assignment->target);
    for_each(const Conjunct *, conjunct, filters_of(statement_arena(cx), (const Node *)stmt)) {
        if (first_part(conjunct->term, INTO_SUBQUERIES, is_assigned, &assigned))
            return true;
    }
    return false;
}

static void check_update(RuleContext *cx, const Update *stmt) {
    if (!report_if_forbidden(cx, "UPDATE", stmt->limit, stmt->order_by) && picks_some_rows(stmt->limit) &&
        !stmt->order_by.first && !is_batch(cx, stmt) && !writes_one_row(resolution_of(cx, stmt), (const Node *)stmt))
        report_arbitrary(cx, "the UPDATE of", (const Node *)stmt, stmt->limit);
}

static void check_delete(RuleContext *cx, const Delete *stmt) {
    if (!report_if_forbidden(cx, "DELETE", stmt->limit, stmt->order_by) && picks_some_rows(stmt->limit) &&
        !stmt->order_by.first && constant_truth(stmt->where) == TRUTH_ALWAYS && !as(Join, stmt->from.first))
        report_arbitrary(cx, "the DELETE from", (const Node *)stmt, stmt->limit);
}

static bool reads_column(void *unused, const Node *part) {
    (void)unused;
    return part->kind == NODE_ColumnRef || part->kind == NODE_Star;
}

// Where no value comes from the rows, it does not matter which are taken.
static bool selects_constants(const Query *query) {
    const Select *select = sole_select((const Node *)query);
    for (const Node *item = select ? select->items.first : NULL; item; item = item->next) {
        if (first_part(item, INTO_SUBQUERIES, reads_column, NULL))
            return false;
    }
    return select != NULL;
}

static void check_insert(RuleContext *cx, const Insert *stmt) {
    const Query *query = as(Query, stmt->source);
    while (query && !query->limit && !query->order_by.first && as(Query, query->body))
        query = (const Query *)query->body;
    if (!query)
        return;
    // The TOP of the INSERT itself ignores the order of its query.
    const Limit *limit = stmt->limit ? stmt->limit : row_cap(query);
    if (!report_if_forbidden(cx, "INSERT", limit, query->order_by) && picks_some_rows(limit) &&
        (stmt->limit || !is_ordered(query)) && !selects_constants(query) &&
        !yields_one_row(resolution_of(cx, stmt), query))
        report_arbitrary(cx, "the INSERT into", (const Node *)stmt, limit);
}

static const RuleOption options[] = {
    {"forbid_limit", OPTION_FLAG, "false", .summary = "Report every LIMIT or TOP in a write."},
    {"forbid_order_by", OPTION_FLAG, "false", .summary = "Report every ORDER BY in a write."},
    {0},
};

const Rule dml_limit_or_order = {
    .id = "dml/limit-or-order",
    .severity = SEVERITY_WARNING,
    .dialects = IN(MYSQL) | IN(MARIADB) | IN(TSQL) | IN(SQLITE),
    .summary = "A write takes arbitrary rows, by a LIMIT or TOP that no ordering governs.",
    .help = "Add an ORDER BY that ends in a unique key.",
    .exempt = "An equality filter on a unique key; an INSERT of constants; and batches whose rows stop matching once "
              "they are processed: a DELETE with a WHERE, or an UPDATE of a column that its WHERE tests.",
    .peers = "bytebase:STATEMENT_DISALLOW_LIMIT bytebase:STATEMENT_DISALLOW_ORDER_BY",
    .options = options,
    .example = {DIALECT_MYSQL, .bad = "UPDATE invoice SET owner = 3 WHERE state = 'open' LIMIT 10;",
                .good = "UPDATE invoice SET owner = 3 WHERE state = 'open' ORDER BY id LIMIT 10;"},
    .handlers = HANDLERS(ON(update, check_update), ON(delete, check_delete), ON(insert, check_insert)),
};
