#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"

typedef struct {
    const Name *table, *column;
} NamedColumn;

static void suspect_column(RuleContext *cx, Span span, const Name *table, const Name *column) {
    NamedColumn *named = arena_new(change_arena(cx), NamedColumn);
    *named = (NamedColumn){copy_name(change_arena(cx), table), copy_name(change_arena(cx), column)};
    suspect(cx, span, named, "%s.%.*s accepts NULL", name_text(cx, table), TEXT_ARGS(column->text));
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column) || column.temporary ||
        option_lists(cx, "allow_columns", definition->name->text))
        return;
    const Table *table = column.old ? column.old->table : NULL;
    for (size_t i = 0; table && table->primary_key && i < table->primary_key->columns.count; i++)
        column.in_primary_key |= table->primary_key->columns.items[i] == column.old;
    const bool domain_forbids = column.type.user && column.type.user->not_null;
    const bool accepts_null = column.is_whole ? !column_constraint(definition, CONSTRAINT_NOT_NULL) && !domain_forbids
                                              : column_constraint(definition, CONSTRAINT_NULL) != NULL;
    if (accepts_null && !column.in_primary_key && !column.auto_numbered && !column.generated && !column.type.self_fills)
        suspect_column(cx, definition->span, column.table, definition->name);
}

static void check_change(RuleContext *cx, const AlterColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (action->change == COLUMN_DROP_NOT_NULL && stmt && stmt->object == OBJECT_TABLE &&
        !is_temporary(cx, stmt->table->name) && !option_lists(cx, "allow_columns", action->name->text))
        suspect_column(cx, action->span, stmt->table->name, action->name);
}

static void excuse_required_columns(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const NamedColumn *named = suspicion->subject;
        const Column *column = find_column(schema_of(cx), find_table(schema_of(cx), named->table), named->column);
        if (column && (column->not_null || column->absorbs_null))
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"allow_columns", OPTION_LIST, "", .summary = "Columns of these names may accept NULL."},
    {0},
};

const Rule schema_require_not_null = {
    .id = "schema/require-not-null",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A new or redefined column accepts NULL.",
    .help = "Declare it NOT NULL, or list it in allow_columns.",
    .exempt = "Primary key, identity and generated columns, temporary tables, allow_columns, and columns that the "
              "change goes on to make NOT NULL.",
    .peers = "bytebase:COLUMN_NO_NULL",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE venue (id bigint PRIMARY KEY, name text);",
                .good = "CREATE TABLE venue (id bigint PRIMARY KEY, name text NOT NULL);"},
    .handlers = HANDLERS(ON(column_def, check_column), ON(alter_column, check_change),
                         ON(end_of_change, excuse_required_columns)),
};
