// Binds a column reference, from its own scope outwards.
#include "rules/analysis/names/resolver.h"

#include "rules/analysis/shapes.h"

static inline void search_source(Resolver *r, Search *search, Source *source, Text name) {
    Found found = {.source = source};
    if (source->outputs)
        found.output = find_output(r, source->outputs, name);
    else if (source->table)
        found.column = find_column_named(r->schema, source->table, name);
    if (!found.column && !found.output) {
        search->open_count += source->open;
        search->open = source->open ? source : search->open;
        search->has_unnamed |= source->outputs && source->outputs->has_unnamed;
        search->has_table |= !source->outputs || source->outputs->implicit;
    } else if (search->found.source) {
        search->rival = source;
    } else {
        search->found = found;
        if (found.output && found.output->namesake && !r->facts->allows_repeated_view_columns)
            search->rival = source;
    }
}

static bool is_in_sight(const Source *source, Sight sight) {
    return !source->qualified_only && (sight == SEES_ALL || source->target == (sight == SEES_TARGETS));
}

Search search_sources(Resolver *r, Source *first, const Source *end, Text name, Sight sight) {
    Search search = {0};
    for (Source *source = first; source && source != end && spend(r, 1); source = source->next_visible) {
        search.depends_on_name |= source->outputs || source->table || source->has_merged_columns;
        if (is_in_sight(source, sight) && !is_merged_away(r, source, name))
            search_source(r, &search, source, name);
    }
    return search;
}

Binding *new_binding(Resolver *r, const void *node, const Name *name) {
    Binding *binding = arena_new(r->arena, Binding);
    binding->next = r->names->bindings;
    binding->node = node;
    binding->name = name;
    binding->scope = r->level ? &r->level->scope : NULL;
    record_meaning(r, node, MEANS_BINDING, binding);
    return r->names->bindings = binding;
}

static void fail(const Resolver *r, Binding *binding, BindingKind fault) {
    binding->kind = r->lenient || r->names->abandoned || binding->name->placeholder ? BOUND_UNDECIDED : fault;
}

static void bind_to(Resolver *r, Binding *binding, Found found, Text name) {
    use_column(r, r->user, found, name);
    binding->kind = BOUND_COLUMN;
    binding->source = found.source;
    binding->column = found.column;
    binding->output = found.output;
    binding->optional = found.source->optional;
    // A column that USING has merged belongs to the side that it is taken from.
    const Output *merged = found.source->kind == SOURCE_JOIN && !found.source->node ? found.output : NULL;
    if (merged && merged->source && merged->source->node) {
        binding->source = merged->source;
        binding->column = merged->column;
        binding->output = merged->input;
        binding->optional |= merged->optional;
    }
}

static void bind_to_match(Resolver *r, Binding *binding, const Search *search, Text name, bool tolerant) {
    bind_to(r, binding, search->found, name);
    if (!search->rival)
        return;
    Search other = {0};
    search_source(r, &other, search->rival, name);
    use_column(r, r->user, other.found, name);
    binding->rival = search->rival;
    fail(r, binding, tolerant ? BOUND_UNDECIDED : BOUND_AMBIGUOUS);
}

// The name may belong to any of the open sources. Tells whether all of those now count as used.
static bool use_open_sources(Resolver *r, Source *first, const Source *end) {
    bool all_used = true;
    for (Source *source = first; source && source != end && spend(r, 1); source = source->next_visible) {
        if (source->open && source->outputs)
            use_column(r, r->user, (Found){.source = source}, TEXT(""));
        source->used |= source->open && !source->in_own_condition;
        all_used &= source->used || !source->open;
    }
    return all_used;
}

static bool is_row_column(const Resolver *r, const Source *source, const Name *name) {
    return lists_word(r->facts->row_columns, name->text) &&
           !(source && source->table && text_is(source->table->engine, "without rowid"));
}

// What the sources that were searched may have without listing it.
static bool bind_to_unlisted(Resolver *r, Binding *binding, const Search *search, Source *only, Text name) {
    if (is_row_column(r, only, binding->name) && (search->has_table || r->facts->allows_repeated_sources)) {
        binding->kind = BOUND_BUILT_IN;
        if (only)
            only->used = true;
        return true;
    }
    if (search->open_count == 1 && !binding->name->placeholder)
        bind_to(r, binding, (Found){.source = search->open}, name);
    return search->open_count || (search->has_unnamed && binding->name->quoted);
}

