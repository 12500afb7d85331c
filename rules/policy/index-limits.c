#include "rules/engine/definitions.h"

static void check_indexes(RuleContext *cx, const Node *statement, const Table *table) {
    const int64_t most_columns = option_number(cx, "columns_per_index");
    for_each_made(const Index *, index, table->indexes, cx, statement) {
        if (most_columns && index->part_count > (size_t)most_columns)
            report(cx, index->origin.span, "the index has %zu key columns, over the limit of %lld", index->part_count,
                   (long long)most_columns);
    }
    const Index *newest = table->indexes.last;
    if (!made_by_statement(cx, statement, newest))
        return;
    // One finding a table, at the last index that the change gives it.
    void **earlier = map_slot(rule_state(cx, Map), change_arena(cx), table, TEXT(""));
    if (*earlier)
        withdraw(*earlier);
    *earlier = suspect(cx, newest->origin.span, table, "the table has too many indexes");
}

ON_TABLE_DDL(check_indexes)

static void settle_counts(RuleContext *cx) {
    const int64_t most = option_number(cx, "indexes_per_table");
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Table *table = suspicion->subject;
        if (!most || table->dropped || table->indexes.count <= (size_t)most)
            withdraw(suspicion);
        else
            suspicion->finding.message =
                arena_format(change_arena(cx), "%.*s is left with %zu indexes, over the limit of %lld",
                             TEXT_ARGS(table->name), table->indexes.count, (long long)most);
    }
}

static const RuleOption options[] = {
    {"columns_per_index", OPTION_NUMBER, "5", .summary = "Key columns in one index."},
    {"indexes_per_table", OPTION_NUMBER, "5", .summary = "A table's indexes, those of its keys included."},
    {0},
};

const Rule policy_index_limits = {
    .id = "policy/index-limits",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A new index has too many key columns, or leaves its table with too many indexes.",
    .help = "Stay within the policy's limit. A limit of 0 is none.",
    .exempt = "Included columns do not count.",
    .peers = "bytebase:INDEX_KEY_NUMBER_LIMIT bytebase:INDEX_TOTAL_NUMBER_LIMIT strong_migrations:add_index_columns",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE INDEX ON trip (driver, car, city, day, hour, fare);",
                .good = "CREATE INDEX ON trip (driver, car) INCLUDE (city, day, hour, fare);"},
    .handlers = HANDLERS(TABLE_DDL_HANDLERS, ON(end_of_change, settle_counts)),
};
