#include "rules/engine/entities.h"

static bool may_lose_rows(RuleContext *cx, const Name *name, bool guarded) {
    return !in_down_migration(cx) && !is_new_or_temporary(cx, name) &&
           !(guarded && table_is_absent(schema_of(cx), name)) && !option_matches(cx, "allow_pattern", name->text);
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    if (stmt->object != OBJECT_TABLE || stmt->temporary)
        return;
    for_each(const ObjectRef *, ref, stmt->objects) {
        if (may_lose_rows(cx, ref->name, stmt->if_exists || in_branch(cx))) {
            if (stmt->if_exists || in_branch(cx))
                note_name(cx, find_table(schema_of(cx), ref->name), TEXT("guarded"));
            suspect(cx, stmt->objects.first == stmt->objects.last ? stmt->span : ref->span,
                    find_table(schema_of(cx), ref->name), "dropping %s loses its rows for good",
                    name_text(cx, ref->name));
        }
    }
}

static void note_rename(RuleContext *cx, const Rename *rename) {
    if (rename->new_name && is_relation(rename_target(schema_of(cx), rename, as(AlterTable, ancestor(cx, 1))).object))
        note_name(cx, NULL, rename->new_name->text);
}

static void check_create_table(RuleContext *cx, const CreateTable *stmt) {
    note_name(cx, NULL, stmt->name->text);
    if (stmt->or_replace && !stmt->temporary && may_lose_rows(cx, stmt->name, true)) {
        report(cx, (Span){stmt->span.start, stmt->name->span.end},
               "CREATE OR REPLACE overwrites %s, and loses its rows for good", name_text(cx, stmt->name));
    }
}

// A script that drops a name which it then uses only for a while was clearing away its own last run.
static bool clears_scratch_name(RuleContext *cx, const Table *dropped) {
    const Table *successor = successor_of(schema_of(cx), dropped);
    if (!dropped || !dropped->assumed)
        return false;
    return successor ? successor->temporary
                     : is_noted(cx, dropped, TEXT("guarded")) && is_noted(cx, NULL, dropped->name) &&
                           !renamed_in_change(schema_of(cx), dropped);
}

static void excuse_rebuilds(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (rebuilt_as(schema_of(cx), suspicion->subject) || clears_scratch_name(cx, suspicion->subject))
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"allow_pattern", OPTION_PATTERN, "none", .summary = "Tables whose names match may be dropped."},
    {0},
};

const Rule compat_drop_table = {
    .id = "compat/drop-table",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A table is dropped or overwritten, with its rows.",
    .help = "Rename the table first, and drop it in a later release, once no client uses it and its rows are saved.",
    .exempt = "Temporary tables, tables created in the same change, names that match allow_pattern, down migrations, "
              "a guarded drop of a name that the change then uses only for a while, and a rebuild that copies the rows "
              "to a new table which takes over the name.",
    .peers = "bytebase:SCHEMA_BACKWARD_COMPATIBILITY bytebase:TABLE_DROP_NAMING_CONVENTION squawk:ban-drop-table "
             "atlas:DS102 strong_migrations:create_table pgls:banDropTable",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "DROP TABLE coupon;", .good = "ALTER TABLE coupon RENAME TO coupon_retired;"},
    .handlers = HANDLERS(ON(drop, check_drop), ON(rename, note_rename), ON(create_table, check_create_table),
                         ON(end_of_change, excuse_rebuilds)),
};