Binding *bind_within(Resolver *r, const void *node, const Name *name, Source *first, const Source *end, Sight sight) {
    Binding *binding = new_binding(r, node, name);
    Text stored = stored_name(r->schema, name);
    Search search = search_sources(r, first, end, stored, sight);
    Source *only = first && first->next_visible == end ? first : NULL;
    if (search.found.source) {
        bind_to_match(r, binding, &search, stored, false);
    } else if (search.open_count > 1) {
        use_open_sources(r, first, end);
    } else if (!bind_to_unlisted(r, binding, &search, only, stored)) {
        binding->source = sight == SEES_TARGETS && !only ? NULL : only;
        fail(r, binding, lists_word(r->facts->bare_words, name->text) ? BOUND_BUILT_IN : BOUND_NO_COLUMN);
    }
    return binding;
}

// ---- Qualified names

static bool is_visible(const Level *level, const Source *source) {
    return !source->hidden && source->position >= level->first_visible_position;
}

// In schema.table.column, whether the source is in that schema, as far as is known.
static bool fits_schema(const Source *source, const Name *schema) {
    const Name *table = table_name(source->node);
    const Namespace *space = source->table ? source->table->space : NULL;
    if (!schema || !schema->text.length)
        return true;
    if (table && table->qualifier && table->qualifier->text.length)
        return text_equals_folded(table->qualifier->text, schema->text);
    return !space || !space->name.length || text_equals_folded(space->name, schema->text);
}

// The visible source that has the name, from `source` back.
static Source *next_qualified(Resolver *r, const Level *level, Source *source, const Name *qualifier) {
    while (source && !(is_visible(level, source) && fits_schema(source, qualifier->qualifier)))
        source = spend(r, 1) ? source->namesake : NULL;
    return source;
}

static Source *find_qualifier(Resolver *r, const Name *qualifier, Text name, bool *uncertain) {
    for (const Level *level = r->level; level; level = level->outer) {
        Source *source = next_qualified(r, level, source_named(r, level, name), qualifier);
        if (source)
            return source;
        *uncertain |= level->open;
    }
    return NULL;
}

// Binds the last part of `name` as a column of the source that the part before it names. False if none has that name.
static bool bind_in_named_source(Resolver *r, Binding *binding, const Name *name) {
    Text qualifier = stored_name(r->schema, name->qualifier), column = stored_name(r->schema, name);
    Source *lacking = NULL;
    for (const Level *level = r->level; level && (!lacking || r->facts->qualifiers_search_outward);
         level = level->outer) {
        Source *first = next_qualified(r, level, source_named(r, level, qualifier), name->qualifier);
        if (!first)
            continue;
        Search search = {0};
        for (Source *source = first; source;
             source = spend(r, 1) ? next_qualified(r, level, source->namesake, name->qualifier) : NULL)
            search_source(r, &search, source, column);
        binding->name = name;
        if (search.found.source) {
            // Two sources of one name are a fault of their own, where they are one at all.
            bind_to_match(r, binding, &search, column, first->namesake != NULL);
            return true;
        }
        if (bind_to_unlisted(r, binding, &search, first, column) || level->open)
            return true;
        lacking = lacking ? lacking : first;
    }
    if (!lacking)
        return false;
    binding->source = lacking;
    bool is_function = r->facts->row_functions && (lists_word(r->facts->row_functions, name->text) ||
                                                   find_routines(r->schema, &(Name){.text = column, .quoted = true}));
    if (is_function)
        use_whole_row(r, r->user, lacking);
    fail(r, binding, is_function || lists_word(r->facts->bare_words, name->text) ? BOUND_BUILT_IN : BOUND_NO_COLUMN);
    return true;
}

static bool bind_to_variable(const Resolver *r, Binding *binding, const Name *root) {
    const Enclosure *enclosure = r->names->enclosure;
    if (!enclosure || !enclosure->procedural)
        return false;
    binding->variable = find_variable(enclosure, root->text);
    if (!binding->variable && !lists_word(r->facts->routine_words, root->text))
        return false;
    binding->kind = BOUND_VARIABLE;
    binding->partial = root != binding->name;
    return true;
}

