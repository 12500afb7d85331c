#include "rules/analysis/layouts/lines.h"
#include "rules/analysis/schema_digest.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/entities.h"
#include "rules/engine/layout.h"
#include "rules/engine/transactions.h"

// A name that the step's DDL touches, with what it stood for before.
typedef struct Touched {
    struct Touched *next;
    const Name *name;
    uint64_t digest;
    bool existed;       // as an unguarded DROP shows, where the schema does not
    const Name *column; // one that was dropped from the table in that way
} Touched;

typedef struct {
    Span first_statement;
    Touched *touched;
    Map names;
    Moment began, ended; // of the up part
} Step;

// What a statement changes without making it may exist unseen, and a down that restores it would seem to add it.
typedef enum { CHANGES_IT, MAKES_IT } Touch;

// NULL if the name was touched before.
static Touched *touch(RuleContext *cx, const Name *name, Touch how) {
    Step *step = rule_state(cx, Step);
    void **slot = name ? map_slot(&step->names, change_arena(cx), NULL, stored_name(schema_of(cx), name)) : NULL;
    if (!slot || *slot)
        return NULL;
    uint64_t digest = digest_of_name(schema_of(cx), name);
    Touched *touched = *slot = arena_new(change_arena(cx), Touched);
    *touched = (Touched){.next = step->touched,
                         .name = copy_name(change_arena(cx), name),
                         .digest = digest == DIGEST_OF_NOTHING && how == CHANGES_IT ? DIGEST_UNKNOWN : digest};
    return step->touched = touched;
}

static bool predates_step(RuleContext *cx, const void *entity) {
    const Entity *known = entity;
    return known && !known->assumed && known->origin.moment <= rule_state(cx, Step)->began &&
           !renamed_in_change(schema_of(cx), known);
}

static void touch_altered(RuleContext *cx, const AlterTable *stmt) {
    const DropColumn *dropped = as(DropColumn, stmt->actions.first);
    Touched *touched = touch(cx, stmt->table->name, CHANGES_IT);
    if (touched && dropped && !is_guarded_here(cx, dropped->if_exists || stmt->if_exists) &&
        !renamed_in_change(schema_of(cx), find_table(schema_of(cx), stmt->table->name)))
        touched->column = copy_name(change_arena(cx), dropped->name);
}

static void touch_dropped(RuleContext *cx, const Drop *stmt, const ObjectRef *ref) {
    const Index *index = find_index(schema_of(cx), NULL, ref->name);
    Touched *touched = touch(cx, ref->table ? ref->table : ref->name, CHANGES_IT);
    if (touched && is_relation(stmt->object) && !is_guarded_here(cx, stmt->if_exists))
        touched->existed = !find_table(schema_of(cx), ref->name);
    if (index)
        touch(cx, &(Name){.kind = NODE_Name, .text = index->table->name, .quoted = true}, CHANGES_IT);
}

static void touch_command(RuleContext *cx, const Command *stmt) {
    const Option *name = find_option(stmt->parts, "name");
    if (name && text_is_one_of(stmt->label, "create-sequence create-schema"))
        touch(cx, as(Name, name->value), find_option(stmt->parts, "if-not-exists") ? CHANGES_IT : MAKES_IT);
}

// The down part may also take away what the up part had left alone.
static void touch_losses(RuleContext *cx, const Node *stmt) {
    const AlterTable *alter = as(AlterTable, stmt);
    for (const Node *ref = as(Drop, stmt) ? as(Drop, stmt)->objects.first : NULL; as(ObjectRef, ref); ref = ref->next) {
        if (is_relation(as(Drop, stmt)->object) &&
            predates_step(cx, find_table(schema_of(cx), as(ObjectRef, ref)->name)))
            touch(cx, as(ObjectRef, ref)->name, CHANGES_IT);
    }
    if (alter && as(DropColumn, alter->actions.first) &&
        predates_step(cx, find_table(schema_of(cx), alter->table->name)))
        touch(cx, alter->table->name, CHANGES_IT);
}

// A known table's digest covers its indexes.
static void touch_index(RuleContext *cx, const CreateIndex *stmt) {
    const Name *table = table_name((const Node *)stmt->table);
    if (knows_keys(schema_of(cx), find_table(schema_of(cx), table)))
        touch(cx, table, CHANGES_IT);
    else
        touch(cx, stmt->name, stmt->if_not_exists ? CHANGES_IT : MAKES_IT);
}

static void touch_names(RuleContext *cx, const Node *stmt) {
    const CreateView *view = as(CreateView, stmt);
    const CreateRoutine *routine = as(CreateRoutine, stmt);
    switch (stmt->kind) {
    case NODE_CreateTable: touch(cx, ((const CreateTable *)stmt)->name, MAKES_IT); break;
    case NODE_CreateType: touch(cx, ((const CreateType *)stmt)->name, MAKES_IT); break;
    case NODE_CreateView: touch(cx, view->name, view->or_replace ? CHANGES_IT : MAKES_IT); break;
    case NODE_CreateRoutine: touch(cx, routine->name, routine->or_replace ? CHANGES_IT : MAKES_IT); break;
    case NODE_CreateIndex: touch_index(cx, (const CreateIndex *)stmt); break;
    case NODE_CreateTrigger: touch(cx, ((const CreateTrigger *)stmt)->table, CHANGES_IT); break;
    case NODE_AlterTable: touch_altered(cx, (const AlterTable *)stmt); break;
    case NODE_Command: touch_command(cx, (const Command *)stmt); break;
    case NODE_AlterEnum: touch(cx, ((const AlterEnum *)stmt)->name, CHANGES_IT); break;
    case NODE_Rename: touch(cx, rename_target(schema_of(cx), (const Rename *)stmt, NULL).table, CHANGES_IT); break;
    case NODE_Drop:
        for_each(const ObjectRef *, ref, ((const Drop *)stmt)->objects)
            touch_dropped(cx, (const Drop *)stmt, ref);
        break;
    default: break;
    }
}

