// The items of FROM: tables, subqueries and functions.
#include "rules/analysis/names/resolver.h"

#include "rules/analysis/shapes.h"

Source *new_source(Resolver *r, SourceKind kind, const void *node, const Name *name) {
    Source *source = arena_new(r->arena, Source);
    source->kind = kind;
    source->node = node;
    source->name = stored_name(r->schema, name);
    source->scope = &r->level->scope;
    source->position = r->level->scope.source_count;
    source->next_in_statement = r->names->sources;
    if (node)
        record_meaning(r, node, MEANS_SOURCE, source);
    // A placeholder may stand for any name.
    r->level->open |= name && name->placeholder;
    return r->names->sources = source;
}

Source *source_named(const Resolver *r, const Level *level, Text name) {
    if (!(level->name_lengths & length_bit(name.length)))
        return NULL;
    if (level->sources_by_name.count)
        return map_get(&level->sources_by_name, NULL, name);
    for (size_t i = level->named_count; i-- > 0;) {
        if (same_name(r, level->named[i]->name, name))
            return level->named[i];
    }
    return NULL;
}

static void name_source(Resolver *r, Source *source) {
    Level *level = r->level;
    source->namesake = source_named(r, level, source->name);
    level->name_lengths |= length_bit(source->name.length);
    if (level->named_count < FEW_SOURCES) {
        level->named[level->named_count++] = source;
        return;
    }
    for (size_t i = level->sources_by_name.count ? FEW_SOURCES : 0; i < FEW_SOURCES; i++)
        *map_slot(&level->sources_by_name, r->arena, NULL, level->named[i]->name) = level->named[i];
    *map_slot(&level->sources_by_name, r->arena, NULL, source->name) = source;
}

// Tables of different schemas may share a name, as a further qualifier tells them apart.
static bool differ_in_case(const Resolver *r, const Source *a, const Source *b) {
    return r->facts->aliases_may_keep_case && !text_equals(a->name, b->name);
}

static bool may_share_name(const Source *a, const Source *b) {
    if (a->kind != SOURCE_STORED || b->kind != SOURCE_STORED || source_alias(a->node) || source_alias(b->node))
        return false;
    if (a->table && b->table)
        return a->table != b->table;
    const Name *first = table_name(a->node)->qualifier, *second = table_name(b->node)->qualifier;
    return first && second ? !text_equals_folded(first->text, second->text) || first->qualifier || second->qualifier
                           : first != second;
}

void show_source(Resolver *r, Source *source) {
    Level *level = r->level;
    *level->end = source;
    level->end = &source->next_visible;
    if (source->outputs) {
        source->open = source->outputs->open;
        link_definitions(r, level->rows, &source->outputs->rows);
    }
    if (!source->name.length)
        return;
    name_source(r, source);
    const Source *other = source->namesake;
    if (other && !other->hidden && other->position >= level->first_rival_position && source->node && other->node &&
        !r->facts->allows_repeated_sources &&
        (r->facts->names_clash_across_schemas || !may_share_name(source, other)) && !differ_in_case(r, source, other))
        add_clash(r, CLASH_SOURCE_NAMES,
                  source_name(source->node) ? (const void *)source_name(source->node) : source->node, source->name);
}

static Source *add_source(Resolver *r, Source *source) {
    Scope *scope = &r->level->scope;
    *(scope->sources.last ? &scope->sources.last->next : &scope->sources.first) = source;
    scope->sources.last = source;
    scope->source_count++;
    show_source(r, source);
    return source;
}

Source *add_row_source(Resolver *r, Text name, const Source *like) {
    Source *source = new_source(r, SOURCE_ROW, NULL, NULL);
    source->name = name;
    source->table = like->table;
    source->outputs = like->outputs;
    source->open = like->open;
    source->qualified_only = true;
    show_source(r, source);
    return source;
}

// ---- Tables

static bool has_transition_table(const Resolver *r, const CreateTrigger *trigger, const char *label, const Name *name) {
    const Option *option = find_option(trigger->options, label);
    const Name *given = option ? as(Name, option->value) : NULL;
    return given && same_name(r, stored_name(r->schema, given), stored_name(r->schema, name));
}