static bool bind_unqualified(Resolver *r, Binding *binding, const Name *name);

// Whether the name may start with a sequence, a package, a type or their schema.
static bool names_other_object(const Resolver *r, const Name *name, const Name *root) {
    if (lists_word(r->facts->bare_words, name->text))
        return true;
    return r->facts->bare_functions &&
           (lists_word(r->facts->system_packages, root->text) || name->qualifier != root ||
            find_routines(r->schema, root) || find_namespace(r->schema, root) || find_type(r->schema, root) ||
            (find_table(r->schema, root) && find_table(r->schema, root)->kind == OBJECT_SYNONYM));
}

static void fail_qualifier(Resolver *r, Binding *binding, const Name *qualifier) {
    bool uncertain = qualifier->placeholder || (r->names->enclosure && r->names->enclosure->has_unseen_variables);
    find_qualifier(r, qualifier, stored_name(r->schema, qualifier), &uncertain);
    fail(r, binding, uncertain ? BOUND_UNDECIDED : BOUND_NO_SOURCE);
}

static void bind_qualified(Resolver *r, Binding *binding, const Name *name) {
    const Name *root = name;
    while (root->qualifier)
        root = root->qualifier;
    bool found = bind_in_named_source(r, binding, name);
    if (found && binding->kind != BOUND_NO_COLUMN)
        return;
    // A record may have a table's name, and then supplies what the table lacks.
    bool is_trigger_row = found && binding->source->kind == SOURCE_ROW;
    if ((!is_trigger_row && name->qualifier == root && bind_to_variable(r, binding, root)) || found)
        return;
    for (const Name *column = name->qualifier; column != root; column = column->qualifier) {
        binding->partial = true;
        if ((r->facts->dotted_fields || r->names->enclosure) && bind_in_named_source(r, binding, column))
            return;
    }
    if (bind_to_variable(r, binding, root))
        return;
    // With an open source in scope, any misspelt qualifier could be its column; only a known column counts.
    if (r->facts->dotted_fields && !r->facts->bare_functions) {
        binding->partial = true;
        if (bind_unqualified(r, binding, root))
            return;
    }
    *binding = (Binding){.next = binding->next, .node = binding->node, .name = name, .scope = binding->scope};
    if (names_other_object(r, name, root))
        binding->kind = BOUND_BUILT_IN;
    else
        fail_qualifier(r, binding, name->qualifier);
}

Source *bind_star_qualifier(Resolver *r, const Star *star) {
    Binding *binding = new_binding(r, star, star->qualifier);
    bool uncertain = false;
    Source *source = find_qualifier(r, star->qualifier, stored_name(r->schema, star->qualifier), &uncertain);
    const Name *root = star->qualifier;
    while (root->qualifier)
        root = root->qualifier;
    binding->source = source;
    if (source)
        binding->kind = BOUND_WHOLE_ROW;
    else if (!bind_to_variable(r, binding, root))
        fail_qualifier(r, binding, star->qualifier);
    return source;
}

// ---- Unqualified names

static Output *visible_alias(Resolver *r, const Level *level, Text name) {
    Output *output = level->aliases ? find_output(r, level->aliases, name) : NULL;
    return output && r->facts->only_explicit_aliases && output->item && !output->item->alias ? NULL : output;
}

Name *source_of_field(Resolver *r, const Field *field) {
    const ColumnRef *operand =
        field && r->facts->whole_rows && !r->facts->dotted_fields ? as(ColumnRef, field->operand) : NULL;
    if (!operand || operand->name->qualifier || find_variable(r->names->enclosure, operand->name->text))
        return NULL;
    Text stored = stored_name(r->schema, operand->name);
    for (const Level *level = r->level; level; level = level->outer) {
        Search search = search_sources(r, *level->visible, NULL, stored, level->sight);
        if (search.found.source || search.open_count || level->open)
            return NULL;
    }
    bool uncertain = false;
    return find_qualifier(r, operand->name, stored, &uncertain) ? operand->name : NULL;
}

