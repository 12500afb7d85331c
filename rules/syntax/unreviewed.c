#include "rules/engine/context.h"

static void check_invalid(RuleContext *cx, const Invalid *stmt) {
    if (stmt->cause == INVALID_PLACEHOLDER) {
        report(cx, stmt->fault, "this statement was not reviewed, as a placeholder stands for syntax: %.*s",
               TEXT_ARGS(stmt->message));
    } else if (stmt->cause == INVALID_DYNAMIC) {
        Finding *finding = report(cx, stmt->fault, "this dynamic SQL was not reviewed, as it does not parse: %.*s",
                                  TEXT_ARGS(stmt->message));
        finding->help = "Correct the SQL in the string, or write it as an ordinary statement.";
    }
}

static void check_schema_size(RuleContext *cx) {
    const Origin *origin = schema_of(cx) ? schema_outgrown_at(schema_of(cx)) : NULL;
    bool *reported = origin ? rule_state(cx, bool) : NULL;
    if (!reported || *reported)
        return;
    *reported = true;
    Finding *finding = report(cx, origin->path == current_file(cx)->path ? origin->span : (Span){0},
                              "%s copies or reaches more objects than the schema model follows, so names and keys were "
                              "not all checked from there on",
                              origin->path);
    finding->help = "Leave generated partitions and copies out of the review, or review them in parts.";
}

const Rule syntax_unreviewed = {
    .id = "syntax/unreviewed",
    .severity = SEVERITY_WARNING,
    .standing = RULE_ALWAYS_ON,
    .dialects = ALL_DIALECTS,
    .summary = "A statement could not be reviewed: a placeholder stands for syntax, or its dynamic SQL does not parse.",
    .help = "Give the placeholder a value under `placeholders` in the policy, or write the SQL out.",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ${change};",
                .good = "ALTER TABLE ${table} ADD COLUMN note text;"},
    .handlers = HANDLERS(ON(invalid, check_invalid), ON(end_of_step, check_schema_size)),
};
