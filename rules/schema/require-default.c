#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"
#include "rules/engine/tables.h"

// MySQL's large types take a default, as an expression, from 8.0.13 on.
static bool can_take_default(const RuleContext *cx, const ColumnType *type) {
    const bool spatial = text_is_one_of(
        type->name, "geometry point linestring polygon multipoint multilinestring multipolygon geometrycollection");
    return !dialect_is(cx, MYSQL) || !(type->large || spatial) || version_at_least(cx, ENGINE_VERSION(8, 0, 13));
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column) || !column.is_new || !column.is_whole ||
        column_constraint(definition, CONSTRAINT_DEFAULT))
        return;
    if (column.in_primary_key || column.in_unique_key || column.references || column.auto_numbered ||
        column.generated || column.type.self_fills || !can_take_default(cx, &column.type) ||
        (column.type.user && column.type.user->default_value.length))
        return;
    if (option_flag(cx, "only_not_null") && !column_constraint(definition, CONSTRAINT_NOT_NULL))
        return;
    Name *named = copy_name(change_arena(cx), definition->name);
    named->qualifier = copy_name(change_arena(cx), column.table);
    suspect(cx, definition->span, named, "%s has no default", column_text(cx, &column));
}

// Dumps and generated scripts add defaults, identities and keys in statements of their own.
static void excuse_filled_columns(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Name *name = suspicion->subject;
        const Table *table = find_table(schema_of(cx), name->qualifier);
        const Column *column = find_column(schema_of(cx), table, name);
        suspicion->withdrawn = column && (column->default_value.length || column->identity);
        for (size_t i = 0; column && table->primary_key && i < table->primary_key->columns.count; i++)
            suspicion->withdrawn |= table->primary_key->columns.items[i] == column;
    }
}

static const RuleOption options[] = {
    {"only_not_null", OPTION_FLAG, "false", .summary = "Only NOT NULL columns need one."},
    {0},
};

const Rule schema_require_default = {
    .id = "schema/require-default",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A new column has no DEFAULT.",
    .help = "Give it a DEFAULT, so that writers which do not know it go on working.",
    .exempt = "Key, auto-numbered and generated columns, those that get a default later in the change, and types that "
              "take none on the target version.",
    .peers = "bytebase:COLUMN_REQUIRE_DEFAULT bytebase:COLUMN_SET_DEFAULT_FOR_NOT_NULL",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE quota ADD seats int;",
                .good = "ALTER TABLE quota ADD seats int DEFAULT 0;"},
    .handlers = HANDLERS(ON(column_def, check_column), ON(end_of_change, excuse_filled_columns)),
};