static bool bind_to_other_than_column(Resolver *r, Binding *binding, const Name *name, Text stored) {
    if (bind_to_variable(r, binding, name))
        return true;
    bool uncertain = false;
    Source *row = r->facts->whole_rows ? find_qualifier(r, name, stored, &uncertain) : NULL;
    if (row && row->open && !row->outputs && !binding->partial && r->facts->bare_functions)
        return false;
    if (row) {
        use_whole_row(r, r->user, row);
        binding->kind = row->open ? BOUND_UNDECIDED : BOUND_WHOLE_ROW;
        binding->source = row->open ? NULL : row;
        return true;
    }
    if (!lists_word(r->facts->bare_words, name->text) && !(r->facts->bare_functions && find_routines(r->schema, name)))
        return false;
    binding->kind = BOUND_BUILT_IN;
    return true;
}

static void note_shadowed_variable(const Resolver *r, Binding *binding, const Name *name) {
    const Node *variable = find_variable(r->names->enclosure, name->text);
    if (!variable || variable->kind == NODE_CreateRoutine || variable->kind == NODE_Block ||
        variable->kind == NODE_Label)
        return;
    binding->variable = variable;
    if (r->facts->variables_win || binding->kind == BOUND_AMBIGUOUS)
        binding->kind = BOUND_VARIABLE;
}

static bool is_blind(const Resolver *r, const Level *level) {
    return level->blind.visible == level->visible && level->blind.newest == r->names->sources &&
           level->sight == SEES_ALL;
}

static Search search_level(Resolver *r, Level *level, Text name) {
    if (is_blind(r, level))
        return level->blind.search;
    Search search = search_sources(r, *level->visible, NULL, name, level->sight);
    if (!search.depends_on_name && level->sight == SEES_ALL && !r->names->abandoned)
        level->blind = (BlindSearch){search, level->visible, r->names->sources, false};
    return search;
}

static void use_open_sources_of(Resolver *r, Level *level) {
    if (!is_blind(r, level))
        use_open_sources(r, *level->visible, NULL);
    else if (!level->blind.all_used)
        level->blind.all_used = use_open_sources(r, *level->visible, NULL);
}

// False if nothing is known to have the name, though an open source may.
static bool bind_unqualified(Resolver *r, Binding *binding, const Name *name) {
    Text stored = stored_name(r->schema, name);
    Search passed = {0};
    bool uncertain = false;
    binding->name = name;
    for (Level *level = r->level; level; level = level->outer) {
        Search search = search_level(r, level, stored);
        Output *alias = visible_alias(r, level, stored);
        bool is_that_column = alias && alias->item && !alias->item->alias && !search.rival;
        if (alias && !is_that_column)
            use_output(r, r->user, alias);
        if (search.found.source && !(alias && search.rival)) {
            bind_to_match(r, binding, &search, stored, level->tolerates_ambiguity || passed.open_count);
            if (passed.open_count)
                *binding =
                    (Binding){.next = binding->next, .node = binding->node, .name = name, .scope = binding->scope};
            note_shadowed_variable(r, binding, name);
            return true;
        }
        if (search.open_count)
            use_open_sources_of(r, level);
        if (alias && !(is_that_column && search.open_count)) {
            use_output(r, r->user, alias);
            binding->kind = passed.open_count ? BOUND_UNDECIDED : BOUND_OUTPUT;
            binding->output = passed.open_count ? NULL : alias;
            return true;
        }
        passed.open = search.open ? search.open : passed.open;
        passed.open_count += search.open_count;
        passed.has_table |= search.has_table;
        passed.has_unnamed |= search.has_unnamed;
        uncertain |= level->open;
    }
    if (binding->partial)
        return passed.open_count > 0 && !schema_is_complete(r->schema);
    if (bind_to_other_than_column(r, binding, name, stored))
        return true;
    const Scope *scope = binding->scope;
    Source *only = scope && scope->source_count == 1 && !scope->outer ? scope->sources.first : NULL;
    uncertain |= (r->names->enclosure && r->names->enclosure->has_unseen_variables) ||
                 (name->quoted && r->facts->quoted_names_as_text);
    if (uncertain && passed.open_count)
        return true;
    if (!bind_to_unlisted(r, binding, &passed, only, stored))
        fail(r, binding, uncertain ? BOUND_UNDECIDED : BOUND_NO_COLUMN);
    return true;
}

Binding *bind_reference(Resolver *r, const void *node, const Name *name) {
    Binding *binding = new_binding(r, node, name);
    if (name->qualifier)
        bind_qualified(r, binding, name);
    else
        bind_unqualified(r, binding, name);
    return binding;
}
