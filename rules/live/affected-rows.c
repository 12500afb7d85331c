#include "rules/analysis/impact/impact.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/live.h"

static bool may_write_many(const Node *statement) {
    const With *with = with_clause(statement);
    for_each(const Cte *, cte, with ? with->ctes : (NodeList){0}) {
        if (cte->statement->kind != NODE_Query)
            return true;
    }
    const Insert *insert = as(Insert, statement);
    return insert ? leading_select(insert->source) != NULL : statement->kind != NODE_Query;
}

static void check_statement(RuleContext *cx, const Impact *impact) {
    const Node *statement = impact->statement;
    const Rehearsal *rehearsal = rehearsal_of(cx, statement);
    if (!rehearsal || rehearsal->has_open_limit || !may_write_many(statement))
        return;
    const Plan *plan = plan_of(cx, statement);
    for (const PlanStep *step = plan ? plan->first : NULL; step; step = step->next) {
        if (step->kind != STEP_INSERT && step->kind != STEP_REWRITE)
            continue;
        int64_t limit = option_number(cx, step->kind == STEP_INSERT ? "insert_rows" : "update_delete_rows");
        if (step->rows > (double)limit)
            report(cx, statement->span,
                   "the planner expects this to write %.0f rows of %.*s at once; the limit is %lld", step->rows,
                   TEXT_ARGS(step->table), (long long)limit);
    }
}

static const RuleOption options[] = {
    {"update_delete_rows", OPTION_NUMBER, "100000", .summary = "The most rows for one UPDATE, DELETE or MERGE."},
    {"insert_rows", OPTION_NUMBER, "1000000", .summary = "The most rows for one INSERT ... SELECT."},
    {0},
};

const Rule live_affected_rows = {
    .id = "live/affected-rows",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES),
    .summary = "The live database expects one statement to write very many rows.",
    .help = "Write in batches, by ranges of the key, and commit after each: locks stay short and replicas keep up.",
    .exempt = "Temporary and new tables, and writes that a smaller LIMIT caps.",
    .peers = "bytebase:STATEMENT_AFFECTED_ROW_LIMIT bytebase:STATEMENT_INSERT_ROW_LIMIT",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "UPDATE invoice SET paid = true WHERE total >= 0;",
                .good = "UPDATE invoice SET paid = true WHERE id BETWEEN 1 AND 5000;"},
    .handlers = HANDLERS(ON(impact, check_statement)),
};
