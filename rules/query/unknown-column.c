#include "rules/analysis/names/facts.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/schema/incidents.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/entities.h"
#include "rules/engine/resolution.h"
#include "rules/engine/unknown_names.h"

typedef struct {
    Suggestion suggestion;
    const Column *renamed; // that had the name before this change
    bool exhausted;
} Candidates;

static void offer_columns(RuleContext *cx, Candidates *candidates, const Source *source) {
    candidates->exhausted = !offer_name(cx, &candidates->suggestion, TEXT(""));
    for (size_t i = 0; source->outputs && i < source->outputs->count && !candidates->exhausted; i++)
        candidates->exhausted = !offer_name(cx, &candidates->suggestion, source->outputs->items[i]->name);
    const Column *column = source->table && !source->outputs ? source->table->columns.first : NULL;
    for (; column && !candidates->exhausted; column = column->next) {
        candidates->exhausted = !offer_name(cx, &candidates->suggestion, column->name);
        if (same_column_name(schema_of(cx), column->former_name, candidates->suggestion.typed))
            candidates->renamed = column;
    }
}

static Candidates find_candidates(RuleContext *cx, const Binding *binding) {
    Candidates candidates = {.suggestion.typed = stored_name(schema_of(cx), binding->name)};
    if (binding->source)
        offer_columns(cx, &candidates, binding->source);
    for (const Scope *scope = binding->source ? NULL : binding->scope; scope; scope = scope->outer) {
        for (const Source *source = scope->sources.first; source && !candidates.exhausted; source = source->next)
            offer_columns(cx, &candidates, source);
    }
    return candidates;
}

static const char *owner_text(RuleContext *cx, const Binding *binding) {
    const Scope *scope = binding->scope;
    bool has_one = scope && scope->source_count == 1 && !scope->outer;
    const Source *source = binding->source ? binding->source : has_one ? scope->sources.first : NULL;
    Text name = !source ? TEXT("") : source->table && !source->outputs ? source->table->name : source->name;
    return name.length ? arena_format(statement_arena(cx), "%.*s has no", TEXT_ARGS(name)) : "nothing in scope has a";
}

static bool is_own_alias(RuleContext *cx, const Resolution *names, const Binding *binding, Suggestion *budget) {
    const Outputs *outputs = binding->scope && !binding->source ? find_outputs(names, binding->scope->node) : NULL;
    for (size_t i = 0; outputs && i < outputs->count && offer_name(cx, budget, TEXT("")); i++) {
        const SelectItem *item = outputs->items[i]->item;
        if (item && item->alias && text_equals_folded(item->alias->text, binding->name->text))
            return true;
    }
    return false;
}

static void check_binding(RuleContext *cx, const Resolution *names, const Binding *binding) {
    const Schema *schema = schema_of(cx);
    Candidates candidates = find_candidates(cx, binding);
    const char *hint = candidates.renamed ? arena_format(statement_arena(cx), "; it has been renamed to %.*s",
                                                         TEXT_ARGS(candidates.renamed->name))
                                          : did_you_mean(cx, &candidates.suggestion);
    // It may be a function that the known part of the schema does not have.
    if (binding_facts(schema)->bare_functions && !binding->source && !schema_is_complete(schema) && !hint[0])
        return;
    bool is_alias = is_own_alias(cx, names, binding, &candidates.suggestion);
    Finding *finding = report(cx, binding->node->span, "%s column %.*s%s", owner_text(cx, binding),
                              TEXT_ARGS(binding->name->text), is_alias ? "" : hint);
    if (is_alias)
        finding->help = "An alias of the select list is not visible here. Repeat its expression, or use a subquery.";
}

static bool comes_later(RuleContext *cx, const Binding *binding) {
    if (binding->source)
        return binding->source->table && comes_with_later_migration(cx, binding->source->table, binding->name);
    for (const Scope *scope = binding->scope; scope; scope = scope->outer) {
        for (const Source *source = scope->sources.first; source; source = source->next) {
            if (!offer_name(cx, &(Suggestion){0}, TEXT("")))
                return false;
            if (source->table && comes_with_later_migration(cx, source->table, binding->name))
                return true;
        }
    }
    return false;
}

static void check_names(RuleContext *cx, const Resolution *names) {
    for (const Binding *binding = names->bindings; binding; binding = binding->next) {
        if (binding->kind == BOUND_NO_COLUMN && !existence_is_tested(cx, binding->name) && !comes_later(cx, binding))
            check_binding(cx, names, binding);
    }
}

// migration/invalid-ddl says the same of these.
static void check_definition(RuleContext *cx, const void *statement) {
    if (!runs_now(cx) || in_branch(cx) || enclosing(cx, Block))
        return;
    for_each(const Incident *, incident, incidents_of(schema_of(cx), statement)) {
        if (incident->kind == NAME_MISSING && incident->object == OBJECT_COLUMN && incident->subject &&
            !rule_is_on(cx, "migration/invalid-ddl"))
            report(cx, incident->span, "%.*s has no column %.*s", TEXT_ARGS(incident->subject->name),
                   TEXT_ARGS(incident->name));
    }
}

static void check_alter_table(RuleContext *cx, const AlterTable *stmt) {
    check_definition(cx, stmt);
}

static void check_create_table(RuleContext *cx, const CreateTable *stmt) {
    check_definition(cx, stmt);
}

static void check_create_index(RuleContext *cx, const CreateIndex *stmt) {
    check_definition(cx, stmt);
}

static bool is_unbound(void *names, const Node *part) {
    const Binding *binding = part->kind == NODE_ColumnRef ? find_binding(names, part) : NULL;
    return binding && binding->kind == BOUND_UNDECIDED && !binding->name->qualifier && !binding->name->placeholder;
}

// Outside its subqueries, a policy's condition sees its table alone.
static void check_policy(RuleContext *cx, const Command *command) {
    const Table *table = text_is_one_of(command->label, "create-policy alter-policy") && !ancestor(cx, 1)
                             ? find_table(schema_of(cx), captured_name(command, "table"))
                             : NULL;
    for (const Node *part = table && knows_columns(schema_of(cx), table) ? command->parts.first : NULL; part;
         part = part->next) {
        if (part->kind == NODE_Option)
            continue;
        const ColumnRef *unbound =
            as(ColumnRef, first_part(part, OWN_LEVEL, is_unbound, (void *)resolution_of(cx, part)));
        if (unbound)
            report(cx, unbound->span, "%.*s has no column %.*s", TEXT_ARGS(table->name),
                   TEXT_ARGS(unbound->name->text));
    }
}

const Rule query_unknown_column = {
    .id = "query/unknown-column",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A column reference matches nothing in scope.",
    .help = "Correct the name, or add the column before this statement.",
    .exempt = "Scopes with a source whose columns are not known, pseudo-columns, routine variables, aliases where the "
              "dialect allows them, columns whose existence the code has tested, and those in stored code that one of "
              "the next migrations adds.",
    .peers = "bytebase:BUILTIN_WALK_THROUGH_CHECK",
    .example = {DIALECT_POSTGRES, .bad = "SELECT totl FROM invoice;", .good = "SELECT total FROM invoice;",
                .schema = "CREATE TABLE invoice (id bigint PRIMARY KEY, total numeric);"},
    .handlers = HANDLERS(ON(resolved, check_names), AFTER(alter_table, check_alter_table),
                         AFTER(create_table, check_create_table), AFTER(create_index, check_create_index),
                         ON(command, check_policy)),
};
