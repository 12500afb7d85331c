#include "rules/engine/impact.h"
#include "rules/engine/tables.h"

// Times count the statements that this rule has seen.
typedef struct {
    size_t used_at;    // by any statement
    size_t altered_at; // by the first ALTER of a run that could be one statement; 0 where there is no run
    uint32_t block;    // where the run stands
    bool expensive;
} TableHistory;

typedef struct {
    Map tables, changed_columns;
    size_t now, barrier_at;
} State;

static TableHistory *history_of(RuleContext *cx, const Table *table) {
    void **slot = map_slot(&rule_state(cx, State)->tables, change_arena(cx), table, TEXT(""));
    if (!*slot)
        *slot = arena_new(change_arena(cx), TableHistory);
    return *slot;
}

// Any later step may depend on it.
static void note_barrier(RuleContext *cx) {
    State *state = rule_state(cx, State);
    state->barrier_at = ++state->now;
}

#define BARRIER(name, Type)                                                                                            \
    static void note_##name(RuleContext *cx, const Type *stmt) {                                                       \
        (void)stmt;                                                                                                    \
        note_barrier(cx);                                                                                              \
    }
BARRIER(type, CreateType)
BARRIER(label, AlterEnum)
BARRIER(routine, CreateRoutine)
BARRIER(call, CallStatement)
BARRIER(execute, Execute)
BARRIER(set, Set)
BARRIER(transaction, Transaction)

static bool can_join_others(const RuleContext *cx, const AlterTable *stmt) {
    for_each(const Node *, action, stmt->actions) {
        if (as(PartitionChange, action) || as(ValidateConstraint, action) ||
            (as(Rename, action) && (dialect_is(cx, POSTGRES) || !as(Rename, action)->name)))
            return false;
    }
    return stmt->object == OBJECT_TABLE && !in_branch(cx);
}

static const Name *defined_column(const Node *action) {
    const AlterColumn *change = as(AlterColumn, action);
    return as(AddColumn, action)          ? as(AddColumn, action)->column->name
           : change && change->definition ? change->definition->name
                                          : NULL;
}

// One statement cannot define a column twice.
static bool redefines_column(RuleContext *cx, const AlterTable *stmt, const TableHistory *history) {
    State *state = rule_state(cx, State);
    bool again = false;
    for_each(const Node *, action, stmt->actions) {
        const Name *column = defined_column(action);
        void **slot =
            column ? map_slot(&state->changed_columns, change_arena(cx), history, stored_name(schema_of(cx), column))
                   : NULL;
        if (slot && !*slot)
            *slot = arena_new(change_arena(cx), size_t);
        size_t *defined_at = slot ? *slot : &(size_t){0};
        again |= *defined_at >= history->altered_at;
        *defined_at = state->now;
    }
    return again;
}

static bool needs_something_between(RuleContext *cx, const Impact *impact, const TableHistory *history) {
    for_each(const Effect *, effect, impact->effects) {
        const Table *other = effect->known;
        bool is_relative = other == impact->effects.first->known || (other && other->parents.count);
        if (!is_relative && (!effect->in_use || history_of(cx, other)->used_at > history->altered_at))
            return true;
    }
    return rule_state(cx, State)->barrier_at > history->altered_at;
}

static bool is_expensive(const Impact *impact) {
    for_each(const Effect *, effect, impact->effects) {
        if (!effect->indirect && (effect->scan || effect->rewrite))
            return true;
    }
    return false;
}

static void check_alter(RuleContext *cx, const Impact *impact, const AlterTable *stmt) {
    TableHistory *history = history_of(cx, impact->effects.first->known);
    uint32_t block = ancestor(cx, 1) ? ancestor(cx, 1)->span.end : 0;
    bool expensive = is_expensive(impact), only_expensive = option_flag(cx, "only_expensive");
    if (redefines_column(cx, stmt, history) || !history->altered_at || history->block != block ||
        needs_something_between(cx, impact, history)) {
        *history = (TableHistory){.altered_at = rule_state(cx, State)->now, .block = block};
    } else if (expensive && history->expensive) {
        report(cx, stmt->span, "this goes through every row of %s again, after an earlier ALTER TABLE has",
               name_text(cx, stmt->table->name));
    } else if (!only_expensive) {
        report(cx, stmt->span, "this locks %s again, after an earlier ALTER TABLE has",
               name_text(cx, stmt->table->name));
    }
    history->expensive |= expensive;
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    const AlterTable *stmt = as(AlterTable, impact->statement);
    const Command *command = as(Command, impact->statement);
    const Effect *first = impact->effects.first;
    if (command && text_is_one_of(command->label, "comment grant revoke"))
        return;
    size_t now = ++rule_state(cx, State)->now;
    bool joins = stmt && first && first->known && first->in_use && can_join_others(cx, stmt);
    if (joins)
        check_alter(cx, impact, stmt);
    else if (!first)
        note_barrier(cx);
    for_each(const Effect *, effect, impact->effects) {
        TableHistory *history = history_of(cx, effect->known);
        history->used_at = now;
        if (!joins || effect->known != first->known)
            history->altered_at = 0;
    }
}

static const RuleOption options[] = {
    {"only_expensive", OPTION_FLAG, "true",
     .summary = "Report only where at least two of the statements each rewrite or read every row."},
    {0},
};

const Rule migration_merge_alter_table = {
    .id = "migration/merge-alter-table",
    .severity = SEVERITY_INFO,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB),
    .summary = "Several ALTER TABLE statements on one table could be one.",
    .help = "Put the actions in one ALTER TABLE, separated by commas, so that the table is locked and read once.",
    .exempt = "Tables created in the same change, steps that may depend on a statement between them, and VALIDATE "
              "CONSTRAINT.",
    .peers = "bytebase:STATEMENT_MERGE_ALTER_TABLE eugene:W12 pgls:multipleAlterTable",
    .options = options,
    .example =
        {DIALECT_POSTGRES,
         .bad = "ALTER TABLE visit ALTER COLUMN hits TYPE bigint;\nALTER TABLE visit ALTER COLUMN bytes TYPE bigint;",
         .good = "ALTER TABLE visit ALTER COLUMN hits TYPE bigint, ALTER COLUMN bytes TYPE bigint;"},
    .handlers = HANDLERS(ON(impact, check_impact), ON(create_type, note_type), ON(alter_enum, note_label),
                         ON(create_routine, note_routine), ON(call_statement, note_call), ON(execute, note_execute),
                         ON(set, note_set), ON(transaction, note_transaction)),
};
