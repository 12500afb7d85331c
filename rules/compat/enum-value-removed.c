#include "rules/engine/definitions.h"
#include "rules/engine/entities.h"

static ShortList missing_labels(RuleContext *cx, ItemList old, ItemList kept, bool ignores_case) {
    Map names = {.ignores_case = ignores_case};
    ShortList missing = {0};
    for_each(const EnumLabel *, label, kept)
        *map_slot(&names, statement_arena(cx), NULL, label->text) = cx;
    for_each(const EnumLabel *, label, old) {
        if (!map_get(&names, NULL, label->text))
            add_to_list(cx, &missing,
                        has_room(&missing) ? arena_format(change_arena(cx), "'%.*s'", TEXT_ARGS(label->text)) : NULL);
    }
    return missing;
}

static void check_alter_enum(RuleContext *cx, const AlterEnum *stmt) {
    if (!stmt->old_label) {
        note_name(cx, NULL, word_value(cx, stmt->label));
    } else if (!made_in_change(schema_of(cx), find_type(schema_of(cx), stmt->name)) &&
               !is_noted(cx, NULL, word_value(cx, stmt->old_label))) {
        report(cx, stmt->span, "renaming the label %.*s of %s breaks clients that still send or expect it",
               TEXT_ARGS(source_text(cx, stmt->old_label->span)), name_text(cx, stmt->name));
    }
}

// This also covers PostgreSQL's way to remove a label: a new type, to which the columns move.
static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const ColumnDef *definition = action->definition;
    const Column *old = definition && definition->type ? altered_column(cx, action) : NULL;
    if (!old || old->type.family != FAMILY_ENUM || made_in_change(schema_of(cx), old) ||
        made_in_change(schema_of(cx), old->type.user))
        return;
    ColumnType type = resolve_type(schema_of(cx), definition->type);
    if (type.family != FAMILY_ENUM || (type.user && type.user == old->type.user))
        return;
    Text collation = column_encoding(old).collation;
    bool ignores_case = !type.user && !text_ends_with(collation, "_bin") && !text_ends_with(collation, "_cs");
    ShortList missing = missing_labels(cx, enum_labels(&old->type), enum_labels(&type), ignores_case);
    if (missing.count) {
        report(cx, action->span, "%.*s.%.*s no longer takes %s, which rows and clients may still use",
               TEXT_ARGS(old->table->name), TEXT_ARGS(old->name), list_text(cx, &missing));
    }
}

const Rule compat_enum_value_removed = {
    .id = "compat/enum-value-removed",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB),
    .summary = "A label of an enum or set is renamed or left out, while rows and clients may still use it.",
    .help = "Add the new label beside the old one, move the clients and the rows over, and remove the old one later.",
    .exempt = "Types, labels and columns created in the same change.",
    .peers = "strong_migrations:rename_enum_value atlas:MY110 atlas:MY120",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TYPE priority RENAME VALUE 'high' TO 'urgent';",
                .good = "ALTER TYPE priority ADD VALUE 'urgent' AFTER 'high';"},
    .handlers = HANDLERS(ON(alter_enum, check_alter_enum), ON(alter_column, check_alter_column)),
};
