#include "rules/analysis/schema/capacity.h"
#include "rules/analysis/schema/incidents.h"
#include "rules/analysis/schema/keys.h"
#include "rules/engine/definitions.h"
#include "rules/engine/entities.h"
#include "rules/engine/layout.h"
#include "rules/engine/unknown_names.h"

enum { MOST_NAMES_OFFERED = 256 };

typedef struct {
    bool may_have_left; // the script can end early or skip ahead, so that what follows is guarded
} State;

static bool is_view(const Entity *entity) {
    return entity->kind == OBJECT_VIEW || entity->kind == OBJECT_MATERIALIZED_VIEW;
}

// ---- What replay ran into

static const char *nearest_member(RuleContext *cx, const Incident *incident) {
    const Table *table = (const Table *)incident->subject;
    Suggestion suggestion = {.typed = incident->name};
    const ItemList members = incident->object == OBJECT_COLUMN       ? table->columns
                             : incident->object == OBJECT_INDEX      ? table->indexes
                             : incident->object == OBJECT_CONSTRAINT ? table->constraints
                                                                     : table->triggers;
    const Entity *member = members.first;
    for (int seen = 0; member && seen < MOST_NAMES_OFFERED; member = member->next, seen++) {
        if (member->name.length)
            suggestion_offer(&suggestion, member->name);
    }
    return did_you_mean(cx, &suggestion);
}

static bool report_missing(RuleContext *cx, const Node *stmt, const Incident *incident) {
    const char *kind = kind_text(cx, incident->object);
    bool is_referenced =
        stmt->kind == NODE_CreateTable || (stmt->kind == NODE_AlterTable && incident->span.start > stmt->span.start);
    bool is_table_or_view = incident->object >= OBJECT_TABLE && incident->object <= OBJECT_MATERIALIZED_VIEW;
    if (is_table_or_view && !is_referenced && stmt->kind != NODE_Rename && rule_is_on(cx, "query/unknown-table"))
        return false;
    Finding *finding =
        !incident->subject
            ? report(cx, incident->span, "there is no %s %.*s, so this fails", kind, TEXT_ARGS(incident->name))
        : !incident->name.length
            ? report(cx, incident->span, "%.*s has no primary key, so this fails", TEXT_ARGS(incident->subject->name))
            : report(cx, incident->span, "%.*s has no %s %.*s, so this fails%s", TEXT_ARGS(incident->subject->name),
                     kind, TEXT_ARGS(incident->name), nearest_member(cx, incident));
    finding->help =
        "Correct the name, or create the object before this statement. If it may be absent, guard the statement.";
    return true;
}

// In MySQL any index that starts with the right columns will do.
static bool has_other_index(const Index *dropped, const Entity *dependant) {
    const TableConstraint *key = (const TableConstraint *)dependant;
    if (dependant->kind == OBJECT_COLUMN) {
        Column *column = (Column *)dependant;
        bool is_innodb = !column->table->engine.length || text_is(column->table->engine, "innodb");
        return !column->identity || !is_innodb || is_crowded(column) || index_starting_with((ColumnArray){&column, 1});
    }
    bool is_own =
        key->table == dropped->table && dropped->part_count && key->columns.items[0] == dropped->parts[0].column;
    ColumnArray columns = is_own ? key->columns : key->referenced_columns;
    return !columns.count || is_crowded(columns.items[0]) || index_starting_with(columns);
}

