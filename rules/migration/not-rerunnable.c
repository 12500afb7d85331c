#include "rules/analysis/layouts/lines.h"
#include "rules/engine/tables.h"
#include "rules/engine/transactions.h"

typedef enum {
    CREATE_TABLE,
    CREATE_INDEX,
    CREATE_VIEW,
    CREATE_ROUTINE,
    CREATE_TRIGGER,
    CREATE_OTHER,
    ADD_COLUMN,
    ADD_CONSTRAINT,
    DROP_OBJECT,
    DROP_INDEX,
    DROP_MEMBER,
    DDL_KIND_COUNT
} DdlKind;

// `words` is NULL where the dialect has no guard.
typedef struct {
    const char *words;
    EngineVersion since;
} Guard;

static const char if_not_exists[] = "IF NOT EXISTS", if_exists[] = "IF EXISTS", or_replace[] = "OR REPLACE",
                  or_alter[] = "OR ALTER", if_statement[] = "an IF that looks it up";

static const Guard guards[DIALECT_COUNT][DDL_KIND_COUNT] = {
    [DIALECT_POSTGRES] = {[CREATE_TABLE] = {if_not_exists, 0},
                          [CREATE_INDEX] = {if_not_exists, ENGINE_VERSION(9, 5, 0)},
                          [CREATE_VIEW] = {or_replace, 0},
                          [CREATE_ROUTINE] = {or_replace, 0},
                          [CREATE_TRIGGER] = {or_replace, ENGINE_VERSION(14, 0, 0)},
                          [CREATE_OTHER] = {if_not_exists, 0},
                          [ADD_COLUMN] = {if_not_exists, ENGINE_VERSION(9, 6, 0)},
                          [DROP_OBJECT] = {if_exists, 0},
                          [DROP_INDEX] = {if_exists, 0},
                          [DROP_MEMBER] = {if_exists, 0}},
    [DIALECT_MYSQL] = {[CREATE_TABLE] = {if_not_exists, 0},
                       [CREATE_VIEW] = {or_replace, 0},
                       [CREATE_ROUTINE] = {if_not_exists, ENGINE_VERSION(8, 0, 29)},
                       [CREATE_TRIGGER] = {if_not_exists, ENGINE_VERSION(8, 0, 29)},
                       [CREATE_OTHER] = {if_not_exists, 0},
                       [DROP_OBJECT] = {if_exists, 0}},
    [DIALECT_MARIADB] = {[CREATE_TABLE] = {if_not_exists, 0},
                         [CREATE_INDEX] = {if_not_exists, 0},
                         [CREATE_VIEW] = {or_replace, 0},
                         [CREATE_ROUTINE] = {or_replace, 0},
                         [CREATE_TRIGGER] = {or_replace, 0},
                         [CREATE_OTHER] = {if_not_exists, 0},
                         [ADD_COLUMN] = {if_not_exists, 0},
                         [ADD_CONSTRAINT] = {if_not_exists, 0},
                         [DROP_OBJECT] = {if_exists, 0},
                         [DROP_INDEX] = {if_exists, 0},
                         [DROP_MEMBER] = {if_exists, 0}},
    [DIALECT_TSQL] = {[CREATE_TABLE] = {if_statement, 0},
                      [CREATE_INDEX] = {if_statement, 0},
                      [CREATE_VIEW] = {or_alter, ENGINE_VERSION(2016, 0, 0)},
                      [CREATE_ROUTINE] = {or_alter, ENGINE_VERSION(2016, 0, 0)},
                      [CREATE_TRIGGER] = {or_alter, ENGINE_VERSION(2016, 0, 0)},
                      [ADD_COLUMN] = {if_statement, 0},
                      [DROP_OBJECT] = {if_exists, ENGINE_VERSION(2016, 0, 0)},
                      [DROP_INDEX] = {if_exists, ENGINE_VERSION(2016, 0, 0)},
                      [DROP_MEMBER] = {if_exists, ENGINE_VERSION(2016, 0, 0)}},
    [DIALECT_ORACLE] = {[CREATE_TABLE] = {if_not_exists, ENGINE_VERSION(23, 0, 0)},
                        [CREATE_INDEX] = {if_not_exists, ENGINE_VERSION(23, 0, 0)},
                        [CREATE_VIEW] = {or_replace, 0},
                        [CREATE_ROUTINE] = {or_replace, 0},
                        [CREATE_TRIGGER] = {or_replace, 0},
                        [CREATE_OTHER] = {if_not_exists, ENGINE_VERSION(23, 0, 0)},
                        [DROP_OBJECT] = {if_exists, ENGINE_VERSION(23, 0, 0)},
                        [DROP_INDEX] = {if_exists, ENGINE_VERSION(23, 0, 0)}},
    [DIALECT_SQLITE] = {[CREATE_TABLE] = {if_not_exists, 0},
                        [CREATE_INDEX] = {if_not_exists, 0},
                        [CREATE_VIEW] = {if_not_exists, 0},
                        [CREATE_TRIGGER] = {if_not_exists, 0},
                        [DROP_OBJECT] = {if_exists, 0},
                        [DROP_INDEX] = {if_exists, 0}},
};

