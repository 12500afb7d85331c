#include "rules/analysis/schema/keys.h"
#include "rules/engine/definitions.h"

static bool names_a_column(ColumnArray columns, Text word) {
    for (size_t i = 0; i < columns.count; i++) {
        if (text_equals_folded(columns.items[i]->name, word))
            return true;
    }
    return false;
}

// a IS NOT NULL [AND b IS NOT NULL], on the key's columns, however it is quoted or enclosed.
static bool leaves_out_only_null_keys(Text predicate, ColumnArray key) {
    static const char *const words[] = {"", "is", "not", "null", "and"};
    size_t count = 0;
    for (const char *at = predicate.bytes, *end = at + predicate.length; at < end; at++) {
        const char *start = at;
        while (at < end && !strchr(" \t\r\n()[]\"`", *at))
            at++;
        if (at == start)
            continue;
        const size_t place = count++ % COUNT_OF(words);
        if (place ? !text_is(text_between(start, at), words[place]) : !names_a_column(key, text_between(start, at)))
            return false;
    }
    return count % COUNT_OF(words) == COUNT_OF(words) - 1;
}

static bool serves(const Index *index, ColumnArray key) {
    if (index->kind != OBJECT_INDEX || index->dropped || index->part_count < key.count ||
        text_is_one_of(index->method, "brin columnstore fulltext spatial"))
        return false;
    for (size_t i = 0; i < key.count; i++) {
        if (!lists_column(key, index->parts[i].column))
            return false;
    }
    return !index->predicate.length || leaves_out_only_null_keys(index->predicate, key);
}

static bool is_indexed(const TableConstraint *key) {
    for_each(const Link *, user, key->columns.items[0]->users) {
        if (serves(user->target, key->columns))
            return true;
    }
    return false;
}

static void check_keys(RuleContext *cx, const Node *statement, const Table *table) {
    for_each_made(const TableConstraint *, key, table->constraints, cx, statement) {
        const bool cascades = key->on_delete != ACTION_NONE && key->on_delete != ACTION_RESTRICT;
        if (key->form == CONSTRAINT_FOREIGN_KEY && key->columns.count && !table->temporary && !in_down_migration(cx) &&
            (cascades || !option_flag(cx, "only_cascading")) && !is_indexed(key)) {
            suspect(cx, key->origin.span, key,
                    "no index on %.*s starts with (%s), so deleting a row of %.*s scans the table",
                    TEXT_ARGS(table->name), column_list_text(cx, key->columns, ", "), TEXT_ARGS(key->referenced_name));
        }
    }
}

ON_TABLE_DDL(check_keys)

// No unseen index can have a column that the change has added.
static bool knows_indexes_on(const Schema *schema, const TableConstraint *key) {
    const Column *column = key->columns.items[0];
    return knows_keys(schema, key->table) ||
           (!key->table->keys_listed && !column->assumed && made_in_change(schema, column));
}

static void excuse_indexed_keys(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const TableConstraint *key = suspicion->subject;
        if (key->dropped || key->table->dropped || !knows_indexes_on(schema_of(cx), key) || is_indexed(key))
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"only_cascading", OPTION_FLAG, "true",
     .summary = "Only keys with ON DELETE CASCADE, SET NULL or SET DEFAULT count."},
    {0},
};

const Rule schema_unindexed_foreign_key = {
    .id = "schema/unindexed-foreign-key",
    .severity = SEVERITY_INFO,
    .dialects = IN(POSTGRES) | IN(TSQL) | IN(ORACLE) | IN(SQLITE),
    .summary = "A new foreign key has no index that starts with its columns.",
    .help = "Create an index on the key's columns in the same change.",
    .exempt =
        "Keys with no ON DELETE action unless only_cascading is off, temporary tables, down migrations, and older "
        "columns of tables whose indexes are not all known. A partial index counts if it leaves out only NULL keys.",
    .peers = "eugene:E15 pgls:unindexedForeignKeys",
    .options = options,
    .example =
        {DIALECT_POSTGRES,
         .bad = "CREATE TABLE line (id bigint PRIMARY KEY, invoice_id bigint REFERENCES invoice ON DELETE CASCADE);",
         .good = "CREATE TABLE line (id bigint PRIMARY KEY, invoice_id bigint REFERENCES invoice ON DELETE "
                 "CASCADE);\nCREATE INDEX ON line (invoice_id);"},
    .handlers = HANDLERS(TABLE_DDL_HANDLERS, ON(end_of_change, excuse_indexed_keys)),
};
