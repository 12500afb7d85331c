#include "rules/analysis/schema/incidents.h"
#include "rules/analysis/schema/keys.h"
#include "rules/engine/entities.h"

// So that many statements on one large web of tables take linear time.
enum { MOST_LINKS_FOLLOWED = 256 };

typedef struct {
    ItemList victims; // Links
    const char *verb, *target;
    bool is_known; // there are no other dependants
} Cascade;

static void add_victim(RuleContext *cx, Cascade *cascade, const void *victim) {
    Link *link = arena_new(change_arena(cx), Link), *last = cascade->victims.last;
    link->target = (void *)victim;
    *(last ? &last->next : &cascade->victims.first) = link;
    cascade->victims.last = link;
}

// The subject is kept for the clause until the statement has been replayed.
static Cascade *suspect_cascade(RuleContext *cx, Span span, const char *verb, const char *target, bool is_known) {
    Cascade *cascade = arena_new(change_arena(cx), Cascade);
    *cascade = (Cascade){.verb = verb, .target = arena_format(change_arena(cx), "%s", target), .is_known = is_known};
    *statement_slot(cx, NULL, text_of(arena_format(statement_arena(cx), "cascade %u", span.start))) = cascade;
    suspect(cx, span, cascade, "CASCADE also %s whatever depends on %s, which is not known here", verb, target);
    return cascade;
}

// What depends on an entity was made after it.
static bool knows_dependants(const RuleContext *cx, const void *entity) {
    return knows_history(schema_of(cx), entity) || schema_is_complete(schema_of(cx));
}

static const void *find_target(const Schema *schema, ObjectKind kind, const ObjectRef *ref) {
    if (is_relation(kind))
        return find_table(schema, ref->name);
    if (is_routine(kind))
        return find_dropped_routine(schema, kind, ref);
    if (kind == OBJECT_SCHEMA)
        return find_namespace(schema, ref->name);
    return kind == OBJECT_INDEX ? (const void *)find_index(schema, NULL, ref->name) : find_type(schema, ref->name);
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    const Schema *schema = schema_of(cx);
    ObjectKind kind = stmt->object;
    note_dropped_names(cx, stmt);
    // Nothing depends on the first three. What a user owns is for compat/drop-database.
    if (!stmt->cascade || in_down_migration(cx) || kind == OBJECT_TRIGGER || kind == OBJECT_POLICY ||
        kind == OBJECT_RULE || kind == OBJECT_USER)
        return;
    for_each(const ObjectRef *, ref, stmt->objects) {
        const Entity *target = find_target(schema, kind, ref);
        bool is_known = kind != OBJECT_EXTENSION && kind != OBJECT_OTHER &&
                        (knows_dependants(cx, target) || (is_relation(kind) && table_is_absent(schema, ref->name)));
        bool contents_are_told = kind == OBJECT_SCHEMA && rule_is_on(cx, "compat/drop-database");
        Cascade *cascade = suspect_cascade(cx, stmt->objects.first == stmt->objects.last ? stmt->span : ref->span,
                                           "drops", name_text(cx, ref->name), is_known || contents_are_told);
        if (kind != OBJECT_SCHEMA || !target)
            continue;
        for_each(const Table *, table, ((const Namespace *)target)->tables) {
            if (contents_are_told || made_in_change(schema, target))
                note_name(cx, table, TEXT(""));
            else
                add_victim(cx, cascade, table);
        }
    }
}

static void check_action(RuleContext *cx, Span span, const Name *name, bool is_column) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (!stmt || stmt->object == OBJECT_DOMAIN || in_down_migration(cx))
        return;
    const Schema *schema = schema_of(cx);
    const Table *table = find_table(schema, stmt->table->name);
    const TableConstraint *constraint = is_column ? NULL : find_constraint(schema, table, name);
    // Only a key has dependants.
    bool is_leaf = constraint ? !constraint->index
                              : !is_column && name &&
                                    (text_ends_with(name->text, "_fkey") || text_ends_with(name->text, "_check"));
    bool is_known = is_leaf || knows_dependants(cx, table) ||
                    (is_column && knows_history(schema, find_column(schema, table, name)));
    suspect_cascade(cx, span, "drops",
                    arena_format(statement_arena(cx), "%s of %s", name ? name_text(cx, name) : "the key",
                                 name_text(cx, stmt->table->name)),
                    is_known);
}

static void check_drop_column(RuleContext *cx, const DropColumn *action) {
    note_name(cx, NULL, action->name->text);
    if (action->cascade)
        check_action(cx, action->span, action->name, true);
}

static void check_drop_constraint(RuleContext *cx, const DropConstraint *action) {
    note_dropped_constraint(cx, action);
    if (action->cascade)
        check_action(cx, action->span, action->name, false);
}

static void collect_victims(RuleContext *cx, const void *statement) {
    for_each(const Incident *, incident, incidents_of(schema_of(cx), statement)) {
        Cascade *cascade =
            *statement_slot(cx, NULL, text_of(arena_format(statement_arena(cx), "cascade %u", incident->span.start)));
        if (cascade && incident->kind == CASCADED)
            add_victim(cx, cascade, incident->dependant);
    }
}

static void after_drop(RuleContext *cx, const Drop *stmt) {
    collect_victims(cx, stmt);
}

static void after_alter_table(RuleContext *cx, const AlterTable *stmt) {
    collect_victims(cx, stmt);
}

// ---- TRUNCATE

