#include "rules/analysis/shapes.h"
#include "rules/engine/entities.h"

// MySQL's databases and Oracle's users are namespaces.
static const Namespace *namespace_of(const RuleContext *cx, ObjectKind kind, const Name *name) {
    bool is_namespace = kind != OBJECT_DATABASE || dialect_in(cx, IN(MYSQL) | IN(MARIADB));
    return is_namespace ? find_namespace(schema_of(cx), name) : NULL;
}

static bool holds_nothing(const RuleContext *cx, const Namespace *space) {
    const Schema *schema = schema_of(cx);
    bool is_known = space && (schema_is_complete(schema) ? !space->assumed : is_certain(schema, space));
    return is_known && !space->tables.count && !space->types.count && !space->routines.count;
}

static bool is_expendable(RuleContext *cx, ObjectKind kind, const Name *name, bool guarded) {
    const Schema *schema = schema_of(cx);
    const Namespace *space = namespace_of(cx, kind, name);
    bool is_absent =
        kind == OBJECT_SCHEMA && schema_is_complete(schema) && (!space || (space->assumed && !space->tables.count));
    bool is_new = space && !space->assumed ? made_in_change(schema, space) && !space->unsure
                                           : name && is_noted(cx, object_kind_name(kind), name->text);
    return in_down_migration(cx) || is_new || (guarded && is_absent) ||
           (option_flag(cx, "allow_empty") && holds_nothing(cx, space));
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    bool takes_contents = stmt->object == OBJECT_DATABASE ||
                          (stmt->cascade && (stmt->object == OBJECT_SCHEMA || stmt->object == OBJECT_USER));
    if (!takes_contents)
        return;
    if (!stmt->objects.first)
        report(cx, stmt->span, "dropping the database loses all that it holds, for good");
    for_each(const ObjectRef *, ref, stmt->objects) {
        if (!is_expendable(cx, stmt->object, ref->name, is_guarded_here(cx, stmt->if_exists))) {
            report(cx, stmt->objects.first == stmt->objects.last ? stmt->span : ref->span,
                   "dropping %s %s loses every table and row in it, for good", kind_text(cx, stmt->object),
                   name_text(cx, ref->name));
        }
    }
}

static void check_command(RuleContext *cx, const Command *command) {
    if (!text_is_one_of(command->label, "create-database create-user"))
        return;
    const Name *name = captured_name(command, "name");
    ObjectKind kind = text_is(command->label, "create-user") ? OBJECT_USER : OBJECT_DATABASE;
    if (!name)
        return;
    if (kind == OBJECT_DATABASE && find_option(command->parts, "or-replace") && !is_expendable(cx, kind, name, true))
        report(cx, command->span, "replacing database %s loses every table and row in it, for good",
               name_text(cx, name));
    if (!find_option(command->parts, "if-not-exists") && !in_branch(cx))
        note_name(cx, object_kind_name(kind), name->text);
}

static const RuleOption options[] = {
    {"allow_empty", OPTION_FLAG, "true", .summary = "Whether one that is known to be empty may be dropped."},
    {0},
};

const Rule compat_drop_database = {
    .id = "compat/drop-database",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A database or schema is dropped or replaced, with all that it holds.",
    .help = "Back it up and take away its clients' access first. Drop it by hand, once nothing has missed it.",
    .exempt = "Those created in the same change or known to be empty, down migrations, and forms of DROP that refuse a "
              "schema which is not empty.",
    .peers = "bytebase:DATABASE_DROP_EMPTY_DATABASE bytebase:SCHEMA_BACKWARD_COMPATIBILITY squawk:ban-drop-database "
             "atlas:DS101 pgls:banDropDatabase pgls:banDropSchema",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "DROP SCHEMA reporting CASCADE;", .good = "DROP SCHEMA reporting;"},
    .handlers = HANDLERS(ON(drop, check_drop), ON(command, check_command)),
};