static bool is_trigger_table(const Resolver *r, const Name *name) {
    const CreateTrigger *trigger = r->names->enclosure ? r->names->enclosure->trigger : NULL;
    return trigger && !name->qualifier &&
           (lists_word(r->facts->trigger_tables, name->text) || has_transition_table(r, trigger, "new-table", name) ||
            has_transition_table(r, trigger, "old-table", name));
}

// A routine looks in its own schema or along its caller's path. Where those disagree, the table is not known.
static const Table *stored_table(const Resolver *r, const Name *name) {
    const Table *table = find_table(r->schema, name);
    const Namespace *home = r->names->enclosure && !name->qualifier ? r->names->enclosure->home : NULL;
    const Table *at_home = home ? find_table_named(r->schema, home, stored_name(r->schema, name)) : NULL;
    return !at_home ? table : !table || table == at_home ? at_home : NULL;
}

static bool lists_all_columns(const Resolver *r, const Table *table) {
    return knows_columns(r->schema, table) && table->kind != OBJECT_SEQUENCE &&
           !(r->facts->virtual_tables && table->kind == OBJECT_FOREIGN_TABLE);
}

// The source's columns as a list of their own, which can be renamed.
static Outputs *copied_outputs(Resolver *r, Source *source) {
    Source *original = memcpy(arena_new(r->arena, Source), source, sizeof *source);
    Outputs *outputs = new_outputs(r);
    outputs->implicit = true;
    if (source->outputs) {
        original->open = source->outputs->open;
        link_definitions(r, &outputs->rows, &source->outputs->rows);
    }
    expand_source(r, outputs, original);
    return outputs;
}

Source *resolve_table(Resolver *r, const TableRef *ref, bool may_be_cte) {
    Source *source = new_source(r, SOURCE_STORED, ref, source_name((const Node *)ref));
    if (!may_be_cte || !read_cte(r, source, ref->name)) {
        if (is_trigger_table(r, ref->name)) {
            source->kind = SOURCE_ROW;
            source->table = r->names->enclosure->row_table;
        } else if (!ref->remote && !ref->name->placeholder) {
            source->table = stored_table(r, ref->name);
        }
        source->open = !lists_all_columns(r, source->table);
    }
    if (ref->alias && ref->alias->columns.first)
        source->outputs = rename_outputs(r, copied_outputs(r, source), ref->alias->columns, ref->alias);
    add_source(r, source);
    bind_leniently(r, ref->options);
    return source;
}

// ---- Subqueries and functions

static Source *add_computed_source(Resolver *r, SourceKind kind, const Node *node, Outputs *outputs) {
    const Alias *alias = source_alias(node);
    Source *source = new_source(r, kind, node, alias ? alias->name : NULL);
    source->outputs = alias ? rename_outputs(r, outputs, alias->columns, alias) : outputs;
    return source;
}

static Source *resolve_derived(Resolver *r, const DerivedTable *derived, bool lateral) {
    Level *level = r->level;
    lateral |= derived->lateral;
    if (!lateral)
        r->level = level->outer;
    Outputs *outputs =
        is_resolved_whole(derived->query->kind) ? resolve_statement(r, derived->query) : unknown_outputs(r);
    r->level = level;
    Source *source = add_computed_source(r, SOURCE_DERIVED, (const Node *)derived, outputs);
    source->lateral = lateral;
    if (!r->facts->allows_repeated_derived_columns)
        expect_distinct_names(r, source->outputs, derived);
    return add_source(r, source);
}

// False if the columns of the function's result are not known.
static bool add_result_columns(Resolver *r, Outputs *outputs, const TableFunction *function) {
    const Call *call = function->calls.first == function->calls.last ? as(Call, function->calls.first) : NULL;
    if (!call || !call->name)
        return false;
    for_each(const ColumnDef *, column, function->columns)
        add_output(r, outputs, stored_name(r->schema, column->name))->type = column->type;
    if (function->columns.first)
        return true;
    const Overloads *overloads = find_routines(r->schema, call->name);
    if (overloads || !lists_word(r->facts->scalar_sources, call->name->text))
        return false;
    add_output(r, outputs,
               stored_name(r->schema, function->alias && function->alias->name ? function->alias->name : call->name));
    return true;
}