// The names that the file has dropped. Making one of them again can be repeated if the DROP can.
typedef struct {
    Map names;
} Dropped;

static void **dropped_slot(RuleContext *cx, const Name *name) {
    return map_slot(&rule_state(cx, Dropped)->names, change_arena(cx), NULL, stored_name(schema_of(cx), name));
}

static bool catches_errors(const RuleContext *cx) {
    for (size_t up = 1; ancestor(cx, up); up++) {
        const Block *block = as(Block, ancestor(cx, up));
        if (block && block->handlers.first)
            return true;
    }
    return false;
}

static bool is_exposed(const RuleContext *cx) {
    return runs_now(cx) && (!in_transaction(cx) || ddl_commits(cx)) && !in_branch(cx) && !catches_errors(cx);
}

// A guard stands once before a list, so only its first name can take it.
static bool starts_list(const RuleContext *cx, const Name *name) {
    Text before = trim_spaces(source_text(cx, (Span){current_statement(cx)->span.start, name->span.start}));
    return !text_ends_with(before, ",") && !text_ends_with(before, "(");
}

static void check_guard(RuleContext *cx, DdlKind change, Span span, const Name *name) {
    Guard guard = guards[parse_options(cx)->dialect->id][change];
    bool drops = change >= DROP_OBJECT;
    if (!name || !guard.words || !version_at_least(cx, guard.since) || !is_exposed(cx) ||
        (!drops && *dropped_slot(cx, name)))
        return;
    Finding *finding = report(cx, span, "a retry after a later failure stops here, as %s %s; it lacks %s",
                              name_text(cx, name), drops ? "is gone by then" : "is there by then", guard.words);
    // Each kind of constraint has its own place for the guard.
    if ((guard.words == if_exists || guard.words == if_not_exists) && change != ADD_CONSTRAINT &&
        starts_list(cx, name)) {
        offer_fix(cx, finding, FIX_UNSAFE, "Add the guard");
        add_edit(cx, finding, start_of(name->span), "%s ", guard.words);
    }
}

static void check_table(RuleContext *cx, const CreateTable *stmt) {
    if (!stmt->if_not_exists && !stmt->or_replace && !stmt->temporary && !is_temporary(cx, stmt->name))
        check_guard(cx, CREATE_TABLE, stmt->span, stmt->name);
}

static void check_index(RuleContext *cx, const CreateIndex *stmt) {
    if (!stmt->name && dialect_is(cx, POSTGRES) && stmt->table && !is_temporary(cx, stmt->table->name) &&
        is_exposed(cx))
        report(cx, stmt->span, "the index on %s has no name, so a retry builds a second one beside the %sfirst",
               name_text(cx, stmt->table->name), stmt->online ? "invalid " : "")
            ->help = stmt->online ? "Name the index, and drop an invalid one of that name before building it."
                                  : "Name the index, and add IF NOT EXISTS.";
    else if (!stmt->if_not_exists && !stmt->or_replace && !as(CreateTable, ancestor(cx, 1)) &&
             !(stmt->table && is_temporary(cx, stmt->table->name)))
        check_guard(cx, CREATE_INDEX, stmt->span, stmt->name);
}

static void check_view(RuleContext *cx, const CreateView *stmt) {
    if (!stmt->if_not_exists && !stmt->or_replace && !stmt->temporary)
        check_guard(cx, stmt->materialized ? CREATE_TABLE : CREATE_VIEW, stmt->name->span, stmt->name);
}

static void check_routine(RuleContext *cx, const CreateRoutine *stmt) {
    if (!stmt->if_not_exists && !stmt->or_replace && !ancestor(cx, 1))
        check_guard(cx, CREATE_ROUTINE, stmt->name->span, stmt->name);
}

