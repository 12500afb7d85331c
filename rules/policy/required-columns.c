#include "rules/engine/definitions.h"

static void check_table(RuleContext *cx, const CreateTable *stmt) {
    const Table *table = find_table(schema_of(cx), stmt->name);
    if (made_by_statement(cx, (const Node *)stmt, table) && !table->temporary && !table->partition_of)
        suspect(cx, (Span){stmt->span.start, stmt->name->span.end}, table, "a required column is missing");
}

// A new table is judged as the change leaves it.
static void check_loss(RuleContext *cx, Span span, const Name *table_name, const Name *column) {
    const Table *table = find_table(schema_of(cx), table_name);
    if (table && !table->temporary && !made_in_change(schema_of(cx), table) &&
        option_lists(cx, "columns", column->text))
        report(cx, span, "%s loses the required column %.*s", name_text(cx, table_name), TEXT_ARGS(column->text));
}

static void check_drop(RuleContext *cx, const DropColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (stmt)
        check_loss(cx, action->span, stmt->table->name, action->name);
}

static void check_change(RuleContext *cx, const AlterColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (stmt && action->definition && !text_equals_folded(action->name->text, action->definition->name->text))
        check_loss(cx, action->span, stmt->table->name, action->name);
}

static void check_rename(RuleContext *cx, const Rename *rename) {
    const RenameTarget target = rename_target(schema_of(cx), rename, as(AlterTable, ancestor(cx, 1)));
    if (target.object == OBJECT_COLUMN && target.table)
        check_loss(cx, rename->span, target.table, target.name);
}

static void settle_tables(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Table *table = suspicion->subject;
        const char *missing = NULL;
        for (size_t i = 0;
             i < option_item_count(cx, "columns") && !table->dropped && knows_columns(schema_of(cx), table); i++) {
            const Name name = {.text = text_of(option_item(cx, "columns", i))};
            if (!find_column(schema_of(cx), table, &name) && !find_column_named(schema_of(cx), table, name.text))
                missing =
                    missing ? arena_format(change_arena(cx), "%s, %s", missing, name.text.bytes) : name.text.bytes;
        }
        suspicion->withdrawn = !missing;
        if (missing)
            suspicion->finding.message =
                arena_format(change_arena(cx), "%.*s lacks the required %s", TEXT_ARGS(table->name), missing);
    }
}

static const RuleOption options[] = {
    {"columns", OPTION_LIST, "", .summary = "The names that every table must have."},
    {0},
};

const Rule policy_required_columns = {
    .id = "policy/required-columns",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A new table lacks a column that the policy requires, or such a column is dropped or renamed.",
    .help = "Give every table those columns.",
    .exempt = "Temporary tables, partitions, and tables whose columns are not known.",
    .peers = "bytebase:COLUMN_REQUIRED",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE plot (id bigint PRIMARY KEY);",
                .good = "CREATE TABLE plot (id bigint PRIMARY KEY, created_at timestamptz);",
                .options = "{\"columns\": [\"created_at\"]}"},
    .handlers = HANDLERS(AFTER(create_table, check_table), ON(drop_column, check_drop), ON(alter_column, check_change),
                         ON(rename, check_rename), ON(end_of_change, settle_tables)),
};
