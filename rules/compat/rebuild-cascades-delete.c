#include "rules/engine/entities.h"
#include "rules/engine/transactions.h"

typedef struct {
    bool is_set, enforces; // by a pragma of this change that took effect
    bool pragma_was_ignored;
} State;

static bool is_on(Text value) {
    return text_is_one_of(value, "1 on true yes");
}

static void note_pragma(RuleContext *cx, const Setting *setting) {
    if (!setting->name || !text_is(setting->name->text, "foreign_keys") || !setting->values.first)
        return;
    State *state = rule_state(cx, State);
    bool enforces = is_on(word_value(cx, setting->values.first));
    if (in_transaction(cx))
        state->pragma_was_ignored |= !enforces;
    else
        *state = (State){.is_set = true, .enforces = enforces};
}

static bool is_enforced(RuleContext *cx) {
    const State *state = rule_state(cx, State);
    if (state->is_set)
        return state->enforces;
    // What ran before the file in the same session.
    if (!state->pragma_was_ignored && session_sets(schema_of(cx), "foreign_keys") &&
        !is_on(session_setting(schema_of(cx), "foreign_keys")))
        return false;
    return option_flag(cx, "foreign_keys_on");
}

static bool acts_on_rows(const Schema *schema, const TableConstraint *key, const Table *parent) {
    const Table *child = key->table;
    bool is_empty = emptied_in_change(schema, child) || (made_in_change(schema, child) && !child->filled_from);
    return key->on_delete >= ACTION_CASCADE && !key->dropped && child != parent && !is_empty;
}

typedef struct Victim {
    struct Victim *next;
    const TableConstraint *key;
} Victim;

typedef struct {
    const Table *table;
    Victim *first;
} Rebuild;

static void check_drop(RuleContext *cx, const Drop *stmt) {
    const Schema *schema = schema_of(cx);
    const Table *table =
        stmt->object == OBJECT_TABLE ? find_table(schema, ((const ObjectRef *)stmt->objects.first)->name) : NULL;
    if (!table || !table->referenced_by.count || !is_enforced(cx))
        return;
    Rebuild *rebuild = arena_new(change_arena(cx), Rebuild);
    rebuild->table = table;
    // So that rebuilding a much referenced table again and again takes linear time.
    enum { MOST_KEYS_FOLLOWED = 256 };
    size_t seen = 0;
    for (const Link *link = table->referenced_by.last; link && seen++ < MOST_KEYS_FOLLOWED; link = link->previous) {
        if (acts_on_rows(schema, link->target, table)) {
            Victim *victim = arena_new(change_arena(cx), Victim);
            *victim = (Victim){rebuild->first, link->target};
            rebuild->first = victim;
        }
    }
    Suspicion *suspicion = suspect(cx, stmt->span, rebuild, "the rebuild cascades");
    if (in_transaction(cx)) {
        suspicion->finding.help = arena_format(
            change_arena(cx), "PRAGMA foreign_keys = OFF does nothing in %s, so it must run before that begins. %s",
            describe_transaction(cx),
            transaction_opener(cx) == OPENED_BY_SCRIPT ? "Put it before BEGIN." : how_to_leave_transaction(cx));
    }
}

// The rows of a child that is dropped anyway are missed only if they are copied afterwards.
static bool loses_rows(const Schema *schema, const Table *child, Moment dropped_at) {
    const Table *successor = rebuilt_as(schema, child);
    return child->dropped ? successor && successor->origin.moment > dropped_at && successor->filled_from == child
                          : child->refilled_at <= dropped_at;
}

static void settle(RuleContext *cx) {
    const Schema *schema = schema_of(cx);
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Rebuild *rebuild = suspicion->subject;
        const Table *successor = successor_of(schema, rebuild->table);
        ShortList effects = {0};
        for (const Victim *victim = successor ? rebuild->first : NULL; victim; victim = victim->next) {
            const Table *child = victim->key->table;
            if (loses_rows(schema, child, suspicion->moment)) {
                add_to_list(cx, &effects,
                            arena_format(change_arena(cx), "%s the rows of %.*s",
                                         victim->key->on_delete == ACTION_CASCADE ? "deletes" : "detaches",
                                         TEXT_ARGS(child->name)));
            }
        }
        if (successor && effects.count) {
            suspicion->finding.message =
                arena_format(change_arena(cx), "with foreign keys on, dropping the old %.*s in its rebuild %s",
                             TEXT_ARGS(successor->name), list_text(cx, &effects));
        } else {
            withdraw(suspicion);
        }
    }
}

static const RuleOption options[] = {
    {"foreign_keys_on", OPTION_FLAG, "true",
     .summary = "Whether the connection that migrates enforces foreign keys at first."},
    {0},
};

const Rule compat_rebuild_cascades_delete = {
    .id = "compat/rebuild-cascades-delete",
    .severity = SEVERITY_ERROR,
    .dialects = IN(SQLITE),
    .summary =
        "A table rebuild drops a parent while foreign keys are enforced, which wipes or detaches its children's rows.",
    .help = "Run PRAGMA foreign_keys = OFF first, outside any transaction, and PRAGMA foreign_key_check afterwards.",
    .exempt =
        "Rebuilds after PRAGMA foreign_keys = OFF has run outside any transaction, and children that hold no rows "
        "or whose rows were saved before.",
    .options = options,
    .example =
        {DIALECT_SQLITE,
         .bad = "CREATE TABLE team_new (id INTEGER PRIMARY KEY);\nINSERT INTO team_new (id) SELECT id FROM team;\n"
                "DROP TABLE team;\nALTER TABLE team_new RENAME TO team;",
         .good =
             "PRAGMA foreign_keys = OFF;\nCREATE TABLE team_new (id INTEGER PRIMARY KEY);\n"
             "INSERT INTO team_new (id) SELECT id FROM team;\nDROP TABLE team;\nALTER TABLE team_new RENAME TO team;",
         .schema = "CREATE TABLE team (id INTEGER PRIMARY KEY);\n"
                   "CREATE TABLE player (id INTEGER PRIMARY KEY, team_id INTEGER REFERENCES team ON DELETE CASCADE);"},
    .handlers = HANDLERS(ON(setting, note_pragma), ON(drop, check_drop), ON(end_of_change, settle)),
};
