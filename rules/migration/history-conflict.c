#include "rules/analysis/layouts/lines.h"
#include "rules/engine/layout.h"
#include "rules/engine/transactions.h"

typedef struct {
    Map changesets;
    Span first_statement;
} Seen;

static void note_statement(RuleContext *cx, const Node *stmt) {
    if (statement_ordinal(cx) == 1 && !ancestor(cx, 1))
        rule_state(cx, Seen)->first_statement = stmt->span;
}

// With its folder, where that is what tells it from the others.
static const char *short_name(const Migration *migration) {
    Text path = text_of(migration->file->path), name = path_name(path);
    return may_be_migration(name) ? name.bytes : path_name(path_folder(path)).bytes;
}

// As in 2024_sales.sql and 2024-03-01_notes.sql, where no tool says that the number is a version.
static bool is_only_dated(const Placement *place) {
    size_t digits = 0;
    for (size_t i = 0; i < place->version.length; i++)
        digits += is_ascii_digit(place->version.bytes[i]);
    return place->tool->id == TOOL_NUMBERED && text_starts_with(place->version, "20") && digits >= 4 && digits <= 8;
}

static void check_place(RuleContext *cx, const Migration *migration, Span span) {
    const Placement *place = &migration->place;
    if (migration->twin && !place->tool->name_is_identity && !is_only_dated(place)) {
        report(cx, span, "%s also has the version %.*s, so %s will refuse or skip one of them",
               short_name(migration->twin), TEXT_ARGS(place->version), place->tool->title);
    } else if (migration->overtaken && !place->tool->accepts_late_arrivals && !option_flag(cx, "allow_out_of_order")) {
        report(cx, span,
               "the new version %.*s sorts before %s, so a database that has run that one will refuse or skip it",
               TEXT_ARGS(place->version), short_name(migration->overtaken));
    }
}

static void check_edits(RuleContext *cx, const Migration *migration, Span span) {
    const Edits *edits = edits_since_base(cx);
    const char *help = "Restore it, and make the change in a new migration.";
    if (migration->file->role == ROLE_REMOVED && !migration->successor)
        report(cx, span, "%s is removed, so a new database will differ from those that have run it",
               short_name(migration))
            ->help = help;
    else if (edits->rewrites_history)
        report(
            cx, edits->first_rewritten.end ? edits->first_rewritten : span,
            "the statements of an earlier migration are %s, so a new database will differ from those that have run it",
            edits->first_rewritten.end ? "edited" : "removed")
            ->help = help;
}

static void check_changeset(RuleContext *cx, const Migration *migration, const Part *step) {
    Text id = changeset_id(&migration->division, step);
    if (!id.length || step->for_some_databases || resumes_changeset(&migration->division, step))
        return;
    void **slot = map_slot(&rule_state(cx, Seen)->changesets, change_arena(cx), NULL, id);
    if (*slot)
        report(cx, step->marker, "the file has two changesets called %.*s, so Liquibase will refuse it", TEXT_ARGS(id))
            ->help = "Give this one an id of its own.";
    *slot = cx;
}

static void check_step(RuleContext *cx) {
    const Migration *migration = current_migration(cx);
    const Part *step = current_step(cx);
    if (!migration->place.in_history || migration->place.kind != FILE_UP || step->down)
        return;
    if (migration->file->role != ROLE_REMOVED)
        check_changeset(cx, migration, step);
    if (step == migration->division.parts.items) {
        Span span = step->marker.end ? step->marker : rule_state(cx, Seen)->first_statement;
        check_place(cx, migration, span);
        check_edits(cx, migration, span);
    }
}

const Rule migration_history_conflict = {
    .id = "migration/history-conflict",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary =
        "Two migrations share a version, a new one arrives out of order, or an earlier one is edited or removed.",
    .help = "Give the migration a version after the latest one.",
    .exempt = "Repeatable migrations, down migrations, edits to comments, and late arrivals where the tool accepts "
              "them. Order and edits are judged only against a base revision.",
    .peers = "atlas:non-linear",
    .options = (const RuleOption[]){{"allow_out_of_order", OPTION_FLAG, "false",
                                     "Accept a new migration that sorts before the latest one.", NULL},
                                    {0}},
    .example = {DIALECT_POSTGRES,
                .bad = "--liquibase formatted sql\n--changeset shop:1\nCREATE SCHEMA billing;\n--changeset "
                       "shop:1\nCREATE SCHEMA stock;",
                .good = "--liquibase formatted sql\n--changeset shop:1\nCREATE SCHEMA billing;\n--changeset "
                        "shop:2\nCREATE SCHEMA stock;"},
    .handlers = HANDLERS(ON(statement, note_statement), ON(end_of_step, check_step)),
};
