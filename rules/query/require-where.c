#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/shapes.h"
#include "rules/analysis/truth.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

static bool is_exempt(const RuleContext *cx, const Select *select) {
    bool capped = select->top != NULL;
    const Node *taker;
    for (size_t up = 1; (taker = ancestor(cx, up)); up++) {
        const Query *query = as(Query, taker);
        if (!query && taker->kind != NODE_SetOperation && taker->kind != NODE_SetStep)
            break;
        capped |= query && query->limit && query->limit->count;
    }
    const Subquery *subquery = as(Subquery, taker);
    return (subquery && subquery->form == SUBQUERY_EXISTS) || enclosing(cx, CreateView) ||
           (capped && option_flag(cx, "allow_limit"));
}

static void check_select(RuleContext *cx, const Select *select) {
    if (constant_truth(select->where) != TRUTH_ALWAYS || is_true_idiom(select->where) || is_exempt(cx, select))
        return;
    const Scope *scope = scope_of(cx, select);
    for (const Source *source = scope ? scope->sources.first : NULL; source; source = source->next) {
        const Name *table = source->kind == SOURCE_STORED ? table_name(source->node) : NULL;
        if (table && !text_is(table->text, "dual") && !is_temporary(cx, table)) {
            report(cx, select->span, "SELECT has no filter, so it reads every row of %s", name_text(cx, table));
            return;
        }
    }
}

static const RuleOption options[] = {
    {"allow_limit", OPTION_FLAG, "true", .summary = "Allow a query that caps its rows with LIMIT, FETCH or TOP."},
    {0},
};

const Rule query_require_where = {
    .id = "query/require-where",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A SELECT reads a stored table with no filter.",
    .help = "Add a WHERE that picks the rows. If every row is meant, say so with WHERE 1 = 1.",
    .exempt = "Queries without FROM, on DUAL or on temporary tables; view definitions; EXISTS subqueries; and, with "
              "allow_limit, queries that cap their rows.",
    .peers = "bytebase:STATEMENT_WHERE_REQUIRE_SELECT",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice;",
                .good = "SELECT id FROM invoice WHERE state = 'open';"},
    .handlers = HANDLERS(ON(select, check_select)),
};