static bool still_needs(RuleContext *cx, const Node *stmt, const Incident *incident) {
    const Entity *needed = incident->subject, *dependant = incident->dependant;
    if (needed == dependant || needed->kind == OBJECT_SCHEMA)
        return true;
    if (needed->kind == OBJECT_COLUMN && is_view(dependant) && rule_is_on(cx, "compat/column-in-use"))
        return false;
    const Index *index = needed->kind == OBJECT_INDEX        ? (const Index *)needed
                         : needed->kind == OBJECT_CONSTRAINT ? ((const TableConstraint *)needed)->index
                                                             : NULL;
    if (index && dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
        return !dependant->dropped && !has_other_index(index, dependant);
    if (dependant->kind == OBJECT_COLUMN && ((const Column *)dependant)->table->dropped)
        return false;
    if (!dependant->dropped)
        return true;
    // What holds a column goes with it in the model. It is no obstacle if the statement drops all its columns.
    const AlterTable *alter = as(AlterTable, stmt);
    return needed->kind == OBJECT_COLUMN && alter && alter->actions.first == alter->actions.last;
}

static void report_needed(RuleContext *cx, const Incident *incident) {
    const Entity *needed = incident->subject, *dependant = incident->dependant;
    if (needed == dependant && needed->kind == OBJECT_INDEX) {
        report(cx, incident->span, "DROP INDEX fails, as the index belongs to %s", entity_text(cx, needed))->help =
            "Drop the constraint instead, with ALTER TABLE.";
        return;
    }
    const char *holder = needed == dependant ? "its default" : entity_text(cx, dependant);
    report(cx, incident->span, "dropping %s fails, as %s %s", entity_text(cx, needed), holder,
           needed->kind == OBJECT_SCHEMA ? "is still in it" : "still depends on it")
        ->help = "Drop or change what depends on it first.";
}

static bool report_incident(RuleContext *cx, const Node *stmt, const Incident *incident) {
    const Entity *subject = incident->subject;
    Span span = incident->span;
    switch (incident->kind) {
    case NAME_MISSING: return report_missing(cx, stmt, incident);
    case NAME_TAKEN:
        report(cx, span, "the name is taken by %s, so this fails", entity_text(cx, subject))->help =
            "Choose another name, or drop the old object first. If it may be there already, guard the statement.";
        return true;
    case LABEL_TAKEN:
    case LABEL_MISSING:
        report(cx, span, "%.*s %s '%.*s', so this fails", TEXT_ARGS(subject->name),
               incident->kind == LABEL_TAKEN ? "already has the label" : "has no label", TEXT_ARGS(incident->name));
        return true;
    case WRONG_KIND:
        report(cx, span, "%s is no %s, so this fails", entity_text(cx, subject), kind_text(cx, incident->object));
        return true;
    case SECOND_PRIMARY_KEY:
        report(cx, span, "%.*s has a primary key already, so this fails", TEXT_ARGS(subject->name))->help =
            "Drop the old key first, or make this one UNIQUE.";
        return true;
    case REPEATED_COLUMN:
        report(cx, span, "the key lists %s twice, so this fails", entity_text(cx, subject));
        return true;
    case UNEVEN_FOREIGN_KEY:
        report(cx, span, "%s has not as many columns as it references, so this fails", entity_text(cx, subject));
        return true;
    case VIEW_LOSES_COLUMN:
        report(cx, span, "replacing the view fails, as it would drop or move %s", entity_text(cx, subject))->help =
            "Keep the old columns in their places and add new ones at the end, or drop the view and create it again.";
        return true;
    case KEY_ON_NEW_COLUMN:
        report(cx, span, "ADD COLUMN cannot make %s a key, so this fails", entity_text(cx, subject))->help =
            "Add the column without the key, and then CREATE UNIQUE INDEX on it.";
        return true;
    case KEY_LACKS_LENGTH:
        report(cx, span, "the key gives no length for %s, which is %s, so this fails", entity_text(cx, subject),
               column_type_text(cx, &((const Column *)subject)->type))
            ->help = "Index a prefix, as in (body(100)), or make the column a VARCHAR.";
        return true;
    case NEEDS_CONVERSION:
        report(cx, span, "%s cannot be cast to %.*s automatically, so this fails", entity_text(cx, subject),
               TEXT_ARGS(incident->name))
            ->help = "Say how to convert the values, with USING and an expression.";
        return true;
    case STILL_NEEDED:
        if (!still_needs(cx, stmt, incident))
            return false;
        report_needed(cx, incident);
        return true;
    default: return false;
    }
}

// ---- Foreign keys

static bool report_unindexed_parent(RuleContext *cx, const TableConstraint *key) {
    const Table *parent = key->referenced;
    ColumnArray columns = key->referenced_columns;
    if (!knows_keys(schema_of(cx), parent) || parent->parents.count || (columns.count && is_crowded(columns.items[0])))
        return false;
    if (!columns.count) {
        report(cx, key->origin.span, "%.*s has no primary key to reference, so this fails", TEXT_ARGS(parent->name));
        return true;
    }
    bool takes_any_index = dialect_is(cx, MARIADB) ||
                           (dialect_is(cx, MYSQL) && (!version_at_least(cx, ENGINE_VERSION(8, 4, 0)) ||
                                                      session_sets(schema_of(cx), "restrict_fk_on_non_standard_key")));
    // InnoDB ends each index with the primary key's columns.
    ColumnArray leading = {columns.items, 1};
    if (unique_index_on(columns) || (takes_any_index && index_starting_with(leading)))
        return false;
    report(cx, key->origin.span, "%.*s has no %s on (%s) for the foreign key to reference, so this fails",
           TEXT_ARGS(parent->name), takes_any_index ? "index" : "unique key", column_list_text(cx, columns, ", "))
        ->help = "Reference the primary key, or give those columns a unique key first.";
    return true;
}

static bool report_foreign_key(RuleContext *cx, const TableConstraint *key) {
    const Schema *schema = schema_of(cx);
    const Table *parent = key->referenced;
    if (!is_certain(schema, parent) || parent->kind != OBJECT_TABLE || key->table->unsure ||
        is_ignored_by_engine(schema, key))
        return false;
    for (size_t i = 0; i < key->columns.count && i < key->referenced_columns.count; i++) {
        const Column *child = key->columns.items[i], *referenced = key->referenced_columns.items[i];
        if (!is_certain(schema, child) || !is_certain(schema, referenced) || may_reference(schema, child, referenced))
            continue;
        bool differ =
            child->type.family != FAMILY_TEXT || referenced->type.family != FAMILY_TEXT || dialect_is(cx, TSQL);
        report(cx, key->origin.span, "%s is %s and cannot reference %s, which %s%s, so this fails",
               entity_text(cx, child), column_type_text(cx, &child->type), entity_text(cx, referenced),
               differ ? "is " : "has another character set or collation",
               differ ? column_type_text(cx, &referenced->type) : "")
            ->help = "Give the column the type of the key that it references.";
        return true;
    }
    return report_unindexed_parent(cx, key);
}

// ---- Statements

static bool is_unconditional(RuleContext *cx) {
    const Node *node;
    for (size_t up = 1; (node = ancestor(cx, up)); up++) {
        const Block *block = as(Block, node);
        const CreateRoutine *routine = as(CreateRoutine, ancestor(cx, 0));
        // A routine that a block declares is its own.
        if (block && (block->handlers.first || (routine && up == 1 && block->declarations.first)))
            return false;
    }
    return runs_now(cx) && !in_branch(cx) && !current_step(cx)->for_some_databases &&
           !rule_state(cx, State)->may_have_left;
}

// The engine stops at the first fault, and so does this.
static void check_statement(RuleContext *cx, const void *statement) {
    const Node *stmt = statement;
    IncidentList incidents = incidents_of(schema_of(cx), stmt);
    const Table *table = table_of_statement(cx, stmt);
    bool may_add_keys = table && stmt->kind != NODE_CreateIndex;
    if ((!incidents.first && !may_add_keys) || !is_unconditional(cx))
        return;
    for_each(const Incident *, incident, incidents) {
        if (report_incident(cx, stmt, incident))
            return;
    }
    if (!may_add_keys || incidents.first || !checks_references(schema_of(cx)))
        return;
    for_each_made(const TableConstraint *, key, table->constraints, cx, stmt) {
        if (key->form == CONSTRAINT_FOREIGN_KEY && report_foreign_key(cx, key))
            return;
    }
}

#define CHECK_AFTER(Type, name)                                                                                        \
    static void after_##name(RuleContext *cx, const Type *stmt) {                                                      \
        check_statement(cx, stmt);                                                                                     \
    }

