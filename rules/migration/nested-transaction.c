#include "rules/engine/entities.h"
#include "rules/engine/transactions.h"

// A T-SQL BEGIN TRANSACTION within another, which a COMMIT may yet balance.
typedef struct InnerBegin {
    struct InnerBegin *outer;
    Suspicion *suspicion;
} InnerBegin;

typedef struct {
    InnerBegin *inner;
    Suspicion *last_balanced; // while the outer one is open
    // A BEGIN that is the step's first statement, and the end that follows it, within the tool's transaction.
    Suspicion *opening, *closing;
    uint32_t closing_ordinal;
} Nesting;

static const char in_tool_help[] =
    "Leave BEGIN and COMMIT to the tool, or switch its transaction off for this migration.";

static const char *consequence_of_begin(const RuleContext *cx) {
    if (dialect_is(cx, POSTGRES))
        return "it is ignored, and the next COMMIT ends the outer one";
    if (dialect_is(cx, TSQL))
        return "no COMMIT balances it, so nothing is committed";
    return dialect_in(cx, IN(MYSQL) | IN(MARIADB)) ? "it silently commits the work so far" : "it will fail";
}

static void check_begin(RuleContext *cx, const Node *stmt) {
    const TransactionState *state = transaction_state(cx);
    bool by_tool = state->opener == OPENED_BY_TOOL;
    // Where DDL commits, the tool's transaction or the session's holds nothing until there is a write.
    bool clashes = state->opener == OPENED_BY_SCRIPT || (ddl_commits(cx) ? state->wrote : by_tool);
    if (!clashes || state->doubted || (dialect_is(cx, TSQL) && !runs_now(cx)))
        return;
    Suspicion *suspicion = suspect(cx, stmt->span, NULL, "a transaction is begun inside %s: %s",
                                   describe_transaction(cx), consequence_of_begin(cx));
    if (by_tool)
        suspicion->finding.help = in_tool_help;
    Nesting *nesting = rule_state(cx, Nesting);
    if (dialect_is(cx, TSQL)) {
        InnerBegin *inner = arena_new(change_arena(cx), InnerBegin);
        *inner = (InnerBegin){nesting->inner, suspicion};
        nesting->inner = inner;
    } else if (by_tool && statement_ordinal(cx) == 1) {
        nesting->opening = suspicion;
    }
}

static void balance(Nesting *nesting, bool all) {
    for (bool more = true; nesting->inner && more; more = all) {
        withdraw(nesting->last_balanced = nesting->inner->suspicion);
        nesting->inner = nesting->inner->outer;
    }
}

static bool breaks_tool_transaction(const RuleContext *cx, bool commits) {
    const TransactionState *state = transaction_state(cx);
    if ((state->opener != OPENED_BY_TOOL && state->opener != OPENED_BY_QUERY) || (ddl_commits(cx) && !state->wrote))
        return false;
    // A ROLLBACK in a branch is the way out after a failure.
    return commits ? state->most == 1 : !in_branch(cx);
}

static void check_end(RuleContext *cx, const Node *stmt, bool commits) {
    const TransactionState *state = transaction_state(cx);
    const char *verb = commits ? "COMMIT" : "ROLLBACK";
    Nesting *nesting = rule_state(cx, Nesting);
    balance(nesting, !commits);
    if (!commits || state->least <= 1)
        nesting->last_balanced = NULL;
    if (commits && dialect_is(cx, ORACLE))
        return;
    if (!state->most && !state->doubted && runs_now(cx) && !in_do_block(cx)) {
        report(cx, stmt->span, "%s has no transaction to end: %s", verb,
               dialect_in(cx, IN(TSQL) | IN(SQLITE)) ? "it will fail"
                                                     : "the statements before it are committed already");
    } else if (breaks_tool_transaction(cx, commits)) {
        Suspicion *suspicion =
            suspect(cx, stmt->span, NULL, "%s ends %s, so a later failure leaves the migration half applied", verb,
                    describe_transaction(cx));
        if (state->opener == OPENED_BY_TOOL)
            suspicion->finding.help = in_tool_help;
        if (nesting->opening && !nesting->closing) {
            nesting->closing = suspicion;
            nesting->closing_ordinal = statement_ordinal(cx);
        }
    }
}

static void check_statement(RuleContext *cx, const Node *stmt) {
    TransactionAction action;
    if (!action_on_transaction(cx, stmt, &action) || transaction_state(cx)->unreachable)
        return;
    if (action == TRANSACTION_BEGIN)
        check_begin(cx, stmt);
    else if (action == TRANSACTION_COMMIT || action == TRANSACTION_ROLLBACK)
        check_end(cx, stmt, action == TRANSACTION_COMMIT);
}

static void settle_step(RuleContext *cx) {
    Nesting *nesting = rule_state(cx, Nesting);
    // With a COMMIT too few, the inner BEGIN may as well be the one too many.
    if (nesting->last_balanced && transaction_opener(cx) == OPENED_BY_SCRIPT && !transaction_state(cx)->doubted &&
        !rule_is_on(cx, "migration/uncommitted-transaction"))
        nesting->last_balanced->withdrawn = false;
    if (nesting->closing && nesting->closing_ordinal == statement_ordinal(cx)) {
        withdraw(nesting->opening);
        withdraw(nesting->closing);
    }
    *nesting = (Nesting){0};
}

const Rule migration_nested_transaction = {
    .id = "migration/nested-transaction",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A BEGIN, COMMIT or ROLLBACK does not fit the transaction that is open.",
    .help = "Give each BEGIN one COMMIT or ROLLBACK, and use a savepoint for a part that may be undone alone.",
    .exempt = "Savepoints, balanced T-SQL nesting, a plain COMMIT in Oracle, and a single pair around the whole file.",
    .peers = "bytebase:STATEMENT_DISALLOW_COMMIT squawk:transaction-nesting pgls:transactionNesting",
    .example = {DIALECT_POSTGRES, .bad = "BEGIN;\nBEGIN;\nUPDATE invoice SET paid = true WHERE id = 7;\nCOMMIT;",
                .good = "BEGIN;\nUPDATE invoice SET paid = true WHERE id = 7;\nCOMMIT;"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(end_of_step, settle_step)),
};