static void check_trigger(RuleContext *cx, const CreateTrigger *stmt) {
    if (!stmt->if_not_exists && !stmt->or_replace)
        check_guard(cx, CREATE_TRIGGER, stmt->name->span, stmt->name);
}

static void check_command(RuleContext *cx, const Command *stmt) {
    const Option *named = find_option(stmt->parts, "name");
    const Name *name = named ? as(Name, named->value) : NULL;
    bool drops = text_is_one_of(stmt->label, "drop-user drop-role");
    bool takes_guard =
        drops || text_is_one_of(stmt->label, "create-sequence create-extension") ||
        (text_is_one_of(stmt->label, "create-statistics create-collation create-server") && dialect_is(cx, POSTGRES)) ||
        (text_is(stmt->label, "create-schema") && !dialect_is(cx, ORACLE)) ||
        (text_is_one_of(stmt->label, "create-database create-user create-role") &&
         dialect_in(cx, IN(MYSQL) | IN(MARIADB)));
    if (!name || !takes_guard)
        return;
    Text words = source_text(cx, (Span){stmt->span.start, name->span.start});
    for (Text word; take_word(&words, &word);) {
        if (text_is_one_of(word, "exists replace authorization"))
            return;
    }
    check_guard(cx, drops ? DROP_OBJECT : CREATE_OTHER, stmt->span, name);
}

static bool alters_type_or_temporary(const RuleContext *cx) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    return stmt && (stmt->object == OBJECT_TYPE || is_temporary(cx, stmt->table->name));
}

static void check_add_column(RuleContext *cx, const AddColumn *action) {
    if (!action->if_not_exists && !alters_type_or_temporary(cx))
        check_guard(cx, ADD_COLUMN, action->span, action->column->name);
}

static void check_constraint(RuleContext *cx, const Constraint *constraint) {
    if (as(AlterTable, ancestor(cx, 1)) && !constraint->if_not_exists && !alters_type_or_temporary(cx))
        check_guard(cx, ADD_CONSTRAINT, constraint->span, constraint->name);
}

static void check_label(RuleContext *cx, const AlterEnum *stmt) {
    if (stmt->old_label || stmt->if_not_exists || !is_exposed(cx))
        return;
    Finding *finding =
        report(cx, stmt->span, "a retry after a later failure stops here, as %s has the label by then; it lacks %s",
               name_text(cx, stmt->name), if_not_exists);
    offer_fix(cx, finding, FIX_UNSAFE, "Add the guard");
    add_edit(cx, finding, start_of(stmt->label->span), "%s ", if_not_exists);
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    const ObjectRef *first = as(ObjectRef, stmt->objects.first);
    if (first && !stmt->if_exists && !created_in_change(cx, first->name) && !is_temporary(cx, first->name))
        check_guard(cx, stmt->object == OBJECT_INDEX ? DROP_INDEX : DROP_OBJECT, stmt->span, first->name);
    for_each(const ObjectRef *, ref, stmt->objects)
        *dropped_slot(cx, ref->name) = cx;
}

static void check_drop_column(RuleContext *cx, const DropColumn *action) {
    if (!action->if_exists && !alters_type_or_temporary(cx))
        check_guard(cx, DROP_MEMBER, action->span, action->name);
}

static void check_drop_constraint(RuleContext *cx, const DropConstraint *action) {
    if (!action->if_exists && !alters_type_or_temporary(cx))
        check_guard(cx, DROP_MEMBER, action->span, action->name);
    if (action->name)
        *dropped_slot(cx, action->name) = cx;
}

const Rule migration_not_rerunnable = {
    .id = "migration/not-rerunnable",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "DDL outside a transaction has no existence guard, so a retry after a partial failure goes wrong.",
    .help = "Add the guard, or run the migration in a transaction where the engine can undo DDL.",
    .exempt = "Statements that the target version has no guard for, those in a branch or under an exception handler, "
              "temporary tables, and what is dropped and then made again.",
    .peers = "squawk:prefer-robust-stmts pgls:preferRobustStmts",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD COLUMN memo text;",
                .good = "ALTER TABLE invoice ADD COLUMN IF NOT EXISTS memo text;"},
    .handlers =
        HANDLERS(ON(create_table, check_table), ON(create_index, check_index), ON(create_view, check_view),
                 ON(create_routine, check_routine), ON(create_trigger, check_trigger), ON(command, check_command),
                 ON(add_column, check_add_column), ON(constraint, check_constraint), ON(alter_enum, check_label),
                 ON(drop, check_drop), ON(drop_column, check_drop_column), ON(drop_constraint, check_drop_constraint)),
};
