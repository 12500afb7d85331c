#include "rules/engine/transactions.h"

// A BEGIN that nothing after it could end. Paths that fail or return before it have no transaction to leave open.
typedef struct {
    Span begin;
} Unanswered;

static void note_transaction(RuleContext *cx, const Transaction *stmt) {
    Unanswered *unanswered = rule_state(cx, Unanswered);
    if (stmt->action == TRANSACTION_COMMIT || stmt->action == TRANSACTION_ROLLBACK)
        unanswered->begin = (Span){0};
    else if (stmt->action == TRANSACTION_BEGIN && dialect_is(cx, TSQL) && runs_now(cx) && !in_branch(cx) &&
             !unanswered->begin.end)
        unanswered->begin = stmt->span;
}

static void check_end(RuleContext *cx) {
    const TransactionState *state = transaction_state(cx);
    Span begin = state->opener == OPENED_BY_SCRIPT ? state->begin : rule_state(cx, Unanswered)->begin;
    *rule_state(cx, Unanswered) = (Unanswered){0};
    // One that the request's context began has no place in this file.
    if (!begin.end || state->doubted || step_opener(cx) == OPENED_BY_TOOL)
        return;
    suspect(cx, begin, NULL,
            "this transaction is still open when the script ends, so its work is discarded or its locks linger");
}

const Rule migration_uncommitted_transaction = {
    .id = "migration/uncommitted-transaction",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A script opens a transaction and never ends it.",
    .help = "End it with COMMIT, or with ROLLBACK if it is a trial run.",
    .exempt = "Procedural BEGIN blocks, routine bodies, transactions that DDL commits or that some path ends, and "
              "files that the migration tool commits.",
    .peers = "squawk:ban-uncommitted-transaction",
    .example = {DIALECT_POSTGRES, .bad = "BEGIN;\nUPDATE invoice SET paid = true WHERE id = 7;",
                .good = "BEGIN;\nUPDATE invoice SET paid = true WHERE id = 7;\nCOMMIT;"},
    .handlers = HANDLERS(ON(transaction, note_transaction), ON(end_of_step, check_end)),
};
