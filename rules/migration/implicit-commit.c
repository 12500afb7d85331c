#include "rules/engine/transactions.h"

// DDL that ended a transaction with no writes in it. It matters only if a ROLLBACK counts on that transaction.
typedef struct {
    Suspicion *harmless;
} Pending;

static void check_statement(RuleContext *cx, const Node *stmt) {
    TransactionAction action;
    if (action_on_transaction(cx, stmt, &action)) {
        Pending *pending = rule_state(cx, Pending);
        if (pending->harmless && (action == TRANSACTION_ROLLBACK || action == TRANSACTION_ROLLBACK_TO))
            pending->harmless->withdrawn = false;
        if (action == TRANSACTION_BEGIN || (action == TRANSACTION_COMMIT && !in_branch(cx)))
            pending->harmless = NULL;
    } else if (transaction_opener(cx) == OPENED_BY_SCRIPT && commits_first(cx, stmt)) {
        const char *title = statement_title(cx, stmt);
        if (transaction_state(cx)->wrote) {
            report(cx, stmt->span, "%s silently commits the writes before it, so the transaction is not atomic", title);
            return;
        }
        Suspicion *suspicion = suspect(cx, stmt->span, NULL,
                                       "%s silently ends the transaction, so the later ROLLBACK cannot undo it", title);
        withdraw(suspicion);
        rule_state(cx, Pending)->harmless = suspicion;
    }
}

static void forget_pending(RuleContext *cx) {
    rule_state(cx, Pending)->harmless = NULL;
}

const Rule migration_implicit_commit = {
    .id = "migration/implicit-commit",
    .severity = SEVERITY_WARNING,
    .dialects = IN(MYSQL) | IN(MARIADB) | IN(ORACLE),
    .summary = "DDL inside an explicit transaction commits it silently.",
    .help = "Run the DDL before the transaction begins or after it ends, and keep only the writes inside.",
    .exempt = "DDL with no write before it and no ROLLBACK after it, and MySQL's and MariaDB's CREATE and DROP "
              "TEMPORARY TABLE.",
    .example = {DIALECT_MYSQL,
                .bad = "START TRANSACTION;\nUPDATE invoice SET paid = 1 WHERE id = 7;\nALTER TABLE invoice ADD memo "
                       "TEXT;\nCOMMIT;",
                .good = "ALTER TABLE invoice ADD memo TEXT;\nSTART TRANSACTION;\nUPDATE invoice SET paid = 1 WHERE id "
                        "= 7;\nCOMMIT;"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(end_of_step, forget_pending)),
};
