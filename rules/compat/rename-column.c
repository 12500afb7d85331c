#include "rules/engine/tables.h"

typedef struct {
    const Table *table;
    Text name;
} OldName;

static void check_new_name(RuleContext *cx, Span span, const Name *owner, const Name *name, const Name *new_name) {
    const Schema *schema = schema_of(cx);
    const Table *table = find_table(schema, owner);
    const Column *column = find_column(schema, table, name);
    Text stored = stored_name(schema, name);
    // No client knows a name that this change gave.
    if (same_column_name(schema, stored, stored_name(schema, new_name)) || is_new_or_temporary(cx, owner) ||
        made_in_change(schema, column) || renamed_in_change(schema, column))
        return;
    if (in_down_migration(cx) || (!column && knows_columns(schema, table) && in_branch(cx)))
        return;
    OldName *old = arena_new(change_arena(cx), OldName);
    *old = (OldName){table, arena_copy(change_arena(cx), stored)};
    suspect(cx, span, old, "renaming %s.%.*s to %.*s breaks clients that still use the old name", name_text(cx, owner),
            TEXT_ARGS(name->text), TEXT_ARGS(new_name->text));
}

static void check_rename(RuleContext *cx, const Rename *rename) {
    const AlterTable *altered = as(AlterTable, ancestor(cx, 1));
    RenameTarget target = rename_target(schema_of(cx), rename, altered);
    if (target.object == OBJECT_COLUMN && target.table && rename->new_name &&
        !(altered && altered->object == OBJECT_TYPE))
        check_new_name(cx, rename->span, target.table, target.name, rename->new_name);
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (stmt && action->definition && action->definition->name)
        check_new_name(cx, action->span, stmt->table->name, action->name, action->definition->name);
}

static void excuse_names_taken_over(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const OldName *old = suspicion->subject;
        if (find_column_named(schema_of(cx), old->table, old->name))
            withdraw(suspicion);
    }
}

const Rule compat_rename_column = {
    .id = "compat/rename-column",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A column is renamed while deployed clients still use its old name.",
    .help = "Add a column with the new name, write to both, move the clients over, and then drop the old one.",
    .exempt = "Columns and tables created in the same change, down migrations, an old name that another column takes "
              "over, and a change "
              "of letter case where the engine ignores it.",
    .peers =
        "bytebase:SCHEMA_BACKWARD_COMPATIBILITY squawk:renaming-column atlas:BC102 strong_migrations:rename_column "
        "pgls:renamingColumn",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE customer RENAME COLUMN phone TO mobile;",
                .good = "ALTER TABLE customer ADD COLUMN mobile text;"},
    .handlers = HANDLERS(ON(rename, check_rename), ON(alter_column, check_alter_column),
                         ON(end_of_change, excuse_names_taken_over)),
};
