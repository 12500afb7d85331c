#include "parsers/core/walk.h"
#include "rules/analysis/names/definitions.h"
#include "rules/analysis/names/enclosure.h"
#include "rules/analysis/names/facts.h"
#include "rules/analysis/schema/keys.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/entities.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"
#include "rules/engine/unknown_names.h"

// ---- Tables that may be there when a routine runs

typedef struct {
    Visitor visitor;
    const Schema *schema;
    Arena *arena;
    Map *names;
} CallersTables;

static bool note_created_table(Visitor *visitor, const Node *node) {
    CallersTables *made = (CallersTables *)visitor;
    const Name *name = as(CreateTable, node)  ? ((const CreateTable *)node)->name
                       : as(CreateView, node) ? ((const CreateView *)node)->name
                       : as(Into, node)       ? ((const Into *)node)->table
                                              : NULL;
    if (name)
        *map_slot(made->names, made->arena, NULL, name->text) = made->names;
    return true;
}

static void note_tables_of_tree(void *state, const Node *tree) {
    walk(tree, state);
}

// A trigger's function reads the transition tables that the trigger names.
static void note_tables_of_definition(void *state, StoredDefinition definition) {
    CallersTables *made = state;
    if (definition.entity->kind != OBJECT_TRIGGER) {
        if (mentions_word(definition.text, TEXT("create")) || mentions_word(definition.text, TEXT("into")))
            for_each_statement(made->schema, definition.text, note_tables_of_tree, made);
    } else if (((const Trigger *)definition.entity)->function && mentions_word(definition.text, TEXT("referencing"))) {
        for (Text word; take_sql_word(&definition.text, &word);)
            *map_slot(made->names, made->arena, NULL, word) = made->names;
    }
}

// By any routine, or in any schema, as the caller's search path is not known.
static bool may_exist_for_caller(RuleContext *cx, const Name *name) {
    const Schema *schema = schema_of(cx);
    UnknownNames *state = unknown_names(cx);
    if (!state->excused) {
        state->excused = arena_new(state->arena, Map);
        state->excused->ignores_case = true;
        CallersTables made = {{note_created_table, NULL}, schema, state->arena, state->excused};
        for_each_definition(schema, note_tables_of_definition, &made);
    }
    for (const Namespace *space = name->qualifier ? NULL : all_namespaces(schema).first; space; space = space->next) {
        if (!offer_name(cx, &(Suggestion){0}, TEXT("")) || find_table_named(schema, space, stored_name(schema, name)))
            return true;
    }
    return map_get(state->excused, NULL, name->text) != NULL;
}

// Its trigger, which a later change may make, says what its transition tables are called.
static bool is_unattached_trigger_function(const Enclosure *enclosure) {
    return enclosure->has_rows && !enclosure->trigger && !enclosure->row_table;
}

// ---- Findings

static const char *nearest_table(RuleContext *cx, const Name *name) {
    const Schema *schema = schema_of(cx);
    Suggestion suggestion = {.typed = stored_name(schema, name)};
    for_each(const Namespace *, space, all_namespaces(schema)) {
        for_each(const Table *, table, space->tables) {
            if (!offer_name(cx, &suggestion, table->kind == OBJECT_SEQUENCE ? TEXT("") : table->name))
                return did_you_mean(cx, &suggestion);
            if (text_equals_folded(table->former_name, suggestion.typed) &&
                !text_equals(table->name, table->former_name))
                return arena_format(statement_arena(cx), "; it has been renamed to %.*s", TEXT_ARGS(table->name));
            if (text_equals(table->name, suggestion.typed) && space->name.length)
                return arena_format(statement_arena(cx), "; did you mean %.*s.%.*s?", TEXT_ARGS(space->name),
                                    TEXT_ARGS(table->name));
        }
    }
    return did_you_mean(cx, &suggestion);
}