// As in T-SQL's VECTOR_SEARCH(TABLE = t AS a, ...), which brings that table into scope.
static void add_argument_tables(Resolver *r, const Call *call) {
    for (const Node *argument = call ? call->arguments.first : NULL; argument; argument = argument->next) {
        if (argument->kind == NODE_TableRef)
            resolve_table(r, (const TableRef *)argument, true);
    }
}

static Source *resolve_function(Resolver *r, const TableFunction *function) {
    for_each(const Node *, call, function->calls)
        bind_condition(r, call, NULL);
    add_argument_tables(r, as(Call, function->calls.first));
    bind_leniently(r, function->columns);
    Outputs *outputs = new_outputs(r);
    if (!add_result_columns(r, outputs, function))
        leave_open(outputs);
    else if (function->ordinality)
        add_output(r, outputs, TEXT("ordinality"));
    Source *source = add_computed_source(r, SOURCE_FUNCTION, (const Node *)function, outputs);
    const Call *call = as(Call, function->calls.first);
    if (!source->name.length && call)
        source->name = stored_name(r->schema, call->name);
    source->lateral = true;
    return add_source(r, source);
}

// ---- Sources that stand for others

// Takes the sources from `start` on out of sight.
static void hide_sources(Resolver *r, Source **start) {
    for (Source *source = *start; source; source = source->next_visible)
        source->hidden = true;
    *start = NULL;
    r->level->end = start;
}

// PIVOT groups by every column that it does not name, so it needs them all.
static Source *resolve_reshape(Resolver *r, const Reshape *reshape, bool lateral) {
    Source **start = r->level->end;
    resolve_source(r, reshape->source, lateral);
    bind_leniently(r, reshape->parts);
    for (Source *source = *start; source; source = source->next_visible)
        use_whole_row(r, r->level->rows, source);
    Text inner_name = *start ? (*start)->name : TEXT("");
    hide_sources(r, start);
    Source *source = add_computed_source(r, SOURCE_FUNCTION, (const Node *)reshape, unknown_outputs(r));
    if (!source->name.length)
        source->name = inner_name;
    return add_source(r, source);
}

static Source *resolve_aliased_join(Resolver *r, const Join *join, bool lateral) {
    Source **start = r->level->end;
    uint32_t first_rival_position = r->level->first_rival_position;
    r->level->first_rival_position = r->level->scope.source_count;
    resolve_join(r, join, lateral);
    r->level->first_rival_position = first_rival_position;
    bind_postponed(r);
    Outputs *outputs = new_outputs(r);
    outputs->implicit = true;
    expand_sources(r, outputs, *start);
    hide_sources(r, start);
    Source *source = add_computed_source(r, SOURCE_JOIN, (const Node *)join, outputs);
    show_source(r, source);
    return source;
}

Source *resolve_source(Resolver *r, const Node *node, bool lateral) {
    switch (node->kind) {
    case NODE_TableRef: return resolve_table(r, (const TableRef *)node, true);
    case NODE_DerivedTable: return resolve_derived(r, (const DerivedTable *)node, lateral);
    case NODE_TableFunction: return resolve_function(r, (const TableFunction *)node);
    case NODE_Reshape: return resolve_reshape(r, (const Reshape *)node, lateral);
    case NODE_Join:
        if (((const Join *)node)->alias)
            return resolve_aliased_join(r, (const Join *)node, lateral);
        resolve_join(r, (const Join *)node, lateral);
        return NULL;
    default:
        r->level->open = true;
        bind_children_leniently(r, node);
        return add_source(r, add_computed_source(r, SOURCE_FUNCTION, node, unknown_outputs(r)));
    }
}

void resolve_from(Resolver *r, NodeList from) {
    for_each(const Node *, item, from)
        resolve_source(r, item, false);
}
