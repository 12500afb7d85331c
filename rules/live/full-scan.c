#include "rules/analysis/impact/impact.h"
#include "rules/engine/live.h"

// The plan names partitions, and an index is usually made on their parent.
static bool is_indexed_by_change(const RuleContext *cx, const PlanStep *step) {
    const Table *table = NULL;
    for_each(const Namespace *, space, all_namespaces(schema_of(cx))) {
        if (text_equals(space->name, step->schema))
            table = find_table_named(schema_of(cx), space, step->table);
    }
    for (; table; table = table->partition_of) {
        if (pending_changes(live_review(cx), table->name) & PENDING_INDEXED)
            return true;
    }
    return false;
}

static void check_statement(RuleContext *cx, const Impact *impact) {
    const Node *statement = impact->statement;
    const Rehearsal *rehearsal = rehearsal_of(cx, statement);
    const Plan *plan = rehearsal && rehearsal->has_filter ? plan_of(cx, statement) : NULL;
    LiveDatabase *database = plan ? live_review(cx)->database : NULL;
    double limit = (double)option_number(cx, "min_rows");
    for (const PlanStep *step = plan ? plan->first : NULL; step; step = step->next) {
        if (step->kind == STEP_SORT && step->rows >= limit && option_flag(cx, "include_sort"))
            suspect(cx, statement->span, NULL, "the plan sorts or gathers about %.0f rows before it goes on",
                    step->rows);
        if (step->kind != STEP_FULL_SCAN || step->cut_short)
            continue;
        double rows = database->count_rows(database, step->schema, step->table);
        if (rows < limit)
            continue;
        // An index on an expression does not match a call that was hidden from the planner.
        if (rehearsal->hides_calls) {
            note_gap(cx, statement->span, "its plan cannot be told without calling its functions");
            continue;
        }
        PlanStep *kept = arena_new(change_arena(cx), PlanStep);
        kept->schema = arena_copy(change_arena(cx), step->schema);
        kept->table = arena_copy(change_arena(cx), step->table);
        suspect(cx, statement->span, kept, "the plan reads all of %.*s, about %.0f rows, to apply this filter",
                TEXT_ARGS(step->table), rows);
    }
}

static void excuse_indexed_tables(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (suspicion->subject && is_indexed_by_change(cx, suspicion->subject))
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"min_rows", OPTION_NUMBER, "100000", .summary = "The smallest table or sort that gets a finding."},
    {"include_sort", OPTION_FLAG, "false", .summary = "Also report a sort, hash or temporary table of that size."},
    {0},
};

const Rule live_full_scan = {
    .id = "live/full-scan",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES),
    .summary = "The live database plans to read the whole of a large table for a filtered statement.",
    .help = "Add an index that serves the filter, or filter by columns that have one.",
    .exempt = "Statements with no filter, and tables that the change indexes.",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice WHERE total = 42;",
                .good = "SELECT total FROM invoice WHERE id = 42;"},
    .handlers = HANDLERS(ON(impact, check_statement), ON(end_of_change, excuse_indexed_tables)),
};
