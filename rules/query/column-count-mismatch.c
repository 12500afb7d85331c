#include "rules/engine/resolution.h"

// What has the columns that were found, and what has those that were expected.
typedef struct {
    const char *found, *unit, *expected;
} Wording;

static const Wording wordings[] = {
    [CLASH_SET_OPERANDS] = {"this operand of the set operation", "column", "the first"},
    [CLASH_VALUES_ROWS] = {"this row", "value", "the first"},
    [CLASH_INSERTED_VALUES] = {"the inserted row", "value", "the column list"},
    [CLASH_ASSIGNED_VALUES] = {"the assigned row", "value", "the column list"},
    [CLASH_COMPARED_ROWS] = {"this side of the comparison", "column", "the other"},
    [CLASH_ALIAS_LIST] = {"the alias list", "name", "what it names"},
};

static void report_clash(RuleContext *cx, const Clash *clash) {
    const Wording *wording = &wordings[clash->kind];
    Text other = clash->source ? clash->source->table->name : text_of(wording->expected);
    Finding *finding =
        report(cx, clash->node->span, "%s has %zu %s%s, but %.*s %s %zu", wording->found, clash->found, wording->unit,
               clash->found == 1 ? "" : "s", TEXT_ARGS(other), clash->source ? "takes" : "has", clash->expected);
    if (clash->source)
        finding->help = "List the columns that the values are for.";
}

static void check_names(RuleContext *cx, const Resolution *names) {
    for (const Clash *clash = names->clashes; clash; clash = clash->next) {
        if (wordings[clash->kind].found)
            report_clash(cx, clash);
    }
}

const Rule query_column_count_mismatch = {
    .id = "query/column-count-mismatch",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "The two sides of a set operation, INSERT, row comparison or alias list differ in width.",
    .help = "Give both sides the same number of columns.",
    .exempt = "Stars that cannot be expanded, columns that an INSERT without a column list skips, an Oracle record, "
              "MySQL's empty VALUES (), and in PostgreSQL a shorter alias list or fewer values with no column list.",
    .peers = "sqlfluff:AM07",
    .example = {DIALECT_POSTGRES, .bad = "INSERT INTO invoice (id, total) VALUES (7);",
                .good = "INSERT INTO invoice (id, total) VALUES (7, 19.90);"},
    .handlers = HANDLERS(ON(resolved, check_names)),
};
