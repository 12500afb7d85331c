#include "rules/engine/changes.h"
#include "rules/engine/tables.h"

static void check_redefined(RuleContext *cx, const Name *table, Span span) {
    if (option_lists_table(cx, "no_ddl", table))
        report(cx, span, "the policy forbids changing the definition of %s", name_text(cx, table));
}

static void check_written(RuleContext *cx, const Name *table, Span span) {
    if (option_lists_table(cx, "no_dml", table))
        report(cx, span, "the policy forbids writing to %s", name_text(cx, table));
}

static void check_statement(RuleContext *cx, const Node *statement) {
    each_redefined_table(cx, statement, check_redefined);
    each_written_table(cx, statement, check_written);
    const MultiInsert *multiple = as(MultiInsert, statement);
    for (const Node *branch = multiple ? multiple->branches.first : NULL; branch; branch = branch->next)
        each_written_table(cx, branch, check_written);
}

static void check_cte(RuleContext *cx, const Cte *cte) {
    if (cte->statement)
        each_written_table(cx, cte->statement, check_written);
}

// T-SQL's OUTPUT ... INTO.
static void check_output(RuleContext *cx, const Returning *clause) {
    if (clause->into && clause->into->form == INTO_TABLE && clause->into->table)
        check_written(cx, clause->into->table, clause->into->span);
}

static const RuleOption options[] = {
    {"no_ddl", OPTION_LIST, "", .summary = "Tables whose definition must not change; * and ? are wildcards."},
    {"no_dml", OPTION_LIST, "", .summary = "Tables that must not be written."},
    {0},
};

const Rule policy_protected_table = {
    .id = "policy/protected-table",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A statement changes the definition or the rows of a table that the policy protects.",
    .help = "Leave the table alone, or ask for a waiver.",
    .exempt = "Reading the table.",
    .peers = "bytebase:TABLE_DISALLOW_DDL bytebase:TABLE_DISALLOW_DML",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "DELETE FROM ledger WHERE amount = 0;",
                .good = "SELECT id FROM ledger WHERE amount = 0;", .options = "{\"no_dml\": [\"ledger\"]}"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(cte, check_cte), ON(returning, check_output)),
};
