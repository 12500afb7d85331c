#include "rules/engine/entities.h"

typedef struct {
    const Name *name;
    bool is_schema;
} OldName;

// ALTER TABLE also renames an index or a sequence.
static bool sounds_like_other_object(Text name) {
    return text_ends_with(name, "_seq") || text_ends_with(name, "_pkey") || text_ends_with(name, "_idx");
}

static const char *option_kind(const RuleContext *cx, RenameTarget target, const Table *table) {
    if (target.object == OBJECT_SCHEMA)
        return "schema";
    if (!is_relation(target.object) || find_index(schema_of(cx), NULL, target.name))
        return NULL;
    if ((!table || table->assumed) && sounds_like_other_object(target.name->text))
        return NULL;
    ObjectKind kind = table && !table->assumed ? table->kind : target.object;
    if (kind == OBJECT_VIEW || kind == OBJECT_MATERIALIZED_VIEW)
        return "view";
    return kind == OBJECT_TABLE || kind == OBJECT_FOREIGN_TABLE ? "table" : NULL;
}

static const char *safe_way(const RuleContext *cx) {
    if (dialect_in(cx, IN(TSQL) | IN(ORACLE)))
        return "Create a synonym with the old name in the same change, and drop it once every client has moved.";
    return "Create a view with the old name in the same change, and drop it once every client has moved.";
}

static void check_rename(RuleContext *cx, const Rename *rename) {
    const Schema *schema = schema_of(cx);
    RenameTarget target = rename_target(schema, rename, as(AlterTable, ancestor(cx, 1)));
    bool is_schema = target.object == OBJECT_SCHEMA;
    const Table *table = is_relation(target.object) ? find_table(schema, target.name) : NULL;
    const char *kind = option_kind(cx, target, table);
    const void *entity = is_schema ? (const void *)find_namespace(schema, target.name) : table;
    // No client knows a name that this change gave.
    if (!kind || in_down_migration(cx) || !option_lists(cx, "kinds", text_of(kind)) || made_in_change(schema, entity) ||
        renamed_in_change(schema, entity))
        return;
    if (!is_schema && (is_temporary(cx, target.name) || table_is_absent(schema, target.name)))
        return;
    OldName *old = arena_new(change_arena(cx), OldName);
    *old = (OldName){copy_name(change_arena(cx), target.name), is_schema};
    Suspicion *suspicion = suspect(cx, rename->span, old, "%s %s %s to %s breaks clients that still use the old name",
                                   rename->new_name ? "renaming" : "moving", kind, name_text(cx, target.name),
                                   name_text(cx, rename->new_name ? rename->new_name : rename->new_schema));
    suspicion->finding.help = is_schema ? "Create the new schema, move the tables into it, and leave views in the old "
                                          "one until every client has moved."
                                        : safe_way(cx);
}

static void note_old_table(RuleContext *cx, const Drop *stmt) {
    for_each(const ObjectRef *, ref, stmt->objects) {
        const Table *table = is_relation(stmt->object) ? find_table(schema_of(cx), ref->name) : NULL;
        if (table && table->former_name.length)
            note_name(cx, NULL, table->former_name);
    }
}

// A table that is dropped after all is for compat/drop-table.
static void excuse_names_taken_over(RuleContext *cx) {
    const Schema *schema = schema_of(cx);
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const OldName *old = suspicion->subject;
        const Namespace *space = old->is_schema ? find_namespace(schema, old->name) : NULL;
        if (old->is_schema ? space && !space->assumed
                           : find_table(schema, old->name) || is_noted(cx, NULL, old->name->text))
            withdraw(suspicion);
    }
}

#define KINDS "table view schema"

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, KINDS, .summary = "The kinds of object to report.", .choices = KINDS},
    {0},
};

const Rule compat_rename_table = {
    .id = "compat/rename-table",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A table, view or schema is renamed or moved while deployed clients still use its old name.",
    .help = "Let a view or synonym take over the old name in the same change, until every client has moved.",
    .exempt = "Those created in the same change, down migrations, and an old name that a view, a synonym or another "
              "table takes over.",
    .peers = "bytebase:SCHEMA_BACKWARD_COMPATIBILITY squawk:renaming-table atlas:BC101 strong_migrations:rename_table "
             "strong_migrations:rename_schema pgls:renamingTable",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE client RENAME TO customer;",
                .good = "ALTER TABLE client RENAME TO customer;\nCREATE VIEW client AS SELECT * FROM customer;"},
    .handlers =
        HANDLERS(ON(rename, check_rename), ON(drop, note_old_table), ON(end_of_change, excuse_names_taken_over)),
};