static bool is_unknown(RuleContext *cx, const Name *name) {
    const Schema *schema = schema_of(cx);
    if (!table_is_absent(schema, name) || is_system_table(schema, name) || option_lists_table(cx, "external", name))
        return false;
    // Any table may be in an attached database, which a qualifier names.
    bool names_attached =
        binding_facts(schema)->attaches_databases && name->qualifier && !text_is(name->qualifier->text, "main");
    // The elements of CREATE SCHEMA may stand in any order.
    const Command *command = enclosing(cx, Command);
    return !(command && text_is(command->label, "create-schema")) && !names_attached &&
           !unknown_names(cx)->has_attached && !existence_is_tested(cx, name);
}

static void note_attach(RuleContext *cx, const Command *command) {
    if (binding_facts(schema_of(cx))->attaches_databases && text_starts_with(command->label, "attach"))
        unknown_names(cx)->has_attached = true;
}

static void report_table(RuleContext *cx, const Name *name) {
    report(cx, name->span, "there is no table or view %s%s", name_text(cx, name), nearest_table(cx, name));
}

static void report_qualifier(RuleContext *cx, const Binding *binding) {
    const Name *qualifier = as(Star, binding->node) ? binding->name : binding->name->qualifier;
    Suggestion suggestion = {.typed = stored_name(schema_of(cx), qualifier)};
    const Source *hiding = NULL;
    for (const Scope *scope = binding->scope; scope; scope = scope->outer) {
        for (const Source *source = scope->sources.first; source && offer_name(cx, &suggestion, source->name);
             source = source->next) {
            const Name *table = source_alias(source->node) ? table_name(source->node) : NULL;
            hiding = table && text_equals_folded(table->text, qualifier->text) ? source : hiding;
        }
    }
    bool is_out_of_sight = suggestion.nearest.length && text_equals(suggestion.nearest, suggestion.typed);
    const char *hint = hiding ? arena_format(statement_arena(cx), "; its alias is %.*s", TEXT_ARGS(hiding->name))
                       : is_out_of_sight ? ""
                                         : did_you_mean(cx, &suggestion);
    report(cx, binding->node->span, "%s names no FROM item that is visible here%s", name_text(cx, qualifier), hint)
        ->help = "Qualify the column by the name or alias of an item of FROM.";
}

static void check_names(RuleContext *cx, const Resolution *names) {
    const Enclosure *enclosure = names->enclosure;
    bool runs_later = enclosure && (enclosure->routine || enclosure->trigger);
    for (const Source *source = names->sources; source; source = source->next_in_statement) {
        const TableRef *ref = source->kind == SOURCE_STORED && !source->table ? as(TableRef, source->node) : NULL;
        if (!ref || ref->remote || !is_unknown(cx, ref->name) || find_variable(enclosure, ref->name->text))
            continue;
        if (comes_with_later_migration(cx, NULL, ref->name))
            continue;
        if (!runs_later || !(is_unattached_trigger_function(enclosure) || may_exist_for_caller(cx, ref->name)))
            report_table(cx, ref->name);
    }
    for (const Binding *binding = names->bindings; binding; binding = binding->next) {
        if (binding->kind == BOUND_NO_SOURCE && schema_is_complete(schema_of(cx)))
            report_qualifier(cx, binding);
    }
}

// ---- DDL

static bool has_handler(const RuleContext *cx) {
    const Node *node;
    for (size_t up = 1; (node = ancestor(cx, up)); up++) {
        if (node->kind == NODE_Block && ((const Block *)node)->handlers.first)
            return true;
    }
    return false;
}

static void check_changed_table(RuleContext *cx, const Name *name) {
    if (name && runs_now(cx) && !in_branch(cx) && is_unknown(cx, name) && !has_handler(cx))
        report_table(cx, name);
}

static bool is_table_or_view(ObjectKind object) {
    return object >= OBJECT_TABLE && object <= OBJECT_MATERIALIZED_VIEW;
}

static void check_alter_table(RuleContext *cx, const AlterTable *stmt) {
    // PostgreSQL's ALTER TABLE also takes an index.
    if (is_table_or_view(stmt->object) && !stmt->if_exists && !find_index(schema_of(cx), NULL, stmt->table->name))
        check_changed_table(cx, stmt->table->name);
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    if (!is_table_or_view(stmt->object) || stmt->if_exists || stmt->temporary)
        return;
    for_each(const ObjectRef *, ref, stmt->objects)
        check_changed_table(cx, ref->name);
}

