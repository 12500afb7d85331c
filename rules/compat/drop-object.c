#include "rules/engine/entities.h"

enum { MOST_OVERLOADS_COMPARED = 64 };

typedef struct {
    ObjectKind kind;
    const Entity *old; // NULL where it is not known
    const Name *name;
    const Table *table; // of a trigger
    const Name *table_name;
    Text signature; // as the statement gives it; may be empty
} Dropped;

static const char *option_kind(ObjectKind kind) {
    switch (kind) {
    case OBJECT_VIEW:
    case OBJECT_MATERIALIZED_VIEW: return "view";
    case OBJECT_FUNCTION:
    case OBJECT_PROCEDURE:
    case OBJECT_ROUTINE:
    case OBJECT_PACKAGE:
    case OBJECT_PACKAGE_BODY: return "routine";
    case OBJECT_TRIGGER: return "trigger";
    case OBJECT_SEQUENCE: return "sequence";
    case OBJECT_TYPE:
    case OBJECT_DOMAIN: return "type";
    default: return NULL;
    }
}

static const void *find_object(const Schema *schema, ObjectKind kind, const ObjectRef *ref) {
    if (is_routine(kind))
        return find_dropped_routine(schema, kind, ref);
    if (kind == OBJECT_TRIGGER)
        return find_trigger(schema, find_table(schema, ref->table), ref->name);
    return is_relation(kind) ? (const void *)find_table(schema, ref->name) : find_type(schema, ref->name);
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    const Schema *schema = schema_of(cx);
    const char *kind = option_kind(stmt->object);
    if (!kind || in_down_migration(cx) || !option_lists(cx, "kinds", text_of(kind)))
        return;
    for_each(const ObjectRef *, ref, stmt->objects) {
        const Entity *old = find_object(schema, stmt->object, ref);
        bool is_absent = !old && (is_relation(stmt->object) ? table_is_absent(schema, ref->name)
                                                            : schema_is_complete(schema) && dialect_is(cx, POSTGRES));
        // No client knows a name that this change gave, and the rename is for another rule.
        if (made_in_change(schema, old) || is_noted(cx, NULL, ref->name->text) ||
            (is_absent && is_guarded_here(cx, stmt->if_exists)))
            continue;
        Arena *arena = change_arena(cx);
        Dropped *dropped = arena_new(arena, Dropped);
        *dropped = (Dropped){
            .kind = stmt->object,
            .old = old,
            .name = copy_name(arena, ref->name),
            .table = old && old->kind == OBJECT_TRIGGER ? ((const Trigger *)old)->table : NULL,
            .table_name = copy_name(arena, ref->table),
            .signature = ref->has_signature
                             ? arena_copy(arena, routine_signature(schema, stmt->object, ref->parameters))
                             : TEXT(""),
        };
        suspect(cx, stmt->objects.first == stmt->objects.last ? stmt->span : ref->span, dropped, "dropping %s %s %s",
                kind_text(cx, stmt->object), name_text(cx, ref->name),
                stmt->object == OBJECT_TRIGGER ? "ends what it does for each write"
                                               : "breaks clients that still use it");
    }
}

// The name that a swap gives the old type, just before it drops it.
static void note_rename(RuleContext *cx, const Rename *rename) {
    RenameTarget target = rename_target(schema_of(cx), rename, as(AlterTable, ancestor(cx, 1)));
    if ((target.object == OBJECT_TYPE || target.object == OBJECT_DOMAIN) && rename->new_name)
        note_name(cx, NULL, rename->new_name->text);
}

// Whether the new list of types is the old one, or goes on from it.
static bool extends(Text signature, Text old) {
    size_t shared = old.length - 1;
    return signature.length >= old.length && !memcmp(signature.bytes, old.bytes, shared) &&
           (shared == 1 || strchr(",)", signature.bytes[shared]));
}

