#include "rules/analysis/shapes.h"
#include "rules/analysis/transactions/engines.h"
#include "rules/engine/transactions.h"

// PostgreSQL commits after each partition.
static bool works_through_partitions(const RuleContext *cx, const Command *command) {
    if (!command || !dialect_is(cx, POSTGRES) || !text_is_one_of(command->label, "reindex cluster"))
        return false;
    const Option *index = text_is(command->label, "reindex") ? find_option(command->parts, "index") : NULL;
    const Option *named = index ? index : find_option(command->parts, "table");
    const Name *name = !named ? NULL : as(Name, named->value) ? as(Name, named->value) : table_name(named->value);
    const Index *known = index ? find_index(schema_of(cx), NULL, name) : NULL;
    const Table *table = known ? known->table : find_table(schema_of(cx), name);
    return table && table->partitioned;
}

static bool is_refused(const RuleContext *cx, const Node *stmt) {
    // Even before 12, a type that the transaction has made takes labels.
    const AlterEnum *label = as(AlterEnum, stmt);
    const UserType *type = label ? find_type(schema_of(cx), label->name) : NULL;
    if (type && made_in_change(schema_of(cx), type) && type->origin.span.start >= transaction_state(cx)->begin.start)
        return false;
    return is_refused_in_transaction(parse_options(cx), stmt) || works_through_partitions(cx, as(Command, stmt));
}

static void check_statement(RuleContext *cx, const Node *stmt) {
    bool in_body = dialect_is(cx, POSTGRES) && (in_do_block(cx) || enclosing(cx, CreateRoutine));
    if (!(in_body || in_transaction(cx)) || !is_refused(cx, stmt))
        return;
    const char *title = statement_title(cx, stmt);
    if (in_body) {
        report(cx, stmt->span, "%s will fail: it cannot run in a %s", title, in_do_block(cx) ? "DO block" : "routine")
            ->help = "Run it as a statement of its own, outside any transaction.";
        return;
    }
    Finding *finding = report(cx, stmt->span, "%s will fail: it cannot run in %s", title, describe_transaction(cx));
    finding->help = how_to_leave_transaction(cx);
    if (has_no_transaction_marker(cx)) {
        offer_fix(cx, finding, FIX_UNSAFE, "Run the migration without a transaction");
        add_no_transaction_marker(cx, finding);
    }
}

const Rule migration_not_allowed_in_transaction = {
    .id = "migration/not-allowed-in-transaction",
    .severity = SEVERITY_ERROR,
    .dialects = IN(POSTGRES) | IN(TSQL) | IN(SQLITE),
    .summary = "A statement that the engine refuses inside a transaction sits in one.",
    .help = "Run the statement outside the transaction, in a migration of its own if the tool opens one.",
    .exempt = "Migrations with the tool's no-transaction marker, and those that Flyway runs without a transaction "
              "because all their statements need that.",
    .peers = "bytebase:STATEMENT_NON_TRANSACTIONAL squawk:ban-concurrent-index-creation-in-transaction atlas:PG103 "
             "pgls:banConcurrentIndexCreationInTransaction",
    .example = {DIALECT_POSTGRES, .bad = "BEGIN;\nCREATE INDEX CONCURRENTLY invoice_due ON invoice (due);\nCOMMIT;",
                .good = "CREATE INDEX CONCURRENTLY invoice_due ON invoice (due);"},
    .handlers = HANDLERS(ON(statement, check_statement)),
};
