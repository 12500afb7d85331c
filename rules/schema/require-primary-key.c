#include "rules/engine/tables.h"

static bool identifies_rows(const Index *index) {
    if (!index->unique || index->predicate.length)
        return false;
    for (size_t i = 0; i < index->part_count; i++) {
        if (!index->parts[i].column || !index->parts[i].column->not_null)
            return false;
    }
    return true;
}

static bool needs_no_key(const Table *table) {
    return table->kind != OBJECT_TABLE || table->dropped || table->primary_key || table->temporary || table->derived ||
           table->partition_of || text_is_one_of(table->engine, "federated connect spider columnstore");
}

static bool has_stand_in_for_key(const RuleContext *cx, const Table *table) {
    bool accepts_unique = option_flag(cx, "accept_unique_not_null");
    // MySQL's SERIAL is NOT NULL and UNIQUE.
    for_each(const Column *, column, table->columns) {
        if (accepts_unique && column->type.self_fills && dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
            return true;
    }
    for_each(const Index *, index, table->indexes) {
        if (text_is(index->method, "columnstore") || (accepts_unique && identifies_rows(index)))
            return true;
    }
    return false;
}

static bool is_first_sight(RuleContext *cx, const Table *table) {
    void **seen = map_slot(rule_state(cx, Map), change_arena(cx), table, TEXT(""));
    bool first = !*seen;
    *seen = cx;
    return first;
}

static void check_table(RuleContext *cx, const Node *stmt, const Name *name) {
    const Table *table = find_table(schema_of(cx), name);
    if (table && !needs_no_key(table) && !in_down_migration(cx) &&
        (knows_keys(schema_of(cx), table) || table->primary_key_dropped) && is_first_sight(cx, table)) {
        suspect(cx, (Span){stmt->span.start, name->span.end}, table,
                "%s %s primary key, so its rows cannot be told apart to update or replicate them", name_text(cx, name),
                table->primary_key_dropped ? "is left with no" : "has no");
    }
}

// SQL Server allows no key on the table that keeps another's past versions.
static void note_option(RuleContext *cx, const Option *option) {
    const Table *history =
        text_is(option->label, "history-table") ? find_table(schema_of(cx), as(Name, option->value)) : NULL;
    if (history)
        *map_slot(rule_state(cx, Map), change_arena(cx), history, TEXT("history")) = cx;
}

static void check_create_table(RuleContext *cx, const CreateTable *stmt) {
    if (created_in_change(cx, stmt->name) && !find_option(stmt->options, "filetable"))
        check_table(cx, (const Node *)stmt, stmt->name);
}

static void check_alter_table(RuleContext *cx, const AlterTable *stmt) {
    if (stmt->object == OBJECT_TABLE)
        check_table(cx, (const Node *)stmt, stmt->table->name);
}

static void excuse_keyed_tables(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Table *table = suspicion->subject;
        bool clouded = table->keys_listed && !knows_keys(schema_of(cx), table);
        if (needs_no_key(table) || clouded || map_get(rule_state(cx, Map), table, TEXT("history")) ||
            has_stand_in_for_key(cx, table))
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"accept_unique_not_null", OPTION_FLAG, "true", .summary = "A unique key on NOT NULL columns will do."},
    {"snowflake", OPTION_FLAG, "false", .summary = "Reserved for Snowflake, which enforces no keys. It has no effect."},
    {0},
};

const Rule schema_require_primary_key = {
    .id = "schema/require-primary-key",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A table that the change creates or alters ends it with no primary key.",
    .help = "Declare a PRIMARY KEY, on a new identity column if no natural key fits.",
    .exempt = "Temporary, foreign and virtual tables, partitions, CREATE TABLE AS or LIKE, tables with a NOT NULL "
              "unique key or a columnstore index, SQL Server's history tables, and down migrations.",
    .peers = "bytebase:TABLE_REQUIRE_PK pgls:noPrimaryKey",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE tag (id bigint, label text);",
                .good = "CREATE TABLE tag (id bigint PRIMARY KEY, label text);"},
    .handlers = HANDLERS(AFTER(create_table, check_create_table), AFTER(alter_table, check_alter_table),
                         ON(end_of_change, excuse_keyed_tables), ON(option, note_option)),
};
