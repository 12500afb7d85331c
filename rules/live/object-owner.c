#include "rules/analysis/shapes.h"
#include "rules/engine/live.h"
#include "rules/engine/tables.h"

static bool has_owner_of_its_own(ObjectKind kind) {
    switch (kind) {
    case OBJECT_TABLE:
    case OBJECT_FOREIGN_TABLE:
    case OBJECT_VIEW:
    case OBJECT_MATERIALIZED_VIEW:
    case OBJECT_INDEX:
    case OBJECT_SEQUENCE:
    case OBJECT_FUNCTION:
    case OBJECT_PROCEDURE:
    case OBJECT_ROUTINE:
    case OBJECT_TYPE:
    case OBJECT_DOMAIN:
    case OBJECT_SCHEMA: return true;
    default: return false;
    }
}

// Empty for the role that the daemon connects as.
static Text running_role(const RuleContext *cx) {
    Text set = session_setting(schema_of(cx), "role"), option = text_of(option_word(cx, "role"));
    if (set.length && !text_is_one_of(set, "none default"))
        return set;
    return text_is(option, "current") ? TEXT("") : option;
}

static void check_owner(RuleContext *cx, ObjectKind kind, const Name *name, bool dropping) {
    const LiveReview *live = usable_live(cx);
    if (!live || !name || name->placeholder || !has_owner_of_its_own(kind) ||
        (pending_changes(live, name->text) & (PENDING_CREATED | PENDING_OWNER)))
        return;
    OwnerQuestion question = {
        .kind = kind,
        .schema = name->qualifier ? stored_name(schema_of(cx), name->qualifier) : TEXT(""),
        .name = stored_name(schema_of(cx), name),
        .search_path = live_search_path(cx),
        .role = running_role(cx),
        .dropping = dropping,
    };
    ForeignOwner found;
    LiveAnswer answer = live->database->find_foreign_owner(live->database, question, statement_arena(cx), &found);
    if (answer.outcome != LIVE_ANSWERED)
        note_gap(cx, name->span, answer.message);
    else if (found.owner)
        report(cx, name->span, "%s belongs to %s, so this fails when %s runs it", name_text(cx, name), found.owner,
               found.role);
}

static void check_alter_table(RuleContext *cx, const AlterTable *stmt) {
    check_owner(cx, stmt->object, stmt->table->name, false);
}

static void check_create_index(RuleContext *cx, const CreateIndex *stmt) {
    check_owner(cx, OBJECT_TABLE, table_name((const Node *)stmt->table), false);
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    for_each(const ObjectRef *, object, stmt->objects) {
        if (object->table)
            check_owner(cx, OBJECT_TABLE, object->table, false);
        else
            check_owner(cx, stmt->object, object->name, true);
    }
}

static void check_rename(RuleContext *cx, const Rename *stmt) {
    if (!enclosing(cx, AlterTable))
        check_owner(cx, stmt->table ? OBJECT_TABLE : stmt->object, stmt->table ? stmt->table : stmt->name, false);
}

static void check_create_view(RuleContext *cx, const CreateView *stmt) {
    if (stmt->or_replace && !stmt->temporary)
        check_owner(cx, OBJECT_VIEW, stmt->name, false);
}

// Another signature makes a new routine, which needs no ownership.
static void check_create_routine(RuleContext *cx, const CreateRoutine *stmt) {
    const Overloads *overloads = find_routines(schema_of(cx), stmt->name);
    if (stmt->or_replace && overloads && !made_in_change(schema_of(cx), overloads->routines.last))
        check_owner(cx, stmt->object, stmt->name, false);
}

static void check_alter_enum(RuleContext *cx, const AlterEnum *stmt) {
    check_owner(cx, OBJECT_TYPE, stmt->name, false);
}

static void check_command(RuleContext *cx, const Command *stmt) {
    static const struct {
        const char *label, *capture;
        ObjectKind kind;
    } targets[] = {
        {"alter-sequence", "name", OBJECT_SEQUENCE}, {"alter-schema", "name", OBJECT_SCHEMA},
        {"alter-type", "name", OBJECT_TYPE},         {"create-policy", "table", OBJECT_TABLE},
        {"alter-policy", "table", OBJECT_TABLE},     {"refresh-materialized-view", "name", OBJECT_MATERIALIZED_VIEW},
    };
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        if (text_is(stmt->label, targets[i].label))
            check_owner(cx, targets[i].kind, captured_name(stmt, targets[i].capture), false);
    }
    const Option *object = text_is(stmt->label, "comment") ? find_option(stmt->parts, "object") : NULL;
    const Name *name = captured_name(stmt, "name");
    if (object && name && text_is_one_of(object->text, "table view index sequence column"))
        check_owner(cx, OBJECT_TABLE, text_is(object->text, "column") ? name->qualifier : name, false);
}

static const RuleOption options[] = {
    {"role", OPTION_WORD, "current",
     .summary = "The role that runs migrations; `current` is the one that the daemon connects as."},
    {0},
};

const Rule live_object_owner = {
    .id = "live/object-owner",
    .severity = SEVERITY_ERROR,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES),
    .summary = "DDL targets an object that the migration's role does not own in the live database.",
    .help =
        "Run the migration as the owner or a member of it, with SET ROLE if need be, or have the object handed over.",
    .exempt = "Superusers, and objects that the same change creates.",
    .peers = "bytebase:STATEMENT_OBJECT_OWNER_CHECK",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD COLUMN memo text;",
                .good = "SET ROLE billing;\nALTER TABLE invoice ADD COLUMN memo text;"},
    .handlers = HANDLERS(ON(alter_table, check_alter_table), ON(create_index, check_create_index), ON(drop, check_drop),
                         ON(rename, check_rename), ON(create_view, check_create_view),
                         AFTER(create_routine, check_create_routine), ON(alter_enum, check_alter_enum),
                         ON(command, check_command)),
};