static void add_referencing_tables(RuleContext *cx, Cascade *cascade, const Table *table, size_t *budget) {
    for (const Link *link = table->referenced_by.first; link && *budget; link = link->next, --*budget) {
        const TableConstraint *key = link->target;
        void **seen = statement_slot(cx, key->table, TEXT("truncated"));
        if (!key->dropped && !*seen) {
            *seen = cx;
            add_victim(cx, cascade, key->table);
        }
    }
}

static void check_truncate(RuleContext *cx, const Truncate *stmt) {
    const Schema *schema = schema_of(cx);
    for_each(const TableRef *, ref, stmt->tables) {
        note_name(cx, NULL, stored_name(schema, ref->name));
        *statement_slot(cx, find_table(schema, ref->name), TEXT("truncated")) = cx;
    }
    if (!stmt->cascade || in_down_migration(cx))
        return;
    for_each(const TableRef *, ref, stmt->tables) {
        const Table *table = find_table(schema, ref->name);
        Cascade *cascade = suspect_cascade(cx, stmt->tables.first == stmt->tables.last ? stmt->span : ref->span,
                                           "empties", name_text(cx, ref->name), knows_dependants(cx, table));
        size_t budget = MOST_LINKS_FOLLOWED;
        if (table)
            add_referencing_tables(cx, cascade, table, &budget);
        for_each(const Link *, link, cascade->victims)
            add_referencing_tables(cx, cascade, link->target, &budget);
    }
}

// ---- At the end of the change

static const Table *present_table(const Schema *schema, const Table *table) {
    return table->dropped ? successor_of(schema, table) : table;
}

static bool constraint_is_back(const Schema *schema, const TableConstraint *old) {
    const Table *table = present_table(schema, old->table);
    const Column *column =
        table && old->columns.count ? find_column_named(schema, table, old->columns.items[0]->name) : NULL;
    if (!column)
        return true;
    for_each_recent_user(link, column) {
        const TableConstraint *other = link->target;
        if (other->kind == OBJECT_CONSTRAINT && !other->dropped && other->form == old->form &&
            made_in_change(schema, other))
            return true;
    }
    return false;
}

static bool is_back(const Schema *schema, const Entity *victim) {
    const Name name = {.text = victim->name, .quoted = true};
    const Column *column = (const Column *)victim;
    const Table *table;
    switch (victim->kind) {
    case OBJECT_CONSTRAINT: return constraint_is_back(schema, (const TableConstraint *)victim);
    case OBJECT_COLUMN:
        return victim->dropped ? column->generated_as.length && find_column(schema, column->table, &name)
                               : column->default_value.length > 0;
    case OBJECT_INDEX:
        table = present_table(schema, ((const Index *)victim)->table);
        return !table || find_index(schema, table, &name);
    case OBJECT_TRIGGER:
        table = ((const Trigger *)victim)->table ? present_table(schema, ((const Trigger *)victim)->table) : NULL;
        return !table || find_trigger(schema, table, &name);
    case OBJECT_TYPE:
    case OBJECT_DOMAIN: return find_type_named(schema, ((const UserType *)victim)->space, victim->name);
    default:
        return is_relation(victim->kind) ? successor_of(schema, (const Table *)victim) != NULL
                                         : find_routines(schema, &name) != NULL;
    }
}

static bool is_missed(RuleContext *cx, const Entity *victim) {
    const Schema *schema = schema_of(cx);
    if (is_noted(cx, NULL, victim->name) || is_noted(cx, victim, TEXT("")) || is_back(schema, victim))
        return false;
    if (victim->kind == OBJECT_COLUMN)
        return !((const Column *)victim)->table->dropped;
    return victim->kind != OBJECT_TABLE || !made_in_change(schema, victim);
}

static const char *victim_text(RuleContext *cx, const Entity *victim) {
    bool lost_default = victim->kind == OBJECT_COLUMN && !victim->dropped;
    return arena_format(change_arena(cx), "%s%s", lost_default ? "the default of " : "", entity_text(cx, victim));
}

static void settle(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Cascade *cascade = suspicion->subject;
        ShortList missed = {0};
        for_each(const Link *, link, cascade->victims) {
            if (is_missed(cx, link->target))
                add_to_list(cx, &missed, has_room(&missed) ? victim_text(cx, link->target) : NULL);
        }
        if (missed.count)
            suspicion->finding.message = arena_format(change_arena(cx), "CASCADE from %s also %s %s", cascade->target,
                                                      cascade->verb, list_text(cx, &missed));
        else if (cascade->is_known)
            withdraw(suspicion);
    }
}

const Rule compat_drop_cascade = {
    .id = "compat/drop-cascade",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(ORACLE),
    .summary = "CASCADE also drops or empties objects that the statement does not name.",
    .help = "Leave out CASCADE and name each dependant, so that the statement fails if there is one that you do not "
            "expect.",
    .exempt =
        "Targets that nothing depends on, dependants that the same change names or creates again, and down migrations.",
    .peers = "bytebase:STATEMENT_DISALLOW_RM_TBL_CASCADE squawk:ban-truncate-cascade pgls:banTruncateCascade",
    .example = {DIALECT_POSTGRES, .bad = "DROP VIEW due CASCADE;", .good = "DROP VIEW due_today;\nDROP VIEW due;",
                .schema = "CREATE VIEW due AS SELECT 1 AS id;\nCREATE VIEW due_today AS SELECT id FROM due;"},
    .handlers = HANDLERS(ON(drop, check_drop), ON(drop_column, check_drop_column),
                         ON(drop_constraint, check_drop_constraint), ON(truncate, check_truncate),
                         AFTER(drop, after_drop), AFTER(alter_table, after_alter_table), ON(end_of_change, settle)),
};
