#include "rules/engine/tables.h"

static bool keeps_valuable_rows(RuleContext *cx, const Name *table) {
    return !is_new_or_temporary(cx, table) && !option_lists_table(cx, "allow_tables", table);
}

static void check_truncate(RuleContext *cx, const Truncate *stmt) {
    const char *rows = find_option(stmt->options, "partitions") ? "whole partitions" : "every row";
    for_each(const TableRef *, ref, stmt->tables) {
        if (keeps_valuable_rows(cx, ref->name)) {
            suspect(cx, stmt->tables.first == stmt->tables.last ? stmt->span : ref->span,
                    find_table(schema_of(cx), ref->name), "TRUNCATE discards %s of %s", rows, name_text(cx, ref->name));
        }
    }
}

static void check_partition_change(RuleContext *cx, const PartitionChange *change) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    bool discards = change->action == PARTITION_DROP || change->action == PARTITION_TRUNCATE;
    if (discards && stmt && stmt->object == OBJECT_TABLE && keeps_valuable_rows(cx, stmt->table->name)) {
        report(cx, change->span, "%s a partition of %s discards every row in it",
               change->action == PARTITION_DROP ? "dropping" : "truncating", name_text(cx, stmt->table->name));
    }
}

static void excuse_refilled_tables(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Table *table = suspicion->subject;
        if (table && table->refilled_at > suspicion->moment)
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"allow_tables", OPTION_LIST, "", .summary = "Tables that may be emptied; * and ? are wildcards."},
    {0},
};

const Rule compat_truncate = {
    .id = "compat/truncate",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A table's rows are discarded wholesale.",
    .help = "Copy the rows elsewhere first, or delete by a condition.",
    .exempt = "Temporary tables, tables created in the same change, allow_tables, and staging tables that the same "
              "script or routine refills.",
    .peers = "bytebase:STATEMENT_DISALLOW_TRUNCATE pgls:banTruncate",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "TRUNCATE invoice;", .good = "DELETE FROM invoice WHERE year < 2015;"},
    .handlers = HANDLERS(ON(truncate, check_truncate), ON(partition_change, check_partition_change),
                         ON(end_of_change, excuse_refilled_tables)),
};
