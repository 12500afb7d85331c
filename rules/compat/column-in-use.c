#include "rules/analysis/names/column_users.h"
#include "rules/analysis/names/facts.h"
#include "rules/engine/context.h"
#include "rules/review.h"

// The engine checks these as the statement runs.
static bool blocks_change(const BindingFacts *facts, const ChangedColumn *changed, const Table *view) {
    if (view->schema_bound)
        return true;
    return changed->fate == RETYPED ? facts->guards_column_types
                                    : changed->fate == DROPPED && facts->guards_dependents && !changed->cascades;
}

// So that changing a much used column again and again takes linear time.
enum { MOST_USERS_SEARCHED = 1024 };

static void add_views(RuleContext *cx, ChangedColumn *changed, bool only_blocking) {
    const BindingFacts *facts = binding_facts(schema_of(cx));
    const Link *link = changed->users_before.first;
    for (size_t i = 0; link && i < changed->users_before.count && i < MOST_USERS_SEARCHED; i++, link = link->next) {
        const Table *view = link->target;
        bool is_view = view->kind == OBJECT_VIEW || view->kind == OBJECT_MATERIALIZED_VIEW;
        if (is_view && !view->dropped && (!only_blocking || blocks_change(facts, changed, view)))
            add_user(change_arena(cx), changed, view->kind == OBJECT_VIEW ? "view" : "materialized view", view->name);
    }
}

static void note_change(RuleContext *cx, Span span, const Name *table_name, const Name *name, ColumnFate fate,
                        bool cascades) {
    const Schema *schema = schema_of(cx);
    const Table *table = find_table(schema, table_name);
    const Column *column = find_column(schema, table, name);
    if (!table || !runs_now(cx) || table->temporary || (!column && knows_columns(schema, table)))
        return;
    ChangedColumn *changed = arena_new(change_arena(cx), ChangedColumn);
    *changed = (ChangedColumn){.table = table,
                               .users_before = column ? column->users : (ItemList){0},
                               .name = arena_copy(change_arena(cx), stored_name(schema, name)),
                               .fate = fate,
                               .moment = schema_moment(schema),
                               .cascades = cascades};
    add_views(cx, changed, true);
    changed->refused = changed->user_count > 0;
    if (fate != RETYPED || changed->refused || binding_facts(schema)->compares_types_strictly)
        suspect(cx, span, changed, "the column is in use");
}

static void check_drop_column(RuleContext *cx, const DropColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (stmt)
        note_change(cx, action->span, stmt->table->name, action->name, DROPPED, action->cascade);
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    const ColumnDef *definition = action->definition;
    const Schema *schema = schema_of(cx);
    if (!stmt || !definition)
        return;
    if (definition->name &&
        !same_column_name(schema, stored_name(schema, definition->name), stored_name(schema, action->name)))
        note_change(cx, action->span, stmt->table->name, action->name, RENAMED, false);
    else if (definition->type)
        note_change(cx, action->span, stmt->table->name, action->name, RETYPED, false);
}

static void check_rename(RuleContext *cx, const Rename *rename) {
    RenameTarget target = rename_target(schema_of(cx), rename, as(AlterTable, ancestor(cx, 1)));
    if (target.object == OBJECT_COLUMN)
        note_change(cx, rename->span, target.table, target.name, RENAMED, false);
}

static void word_finding(RuleContext *cx, Suspicion *suspicion) {
    static const char *const verbs[] = {[DROPPED] = "dropping", [RENAMED] = "renaming", [RETYPED] = "retyping"};
    const ChangedColumn *changed = suspicion->subject;
    size_t unnamed = changed->user_count > MOST_USERS_NAMED ? changed->user_count - MOST_USERS_NAMED : 0;
    suspicion->finding.message = arena_format(
        change_arena(cx), "%s %.*s.%.*s %s %s%s", verbs[changed->fate], TEXT_ARGS(changed->table->name),
        TEXT_ARGS(changed->name), changed->refused ? "fails, as it is used by" : "breaks", changed->users,
        unnamed ? arena_format(change_arena(cx), " and %s%zu more",
                               changed->users_before.count > MOST_USERS_SEARCHED ? "at least " : "", unnamed)
                : "");
    if (changed->refused)
        suspicion->finding.help = "Drop or change the views before this statement, and make them again after it.";
}

static void settle(RuleContext *cx) {
    if (!suspicions(cx).first)
        return;
    UserSearch *search = new_user_search(schema_of(cx), change_arena(cx));
    bool views_can_break = !binding_facts(schema_of(cx))->guards_dependents;
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        ChangedColumn *changed = (ChangedColumn *)suspicion->subject;
        if (watch_column(search, changed) && views_can_break && !changed->refused && changed->fate != RETYPED)
            add_views(cx, changed, false);
    }
    search_stored_code(search);
    SourceFiles queries = known_queries(cx);
    for_each_item(const SourceFile *, file, queries) {
        if (file->settings->parse.dialect == parse_options(cx)->dialect)
            search_queries(search, file->path, file->sql);
    }
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (((const ChangedColumn *)suspicion->subject)->user_count)
            word_finding(cx, suspicion);
        else
            withdraw(suspicion);
    }
}

const Rule compat_column_in_use = {
    .id = "compat/column-in-use",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A dropped, renamed or retyped column is still used by a view, routine, trigger or known query.",
    .help = "Update or drop its users in the same change, and release changed queries before it.",
    .exempt = "Users that the same change updates or drops, retypes that the engine accepts and the user tolerates, "
              "and renames that the engine carries into dependants itself.",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE customer DROP COLUMN fax;",
                .good = "DROP VIEW contact;\nALTER TABLE customer DROP COLUMN fax;",
                .schema = "CREATE TABLE customer (id bigint PRIMARY KEY, fax text);\n"
                          "CREATE VIEW contact AS SELECT id, fax FROM customer;"},
    .handlers = HANDLERS(ON(drop_column, check_drop_column), ON(alter_column, check_alter_column),
                         ON(rename, check_rename), ON(end_of_change, settle)),
};
