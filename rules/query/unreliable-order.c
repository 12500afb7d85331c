#include "rules/analysis/queries/aggregates.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/contradictions.h"
#include "rules/analysis/queries/dependence.h"
#include "rules/engine/resolution.h"

// What takes the rows of the handler's query, through parentheses.
static const Node *consumer(const RuleContext *cx) {
    size_t up = 1;
    while (as(Query, ancestor(cx, up)))
        up++;
    return ancestor(cx, up);
}

static bool order_is_moot(RuleContext *cx, const Query *query) {
    const Subquery *subquery = as(Subquery, consumer(cx));
    return (subquery && subquery->form == SUBQUERY_EXISTS) || yields_one_row(resolution_of(cx, query), query);
}

static bool takes_every_row(const Limit *limit) {
    return limit && limit->percent && is_number_equal_to(limit->count, 100);
}

static void check_unordered(RuleContext *cx, const Query *query) {
    const Select *select = as(Select, query->body);
    const Limit *limit = query->limit ? query->limit : select ? select->top : NULL;
    if (!limit)
        return;
    bool pages = limit->offset && !is_number_equal_to(limit->offset, 0);
    // dml/limit-or-order speaks for an INSERT in these dialects.
    bool feeds_insert = as(Insert, consumer(cx)) && !dialect_in(cx, IN(POSTGRES) | IN(ORACLE));
    bool caps = limit->count && !is_number_equal_to(limit->count, 0) && !takes_every_row(limit) && !feeds_insert;
    if (!(pages || (caps && option_flag(cx, "include_limit"))) || order_is_moot(cx, query))
        return;
    report(cx, limit->span,
           pages ? "rows are paged without ORDER BY, so pages may overlap or leave rows out"
                 : "rows are capped without ORDER BY, so which ones are returned is arbitrary");
}

static bool reads_sorted_rows(const Select *select) {
    const DerivedTable *derived = select->from.first == select->from.last ? as(DerivedTable, select->from.first) : NULL;
    return derived && is_ordered(as(Query, derived->query));
}

static void check_rownum(RuleContext *cx, const Query *query) {
    const Select *select = as(Select, query->body);
    if (!select || reads_sorted_rows(select))
        return;
    for_each(const Conjunct *, conjunct, conjuncts_of(statement_arena(cx), select->where)) {
        const Comparison *comparison = as(Comparison, conjunct->term);
        const Between *between = as(Between, conjunct->term);
        Bound bound = comparison ? bound_of(comparison) : (Bound){between ? between->operand : NULL, NULL, OP_LESS};
        if (!is_rownum(bound.subject) || (bound.op != OP_EQUAL && bound.op != OP_LESS && bound.op != OP_LESS_EQUAL))
            continue;
        if (!order_is_moot(cx, query)) {
            report(cx, conjunct->term->span,
                   "ROWNUM cuts the rows before ORDER BY sorts them, so it keeps arbitrary ones")
                ->help = "Use FETCH FIRST n ROWS ONLY, or sort in a subquery and test ROWNUM outside it.";
        }
        return;
    }
}

static void report_dropped(RuleContext *cx, const Query *query, const char *why) {
    report(cx, query->order_by.first->span, "this ORDER BY is dropped %s, so the rows come in no certain order", why)
        ->help = "Sort in the outermost query.";
}

// Why the engine drops the order of a derived table that the SELECT reads; or NULL.
static const char *reason_for_dropping(RuleContext *cx, const Select *select, const Scope *scope) {
    if (dialect_is(cx, MARIADB))
        return "from a derived table without LIMIT";
    if (scope->source_count > 1)
        return "under a join";
    if (dialect_is(cx, MYSQL) && (select->distinct || is_grouped(resolution_of(cx, select), select)))
        return select->distinct ? "under DISTINCT" : "under grouping";
    return NULL;
}

static void check_derived_tables(RuleContext *cx, const Query *outer) {
    const Select *select = as(Select, outer->body);
    const Scope *scope = select ? scope_of(cx, select) : NULL;
    const char *why = NULL;
    for (const Source *source = scope ? scope->sources.first : NULL; source; source = source->next) {
        const DerivedTable *derived = as(DerivedTable, source->node);
        const Query *query = derived ? as(Query, derived->query) : NULL;
        if (!query || !query->order_by.first || query->limit || row_cap(query))
            continue;
        why = why ? why : reason_for_dropping(cx, select, scope);
        if (!why || (outer->order_by.first && !select->group_by.first))
            return;
        if (!as(Subquery, consumer(cx)) && !yields_one_row(resolution_of(cx, query), query))
            report_dropped(cx, query, why);
    }
}

static bool is_sorted_again(const RuleContext *cx) {
    const Node *outer;
    for (size_t up = 1; (outer = ancestor(cx, up)); up++) {
        if (as(Query, outer) && ((const Query *)outer)->order_by.first)
            return true;
    }
    return false;
}

static void check_query(RuleContext *cx, const Query *query) {
    if (dialect_in(cx, IN(MYSQL) | IN(MARIADB) | IN(SQLITE)))
        check_derived_tables(cx, query);
    if (!is_ordered(query)) {
        check_unordered(cx, query);
    } else if (query->order_by.first && dialect_is(cx, ORACLE)) {
        check_rownum(cx, query);
    } else if (query->order_by.first && takes_every_row(row_cap(query)) && dialect_is(cx, TSQL)) {
        const Node *taker = consumer(cx);
        if ((as(CreateView, taker) || as(DerivedTable, taker) || as(Cte, taker) || as(Return, taker)) &&
            !order_is_moot(cx, query) && !is_sorted_again(cx))
            report_dropped(cx, query, "despite TOP 100 PERCENT");
    }
}

static const RuleOption options[] = {
    {"include_limit", OPTION_FLAG, "false", .summary = "Also report a LIMIT or TOP without ORDER BY."},
    {0},
};

const Rule query_unreliable_order = {
    .id = "query/unreliable-order",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS,
    .summary = "A query relies on an order that the engine does not keep.",
    .help = "Add an ORDER BY that ends in a unique key.",
    .exempt = "EXISTS subqueries, OFFSET 0, and results known to have one row.",
    .peers = "sqlfluff:AM09",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice LIMIT 20 OFFSET 40;",
                .good = "SELECT id FROM invoice ORDER BY id LIMIT 20 OFFSET 40;"},
    .handlers = HANDLERS(ON(query, check_query)),
};