static uint32_t count_types(Text signature) {
    uint32_t count = signature.length > 2;
    for (size_t i = 0; i < signature.length; i++)
        count += signature.bytes[i] == ',';
    return count;
}

static bool takes_old_calls(const RuleContext *cx, const Dropped *dropped, const Routine *routine) {
    const Routine *old = (const Routine *)dropped->old;
    Text signature = old ? old->signature : dropped->signature;
    if (dialect_is(cx, POSTGRES) && signature.length && !extends(routine->signature, signature))
        return false;
    if (!old)
        return !signature.length || routine->required_count <= count_types(signature);
    bool returns_alike =
        !old->returns.family || !routine->returns.family || old->returns.family == routine->returns.family;
    return routine->required_count <= old->required_count && routine->parameter_count >= old->parameter_count &&
           returns_alike;
}

static const Column *lost_column(const Schema *schema, const Table *old, const Table *successor) {
    if (!old || !knows_columns(schema, successor))
        return NULL;
    for_each(const Column *, column, old->columns) {
        if (!find_column_named(schema, successor, column->name))
            return column;
    }
    return NULL;
}

static bool routine_is_back(RuleContext *cx, Suspicion *suspicion) {
    const Dropped *dropped = suspicion->subject;
    const Overloads *overloads = find_routines(schema_of(cx), dropped->name);
    const Routine *routine = overloads ? overloads->routines.last : NULL;
    for (int seen = 0; routine && seen < MOST_OVERLOADS_COMPARED; routine = routine->previous, seen++) {
        if (takes_old_calls(cx, dropped, routine))
            return true;
        if (made_in_change(schema_of(cx), routine))
            suspicion->finding.message = arena_format(
                change_arena(cx), "%s comes back with a signature that old calls do not fit", entity_text(cx, routine));
    }
    return false;
}

static bool is_back(RuleContext *cx, Suspicion *suspicion) {
    const Schema *schema = schema_of(cx);
    const Dropped *dropped = suspicion->subject;
    if (is_routine(dropped->kind))
        return routine_is_back(cx, suspicion);
    if (dropped->kind == OBJECT_TRIGGER) {
        const Table *table = find_table(schema, dropped->table_name);
        bool table_is_gone = dropped->table_name
                                 ? table_is_absent(schema, dropped->table_name)
                                 : dropped->table && dropped->table->dropped && !successor_of(schema, dropped->table);
        return table_is_gone || find_trigger(schema, table, dropped->name);
    }
    if (!is_relation(dropped->kind))
        return find_type(schema, dropped->name) != NULL;
    const Table *successor = find_table(schema, dropped->name);
    const Column *lost = lost_column(schema, (const Table *)dropped->old, successor);
    if (lost) {
        suspicion->finding.message =
            arena_format(change_arena(cx), "%s comes back without %.*s, which breaks clients that read it",
                         entity_text(cx, successor), TEXT_ARGS(lost->name));
    }
    return successor && !lost;
}

static void excuse_recreated(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (is_back(cx, suspicion))
            withdraw(suspicion);
    }
}

#define KINDS "view routine trigger sequence type"

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, KINDS, .summary = "The kinds of object to report.", .choices = KINDS},
    {0},
};

const Rule compat_drop_object = {
    .id = "compat/drop-object",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A view, routine, trigger, sequence or type that clients may rely on is dropped.",
    .help = "Release clients that no longer use it first, and drop it in a later migration.",
    .exempt = "Objects that the same change creates before, or again afterwards with a compatible signature; triggers "
              "whose table goes too; and down migrations.",
    .peers = "bytebase:SCHEMA_BACKWARD_COMPATIBILITY pgls:banDropTrigger",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "DROP VIEW overdue;",
                .good = "DROP VIEW overdue;\nCREATE VIEW overdue AS SELECT id FROM invoice WHERE due < now();"},
    .handlers = HANDLERS(ON(drop, check_drop), ON(rename, note_rename), ON(end_of_change, excuse_recreated)),
};
