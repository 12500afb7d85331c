#include "base/buffer.h"
#include "rules/engine/tables.h"

static bool is_expendable(RuleContext *cx, const Column *column, Text name) {
    bool is_virtual = column && column->generated_as.length && !column->stored;
    return is_virtual || made_in_change(schema_of(cx), column) || option_matches(cx, "allow_pattern", name);
}

static void check_drop_column(RuleContext *cx, const DropColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (!stmt || stmt->object == OBJECT_TYPE || in_down_migration(cx) || is_new_or_temporary(cx, stmt->table->name))
        return;
    const Schema *schema = schema_of(cx);
    const Table *table = find_table(schema, stmt->table->name);
    const Column *column = find_column(schema, table, action->name);
    bool absent = table ? !column && knows_columns(schema, table) : table_is_absent(schema, stmt->table->name);
    bool guarded = action->if_exists || stmt->if_exists || in_branch(cx);
    if ((absent && guarded) || is_expendable(cx, column, action->name->text))
        return;
    report(cx, action->span, "dropping %s.%.*s loses its data, and breaks clients that still name it",
           name_text(cx, stmt->table->name), TEXT_ARGS(action->name->text));
}

// Whether this is a rebuild, and what it leaves out, shows only when the change ends.
static void check_drop(RuleContext *cx, const Drop *stmt) {
    if (stmt->object != OBJECT_TABLE || in_down_migration(cx))
        return;
    for_each(const ObjectRef *, ref, stmt->objects) {
        const Table *table = find_table(schema_of(cx), ref->name);
        if (table && table->columns.count && !is_new_or_temporary(cx, ref->name))
            suspect(cx, stmt->span, table, "a rebuild leaves columns out");
    }
}

static void list_lost_columns(RuleContext *cx, const Table *old, const Table *rebuilt, Buffer *lost) {
    for_each(const Column *, column, old->columns) {
        if (column->copied || find_column_named(schema_of(cx), rebuilt, column->name) ||
            is_expendable(cx, column, column->name))
            continue;
        buffer_format(lost, "%s%.*s", lost->length ? ", " : "", TEXT_ARGS(column->name));
    }
}

static void settle_rebuilds(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Table *rebuilt = rebuilt_as(schema_of(cx), suspicion->subject);
        Buffer lost = {0};
        if (knows_columns(schema_of(cx), rebuilt))
            list_lost_columns(cx, suspicion->subject, rebuilt, &lost);
        if (lost.length) {
            suspicion->finding.message =
                arena_format(change_arena(cx), "the rebuild of %.*s leaves out %s, which loses data and breaks clients",
                             TEXT_ARGS(rebuilt->name), buffer_text(&lost).bytes);
        } else {
            withdraw(suspicion);
        }
        buffer_free(&lost);
    }
}

static const RuleOption options[] = {
    {"allow_pattern", OPTION_PATTERN, "none", .summary = "Columns whose names match may be dropped."},
    {0},
};

const Rule compat_drop_column = {
    .id = "compat/drop-column",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A column is dropped, or left out of a table rebuild.",
    .help = "Release clients that no longer use the column first, and drop it in a later migration.",
    .exempt = "Columns and tables created in the same change, temporary tables, virtual generated columns, names that "
              "match allow_pattern, and down migrations.",
    .peers = "bytebase:COLUMN_DISALLOW_DROP bytebase:SCHEMA_BACKWARD_COMPATIBILITY squawk:ban-drop-column atlas:DS103 "
             "strong_migrations:remove_column pgls:banDropColumn",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE customer DROP COLUMN fax;",
                .good = "ALTER TABLE customer ALTER COLUMN fax DROP NOT NULL;"},
    .handlers = HANDLERS(ON(drop_column, check_drop_column), ON(drop, check_drop), ON(end_of_change, settle_rebuilds)),
};
