#include "rules/analysis/routines/calls.h"
#include "rules/engine/impact.h"
#include "rules/engine/time_limits.h"

typedef struct {
    const char *run_time, *idle_time; // the settings; MySQL has none for idle transactions
    const char *help;
} Limits;

typedef struct {
    TimeLimit run_time, idle_time;
    bool reported;
} State;

static Limits limits_of(const RuleContext *cx) {
    if (dialect_is(cx, POSTGRES))
        return (Limits){"statement_timeout", "idle_in_transaction_session_timeout",
                        "Begin with SET statement_timeout = '5min', or what the work needs."};
    if (dialect_is(cx, MARIADB))
        return (Limits){"max_statement_time", "idle_transaction_timeout",
                        "Begin with SET SESSION max_statement_time = 300, or the seconds that the work needs."};
    return (Limits){"max_execution_time", NULL,
                    "Begin with SET SESSION max_execution_time = 300000, or the milliseconds that the query needs."};
}

static void note_statement(RuleContext *cx, const Node *stmt) {
    follow_statement(cx, &rule_state(cx, State)->run_time, limits_of(cx).run_time, stmt);
    follow_statement(cx, &rule_state(cx, State)->idle_time, limits_of(cx).idle_time, stmt);
}

static void note_call(RuleContext *cx, const Call *call) {
    follow_call(cx, &rule_state(cx, State)->run_time, limits_of(cx).run_time, call);
    follow_call(cx, &rule_state(cx, State)->idle_time, limits_of(cx).idle_time, call);
}

static bool has_limiting_hint(const RuleContext *cx) {
    const Statement *statement = current_statement(cx);
    for (size_t i = 0; i < statement->aside_count; i++) {
        Text comment = source_text(cx, statement->asides[i].span);
        if (text_starts_with(comment, "/*+") && text_holds(comment, "max_execution_time"))
            return true;
    }
    return false;
}

// MySQL's limit holds only for a SELECT.
static bool needs_session_limit(RuleContext *cx, const Node *stmt) {
    return !dialect_is(cx, MYSQL) || (stmt->kind == NODE_Query && !has_limiting_hint(cx));
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    State *state = rule_state(cx, State);
    if (state->reported || !runs_now(cx) || option_flag(cx, "set_by_runner"))
        return;
    const Effect *effect = impact->effects.first;
    while (effect && (!effect->in_use || effect->work == WORK_NONE))
        effect = effect->next;
    if (!effect || !needs_session_limit(cx, impact->statement))
        return;
    Limits limits = limits_of(cx);
    if (!limit_in_force(cx, &state->run_time).is_set) {
        state->reported = true;
        report(cx, impact->statement->span, "this takes longer as %s grows, and no %s limits it",
               table_text(cx, effect), limits.run_time)
            ->help = limits.help;
    } else if (limits.idle_time && option_flag(cx, "idle_in_transaction") &&
               !limit_in_force(cx, &state->idle_time).is_set) {
        state->reported = true;
        report(cx, impact->statement->span, "no %s is set, so a stalled client keeps its locks on %s", limits.idle_time,
               table_text(cx, effect))
            ->help = arena_format(statement_arena(cx), "Set %s at the start of the file.", limits.idle_time);
    }
}

static const RuleOption options[] = {
    {"set_by_runner", OPTION_FLAG, "false",
     .summary = "What runs the migrations sets the limit, so nothing is reported."},
    {"idle_in_transaction", OPTION_FLAG, "false", .summary = "Also ask for a limit on idle transactions."},
    {0},
};

const Rule migration_statement_timeout = {
    .id = "migration/statement-timeout",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB),
    .summary = "A statement whose run time grows with the data has no time limit.",
    .help = "Set the engine's limit on execution time at the start of the file.",
    .exempt = "Work on tables created in the same change, and what the limit does not govern: in MySQL, all but "
              "SELECT. A file gets one finding.",
    .peers = "bytebase:STATEMENT_MAX_EXECUTION_TIME squawk:require-statement-timeout squawk:require-timeout-settings "
             "pgls:requireStatementTimeout pgls:requireIdleInTransactionTimeout",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "UPDATE invoice SET currency = 'EUR' WHERE currency IS NULL;",
                .good = "SET statement_timeout = '5min';\nUPDATE invoice SET currency = 'EUR' WHERE currency IS NULL;"},
    .sees_reads = true,
    .handlers = HANDLERS(ON(statement, note_statement), ON(call, note_call), ON(impact, check_impact)),
};