CHECK_AFTER(CreateTable, create_table)
CHECK_AFTER(AlterTable, alter_table)
CHECK_AFTER(CreateIndex, create_index)
CHECK_AFTER(CreateView, create_view)
CHECK_AFTER(CreateRoutine, create_routine)
CHECK_AFTER(CreateTrigger, create_trigger)
CHECK_AFTER(CreateType, create_type)
CHECK_AFTER(AlterEnum, alter_enum)
CHECK_AFTER(Rename, rename)
CHECK_AFTER(Drop, drop)
CHECK_AFTER(Command, command)
CHECK_AFTER(Query, query)

static void note_way_out(RuleContext *cx) {
    if (runs_now(cx))
        rule_state(cx, State)->may_have_left = true;
}

static void note_return(RuleContext *cx, const Return *stmt) {
    (void)stmt;
    note_way_out(cx);
}

static void note_jump(RuleContext *cx, const Jump *stmt) {
    if (stmt->form == JUMP_GOTO)
        note_way_out(cx);
}

static void note_setting(RuleContext *cx, const Setting *setting) {
    if (setting->name && text_is(setting->name->text, "noexec") && in_branch(cx))
        note_way_out(cx);
}

const Rule migration_invalid_ddl = {
    .id = "migration/invalid-ddl",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "The engine would reject this DDL on the schema as it is by then.",
    .help = "Correct the statement, or put what it needs before it.",
    .exempt =
        "Statements with IF [NOT] EXISTS, in a branch or under an exception handler; objects that dynamic SQL may "
        "have touched; and whatever a partial schema may have.",
    .peers = "bytebase:BUILTIN_WALK_THROUGH_CHECK bytebase:INDEX_NO_DUPLICATE_COLUMN",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD COLUMN total numeric;",
                .good = "ALTER TABLE invoice ADD COLUMN tax numeric;",
                .schema = "CREATE TABLE invoice (id bigint PRIMARY KEY, total numeric);"},
    .handlers = HANDLERS(ON(return_statement, note_return), ON(jump, note_jump), ON(setting, note_setting),
                         AFTER(create_table, after_create_table), AFTER(alter_table, after_alter_table),
                         AFTER(create_index, after_create_index), AFTER(create_view, after_create_view),
                         AFTER(create_routine, after_create_routine), AFTER(create_trigger, after_create_trigger),
                         AFTER(create_type, after_create_type), AFTER(alter_enum, after_alter_enum),
                         AFTER(rename, after_rename), AFTER(drop, after_drop), AFTER(command, after_command),
                         AFTER(query, after_query)),
};
