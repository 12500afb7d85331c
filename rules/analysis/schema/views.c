#include "parsers/core/walk.h"
#include "rules/analysis/names/definitions.h"
#include "rules/analysis/names/facts.h"
#include "rules/analysis/schema/model.h"
#include "rules/analysis/shapes.h"

typedef struct {
    Visitor visitor;
    Schema *schema;
    Table *view;
    Map cte_names;
} SourceSearch;

static bool note_source(Visitor *visitor, const Node *node) {
    SourceSearch *search = (SourceSearch *)visitor;
    Schema *schema = search->schema;
    const Cte *cte = as(Cte, node);
    if (cte)
        *map_slot(&search->cte_names, schema->scratch, NULL, stored_name(schema, cte->name)) = search;
    const Name *name = table_name(node);
    if (!name || (!name->qualifier && map_get(&search->cte_names, NULL, stored_name(schema, name))))
        return true;
    Table *source = editable(Table, find_table(schema, name));
    const Link *newest = source ? source->dependents.last : NULL;
    if (source && source != search->view && !(newest && newest->target == search->view))
        add_link(schema, &source->dependents, search->view);
    return true;
}

// A replaced view is a new entity, so that the tables which the old one read no longer have it as a dependent.
static Table *replace_view(Schema *schema, Table *old) {
    drop_entity(schema, old, &old->space->tables);
    Table *view = add_table(schema, old->space, old->name, OBJECT_VIEW);
    view->origin = old->origin;
    view->dependents = old->dependents;
    view->triggers = old->triggers;
    view->unsure = old->unsure || schema->branch_depth > 0;
    for_each(const Dependency *, dependence, dependences_on(schema, old))
        add_dependence(schema, view, *dependence);
    for_each(Trigger *, trigger, view->triggers) {
        assign(schema, trigger->table, view);
        bind_name(schema, trigger, trigger_owner(schema, view), NAMES_OF_TRIGGERS, trigger->name);
    }
    return view;
}

// PostgreSQL lets a view gain columns only at its end. A name that is merely missing may be one that was not worked
// out.
static void check_replacement(Schema *schema, const Table *old, const Table *view) {
    if (!schema->facts->tracks_dependencies || !knows_columns(schema, old) || !view->columns_listed || old->unsure)
        return;
    const Column *in_place = view->columns.first;
    for_each(const Column *, column, old->columns) {
        const Column *namesake = find_column_named(schema, view, column->name);
        if (namesake ? namesake != in_place : view->columns.count < old->columns.count) {
            refuse_for(schema, VIEW_LOSES_COLUMN, column);
            return;
        }
        in_place = in_place ? in_place->next : NULL;
    }
}

void replay_create_view(Schema *schema, const CreateView *stmt) {
    Namespace *space = home_namespace(schema, stmt->name, stmt->temporary);
    Table *old = lookup(schema, space, NAMES_OF_TABLES, stored_name(schema, stmt->name));
    ObjectKind kind = stmt->materialized ? OBJECT_MATERIALIZED_VIEW : OBJECT_VIEW;
    bool replaces = old && stmt->or_replace && !old->assumed && old->kind == OBJECT_VIEW;
    if (old && stmt->or_replace && !replaces && old->kind == kind)
        drop_object(schema, old, DROP_QUIETLY);
    Table *view = replaces ? replace_view(schema, old)
                           : create_relation(schema, stmt->name, kind, stmt->temporary, stmt->if_not_exists);
    if (!view)
        return;
    view->definition = sql_of(schema, stmt);
    view->schema_bound =
        binding_facts(schema)->binds_views_to_schema && mentions_word(view->definition, TEXT("schemabinding"));
    add_query_columns(schema, view, (const Node *)stmt->query, stmt->columns);
    if (replaces)
        check_replacement(schema, old, view);
    note_dependencies(schema, view, (const Node *)stmt->query);
    SourceSearch search = {.visitor = {note_source, NULL}, .schema = schema, .view = view};
    if (stmt->query)
        walk(stmt->query, &search.visitor);
}