static void note_statement(RuleContext *cx, const Node *stmt) {
    if (!runs_now(cx))
        return;
    if (statement_ordinal(cx) == 1 && !ancestor(cx, 1)) {
        rule_state(cx, Step)->first_statement = stmt->span;
        rule_state(cx, Step)->began = schema_moment(schema_of(cx));
    }
    if (option_flag(cx, "verify_inverse"))
        touch_names(cx, stmt);
}

typedef enum { DOWN_BLANK, DOWN_ONLY_REMARKS, DOWN_HAS_SQL } DownContent;

// Markers, and what the tools' templates put in a new migration.
static bool is_boilerplate(Text comment) {
    static const char *const starts[] = {
        "+goose",      "+migrate", "migrate:", "This file should undo", "SQL in this section",
        "SQL section", "XXX",      "Revert "};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (text_starts_with(comment, starts[i]))
            return true;
    }
    return !comment.length;
}

static DownContent read_down(RuleContext *cx, DownParts down) {
    DownContent content = DOWN_BLANK;
    for (const Part *step = down.first; step < down.end; step = step_end(&down.migration->division, step)) {
        for (StepReader reader = step_open(down.migration, step); step_next(&reader);) {
            const Statement *statement = &reader.statement;
            if (statement->tree && statement->tree->kind != NODE_Transaction)
                content = DOWN_HAS_SQL;
            if (statement->tree && option_flag(cx, "verify_inverse"))
                touch_losses(cx, statement->tree);
            for (size_t i = 0; i < statement->aside_count && content == DOWN_BLANK; i++) {
                Span span = statement->asides[i].span;
                Text written = {down.migration->file->sql.bytes + span.start, span.end - span.start};
                read_comment_line(written, &written);
                content = is_boilerplate(written) ? DOWN_BLANK : DOWN_ONLY_REMARKS;
            }
        }
    }
    return content;
}

static Span step_span(RuleContext *cx) {
    return current_step(cx)->marker.end ? current_step(cx)->marker : rule_state(cx, Step)->first_statement;
}

static bool has_one_added_by_up(RuleContext *cx, ItemList entities) {
    const Step *step = rule_state(cx, Step);
    for_each(const Entity *, entity, entities) {
        if (!entity->assumed && !entity->former_name.length && entity->origin.moment > step->began &&
            entity->origin.moment <= step->ended)
            return true;
    }
    return false;
}

static bool is_restored(RuleContext *cx, const Touched *touched) {
    uint64_t now = digest_of_name(schema_of(cx), touched->name);
    if (touched->digest == DIGEST_OF_NOTHING || (now != DIGEST_UNKNOWN && touched->digest != DIGEST_UNKNOWN))
        return now == touched->digest;
    // Of a table that is known only in part, what the up part added or dropped can still be seen to stay so.
    const Table *table = find_table(schema_of(cx), touched->name);
    if (!table)
        return !touched->existed;
    return !has_one_added_by_up(cx, table->columns) && !has_one_added_by_up(cx, table->constraints) &&
           (!touched->column || find_column(schema_of(cx), table, touched->column));
}

static void compare_with_start(RuleContext *cx) {
    const Name *earliest = NULL;
    for (const Touched *touched = rule_state(cx, Step)->touched; touched; touched = touched->next)
        earliest = is_restored(cx, touched) ? earliest : touched->name;
    if (earliest)
        report(cx, step_span(cx), "the down migration does not leave %s as it was before", name_text(cx, earliest))
            ->help = "Undo each change of the up migration, last first.";
}

static bool wants_down(RuleContext *cx) {
    const Migration *migration = current_migration(cx);
    const Part *step = current_step(cx);
    return migration->place.kind == FILE_UP && migration->place.tool->down_help && !step->down && !step->repeatable &&
           statement_ordinal(cx) > 0 && !resumes_changeset(&migration->division, step) &&
           !is_old_statement(edits_since_base(cx), rule_state(cx, Step)->first_statement);
}

static void check_step(RuleContext *cx) {
    rule_state(cx, Step)->ended = schema_moment(schema_of(cx));
    if (wants_down(cx)) {
        DownContent content = read_down(cx, down_parts(cx));
        if (content == DOWN_BLANK)
            report(cx, step_span(cx), "the migration has no down part, so %s cannot take it back",
                   migration_tool(cx)->title)
                ->help = migration_tool(cx)->down_help;
        else if (content == DOWN_HAS_SQL && rule_state(cx, Step)->touched)
            look_after_down(cx, compare_with_start);
    }
    *rule_state(cx, Step) = (Step){0};
}

const Rule migration_missing_down = {
    .id = "migration/missing-down",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A migration has no down part, or one that does not restore the schema.",
    .help = "Write the statements that undo it, or a comment in their place that says why there are none.",
    .exempt = "Tools without down migrations, repeatable migrations, and down parts that hold only a comment.",
    .options = (const RuleOption[]){{"verify_inverse", OPTION_FLAG, "false",
                                     "Replay both parts, and compare what the up part touched with how it was.", NULL},
                                    {0}},
    .example = {DIALECT_POSTGRES, .file = "00007_memo.sql", .bad = "-- +goose Up\nALTER TABLE invoice ADD memo text;",
                .good =
                    "-- +goose Up\nALTER TABLE invoice ADD memo text;\n-- +goose Down\nALTER TABLE invoice DROP memo;"},
    .handlers = HANDLERS(ON(statement, note_statement), ON(end_of_step, check_step)),
};