static void check_truncate(RuleContext *cx, const Truncate *stmt) {
    for_each(const Node *, table, stmt->tables)
        check_changed_table(cx, table_name(table));
}

static void check_create_index(RuleContext *cx, const CreateIndex *stmt) {
    check_changed_table(cx, table_name((const Node *)stmt->table));
}

static void check_create_trigger(RuleContext *cx, const CreateTrigger *stmt) {
    check_changed_table(cx, stmt->table);
}

// migration/invalid-ddl says the same of these.
static void check_used_table(RuleContext *cx, const Name *name) {
    if (!rule_is_on(cx, "migration/invalid-ddl"))
        check_changed_table(cx, name);
}

static void check_renames(RuleContext *cx, const RenameTables *stmt) {
    // The later ones may rename what an earlier one has named.
    if (as(Rename, stmt->renames.first))
        check_used_table(cx, ((const Rename *)stmt->renames.first)->name);
}

static void check_like(RuleContext *cx, const LikeTable *like) {
    // PostgreSQL also copies a composite type.
    if (!find_type(schema_of(cx), like->table))
        check_used_table(cx, like->table);
}

static void check_references(RuleContext *cx, const References *references) {
    const CreateTable *create = enclosing(cx, CreateTable);
    if (checks_references(schema_of(cx)) &&
        !(create && text_equals_folded(create->name->text, references->table->text)))
        check_used_table(cx, references->table);
}

static void check_command(RuleContext *cx, const Command *command) {
    note_attach(cx, command);
    const Option *granted =
        dialect_is(cx, POSTGRES) && text_is(command->label, "grant") ? find_option(command->parts, "on") : NULL;
    for (const Option *part = granted ? as(Option, granted->parts.first) : NULL; part; part = as(Option, part->next))
        check_changed_table(cx, text_is(part->label, "table") ? as(Name, part->value) : NULL);
    if (text_is_one_of(command->label, "create-policy refresh-materialized-view"))
        check_changed_table(cx, captured_name(command, text_is(command->label, "create-policy") ? "table" : "name"));
    const Option *object = find_option(command->parts, "object");
    if (text_is(command->label, "comment") && object && text_is_one_of(object->text, "table view"))
        check_changed_table(cx, captured_name(command, "name"));
    if (!text_is_one_of(command->label, "lock lock-table"))
        return;
    for_each(const Node *, part, command->parts)
        check_changed_table(cx, as(Option, part) ? table_name(((const Option *)part)->value) : NULL);
}

static const RuleOption options[] = {
    {"external", OPTION_LIST, "", .summary = "Tables that exist outside the schema; * and ? are wildcards."},
    {0},
};

const Rule query_unknown_table = {
    .id = "query/unknown-table",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A table or view does not exist, or a qualifier names nothing.",
    .help = "Correct the name, or create the table before this statement.",
    .exempt = "System catalogs, built-in virtual tables, a trigger's pseudo-tables and transition tables, other "
              "databases, external patterns, IF EXISTS forms, statements after a test of existence, temporary tables "
              "that a caller may create, tables in stored code that one of the next migrations creates, and whatever a "
              "partial schema may have.",
    .peers = "bytebase:BUILTIN_WALK_THROUGH_CHECK sqlfluff:RF01",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT total FROM invoices;", .good = "SELECT total FROM invoice;",
                .schema = "CREATE TABLE invoice (id bigint PRIMARY KEY, total numeric);"},
    .handlers = HANDLERS(ON(resolved, check_names), ON(command, check_command), ON(alter_table, check_alter_table),
                         ON(drop, check_drop), ON(truncate, check_truncate), ON(create_index, check_create_index),
                         ON(create_trigger, check_create_trigger), ON(like_table, check_like),
                         ON(references, check_references), ON(rename_tables, check_renames)),
};
