#include "parsers/core/walk.h"
#include "rules/analysis/names/definitions.h"
#include "rules/analysis/schema/keys.h"
#include "rules/analysis/schema/model.h"
#include "rules/analysis/shapes.h"

Column *add_column(Schema *schema, Table *table, Text name) {
    Column *column = new_entity(schema, Column, OBJECT_COLUMN);
    column->table = table;
    column->type = resolve_type(schema, NULL);
    bind_name(schema, column, table, NAMES_OF_COLUMNS, name);
    list_append(schema, &table->columns, column);
    return column;
}

Column *assume_column(Schema *schema, Table *table, const Name *name) {
    Column *column = editable(Column, find_column(schema, table, name));
    if (column || !table || !name || knows_columns(schema, table))
        return column;
    column = add_column(schema, table, stored_name(schema, name));
    column->assumed = true;
    column->origin = table->origin;
    return column;
}

Column *require_column(Schema *schema, Table *table, const Name *name) {
    Column *column = assume_column(schema, table, name);
    if (!column && table)
        note_missing(schema, table, OBJECT_COLUMN, name);
    return column;
}

Column *copy_column(Schema *schema, Table *table, const Column *original) {
    Column *column = editable(Column, find_column_named(schema, table, original->name));
    if (column)
        return column;
    column = add_column(schema, table, original->name);
    column->type = original->type;
    if (column->type.user)
        add_link(schema, &editable(UserType, column->type.user)->columns, column);
    column->default_value = original->default_value;
    column->generated_as = original->generated_as;
    column->on_update = original->on_update;
    column->collation = original->collation;
    column->charset = original->charset;
    column->not_null = original->not_null;
    column->absorbs_null = original->absorbs_null;
    column->identity = original->identity;
    column->always = original->always;
    column->stored = original->stored;
    column->invisible = original->invisible;
    return column;
}

// ---- Sets of columns

ColumnArray one_column(Schema *schema, Column *column) {
    ColumnArray array = {arena_new(&schema->arena, Column *), column != NULL};
    array.items[0] = column;
    return array;
}

static const Name *named_column(const Node *node) {
    const IndexKey *key = as(IndexKey, node);
    return key ? key->column : as(Name, node) ? as(Name, node) : assigned_column(node);
}

ColumnArray columns_named(Schema *schema, Table *table, NodeList names, bool required) {
    ColumnArray array = {arena_allocate(&schema->arena, list_length(names) * sizeof(Column *)), 0};
    for_each(const Node *, name, names) {
        Column *column = (required ? require_column : assume_column)(schema, table, named_column(name));
        if (column)
            array.items[array.count++] = column;
    }
    return array;
}

typedef struct {
    Visitor visitor;
    Schema *schema;
    Table *table;
    Map seen;
    VECTOR(Column *) found;
} ColumnSearch;

static bool note_column(Visitor *visitor, const Node *node) {
    ColumnSearch *search = (ColumnSearch *)visitor;
    const ColumnRef *reference = as(ColumnRef, node);
    Column *column = reference ? assume_column(search->schema, search->table, reference->name) : NULL;
    void **seen = column ? map_slot(&search->seen, search->schema->scratch, column, TEXT("")) : NULL;
    if (seen && !*seen) {
        *seen = column;
        vector_push(&search->found, column);
    }
    return !reference;
}

ColumnArray columns_read(Schema *schema, Table *table, const Node *expression) {
    ColumnSearch search = {.visitor = {note_column, NULL}, .schema = schema, .table = table};
    if (expression)
        walk(expression, &search.visitor);
    ColumnArray array = {arena_allocate(&schema->arena, search.found.count * sizeof(Column *)), 0};
    for_each_item(Column **, column, search.found)
        array.items[array.count++] = *column;
    vector_free(&search.found);
    return array;
}

// ---- Definitions

static void own_sequence(Schema *schema, Column *column, Table *sequence) {
    void **owner = map_slot(&schema->sequence_owners, &schema->arena, sequence, TEXT(""));
    assign(schema, *owner, column);
    if (column) {
        add_link(schema, &column->users, sequence);
        add_link(schema, &column->table->dependents, sequence);
    }
}

bool is_owned_by(const Schema *schema, const Table *sequence, const void *owner) {
    const Column *column = map_get(&schema->sequence_owners, sequence, TEXT(""));
    return column && (column == owner || column->table == owner);
}

void set_sequence_owner(Schema *schema, Table *sequence, const Name *column) {
    const Column *owner = column ? find_column(schema, find_table(schema, column->qualifier), column) : NULL;
    if (sequence->kind == OBJECT_SEQUENCE)
        own_sequence(schema, editable(Column, owner), sequence);
}

static void drop_own_sequences(Schema *schema, const Column *column) {
    for_each_recent_user(link, column) {
        if (is_owned_by(schema, link->target, column))
            drop_object(schema, link->target, DROP_QUIETLY);
    }
}

void add_own_sequence(Schema *schema, Column *column, const Node *written) {
    Text name = column->inherited ? TEXT("") : generated_sequence_name(schema, column);
    if (!name.length)
        return;
    Table *sequence = add_table(schema, column->table->space, name, OBJECT_SEQUENCE);
    sequence->columns_listed = sequence->keys_listed = false;
    sequence->unsure = mentions_word(sql_of(schema, written), TEXT("sequence"));
    own_sequence(schema, column, sequence);
}

static void make_identity(Schema *schema, Column *column, bool always, const Node *written) {
    if (!column->identity)
        add_own_sequence(schema, column, written);
    assign(schema, column->identity, true);
    assign(schema, column->always, always);
    assign(schema, column->not_null, true);
}

void end_identity(Schema *schema, Column *column) {
    assign(schema, column->identity, false);
    assign(schema, column->always, false);
}

static void set_default(Schema *schema, Column *column, const Node *value) {
    assign(schema, column->default_value, sql_of(schema, is_null_literal(value) ? NULL : value));
    note_dependencies(schema, column, value);
}

static void set_expression(Schema *schema, Column *column, const Node *value) {
    assign(schema, column->generated_as, sql_of(schema, value));
    note_dependencies(schema, column, value);
    ColumnArray inputs =
        knows_columns(schema, column->table) ? columns_read(schema, column->table, value) : (ColumnArray){0};
    for (size_t i = 0; i < inputs.count; i++)
        add_dependence(schema, inputs.items[i],
                       (Dependency){.dependant = (Entity *)column, .sql = column->generated_as.bytes});
}

static bool absorbs_null(const Constraint *attribute) {
    const Option *conflict =
        attribute->form == CONSTRAINT_NOT_NULL ? find_option(attribute->options, "conflict") : NULL;
    return conflict ? text_is_one_of(conflict->text, "ignore replace")
                    : find_option(attribute->options, "on-null") != NULL;
}

static void set_attribute(Schema *schema, Column *column, const Constraint *attribute) {
    if (absorbs_null(attribute))
        assign(schema, column->absorbs_null, true);
    switch (attribute->form) {
    case CONSTRAINT_NULL: assign(schema, column->not_null, false); break;
    case CONSTRAINT_NOT_NULL: assign(schema, column->not_null, true); break;
    case CONSTRAINT_DEFAULT: set_default(schema, column, attribute->expression); break;
    case CONSTRAINT_IDENTITY: make_identity(schema, column, attribute->always, (const Node *)attribute); break;
    case CONSTRAINT_ON_UPDATE: assign(schema, column->on_update, sql_of(schema, attribute->expression)); break;
    case CONSTRAINT_GENERATED:
        set_expression(schema, column, attribute->expression);
        assign(schema, column->stored, attribute->stored);
        break;
    default: break;
    }
}

// MySQL's SERIAL brings a unique key, NCHAR a character set and BINARY a collation. The model lists none of them.
static void doubt_what_type_implies(Schema *schema, Column *column, const DataType *type) {
    if (column->type.self_fills)
        assign(schema, column->table->unsure, true);
    else if (column->type.family == FAMILY_TEXT &&
             (text_starts_with(type->name->text, "n") || find_option(type->options, "binary")))
        assign(schema, column->unsure, true);
}

void define_column(Schema *schema, Column *column, const ColumnDef *definition) {
    const DataType *type = definition->type;
    if (type) {
        assign(schema, column->type, keep_type(schema, type));
        assign(schema, column->charset, word_of(schema, (const Node *)type->charset));
        if (column->type.user)
            add_link(schema, &editable(UserType, column->type.user)->columns, column);
        if (column->type.self_fills && column->type.family == FAMILY_INTEGER)
            make_identity(schema, column, false, NULL);
        if (schema->facts->namespace_is_database)
            doubt_what_type_implies(schema, column, type);
    }
    if (type || definition->collation)
        assign(schema, column->collation, word_of(schema, (const Node *)definition->collation));
    if (find_option(definition->options, "comment"))
        assign(schema, column->comment, option_word_of(schema, definition->options, "comment"));
    if (find_option(definition->options, "invisible"))
        assign(schema, column->invisible, true);
    for_each(const Constraint *, attribute, definition->constraints) {
        if (attribute->kind == NODE_Constraint)
            set_attribute(schema, column, attribute);
    }
}

void place_column(Schema *schema, Column *column, bool first, const Name *after) {
    Column *previous = require_column(schema, column->table, after);
    if ((!first && !previous) || previous == column)
        return;
    list_remove(schema, &column->table->columns, column);
    list_insert(schema, &column->table->columns, previous, column);
}

static void forget_attributes(Schema *schema, Column *column) {
    assign(schema, column->not_null, is_in_primary_key(column));
    if (schema->facts->redefinition_keeps_default)
        return;
    assign(schema, column->default_value, TEXT(""));
    assign(schema, column->generated_as, TEXT(""));
    assign(schema, column->on_update, TEXT(""));
    assign(schema, column->comment, TEXT(""));
    assign(schema, column->identity, false);
    assign(schema, column->invisible, false);
}

static void change_attribute(Schema *schema, Column *column, const Option *option) {
    const Option *generated = text_is(option->label, "set-identity") ? find_option(option->parts, "generated") : NULL;
    if (generated)
        assign(schema, column->always, text_is(generated->text, "always"));
    else if (text_is_one_of(option->label, "visible invisible"))
        assign(schema, column->invisible, text_is(option->label, "invisible"));
}

void alter_column(Schema *schema, Table *table, const AlterColumn *action) {
    const ColumnDef *definition = action->definition;
    const Name *name =
        definition && definition->name && schema->facts->alters_by_old_names ? definition->name : action->name;
    if (is_guarded(schema, action->if_exists) &&
        was_vacated(schema, table, NAMES_OF_COLUMNS, stored_name(schema, name)))
        return;
    Column *column = (action->if_exists ? assume_column : require_column)(schema, table, name);
    if (!column)
        return;
    check_conversion(schema, column, action);
    if (schema->branch_depth && definition && definition->type)
        assign(schema, column->unsure, true);
    switch (action->change) {
    case COLUMN_REDEFINE: forget_attributes(schema, column); break;
    case COLUMN_SET_DEFAULT:
    case COLUMN_DROP_DEFAULT:
        set_default(schema, column, action->value);
        if (schema->facts->serial_is_a_default)
            end_identity(schema, column);
        break;
    case COLUMN_SET_NOT_NULL: assign(schema, column->not_null, true); break;
    case COLUMN_DROP_NOT_NULL: assign(schema, column->not_null, false); break;
    case COLUMN_ADD_IDENTITY:
        end_identity(schema, column); // a serial's default may have gone with its sequence
        make_identity(schema, column, mentions_word(sql_of(schema, action), TEXT("always")), (const Node *)action);
        break;
    case COLUMN_DROP_IDENTITY:
        end_identity(schema, column);
        drop_own_sequences(schema, column);
        break;
    case COLUMN_SET_EXPRESSION: set_expression(schema, column, action->value); break;
    case COLUMN_DROP_EXPRESSION: assign(schema, column->generated_as, TEXT("")); break;
    default: break;
    }
    for_each(const Option *, option, action->options) {
        if (option->kind == NODE_Option)
            change_attribute(schema, column, option);
    }
    if (definition) {
        define_column(schema, column, definition);
        add_column_constraints(schema, column, definition, OWN_KEYS);
        add_column_constraints(schema, column, definition, FOREIGN_KEYS);
    }
    place_column(schema, column, action->first, action->after);
}

// ---- Dropping

// False if no part would be left, or if the index has so many that the engine never made it.
static bool narrow_index(Schema *schema, Index *index, const Column *column) {
    enum { MOST_PARTS = 32 }; // in MariaDB; MySQL takes 16
    if (index->part_count > MOST_PARTS)
        return false;
    IndexPart *parts = arena_allocate(&schema->arena, index->part_count * sizeof *parts);
    size_t count = 0;
    for (size_t i = 0; i < index->part_count; i++) {
        if (index->parts[i].column != column)
            parts[count++] = index->parts[i];
    }
    assign(schema, index->parts, parts);
    assign(schema, index->part_count, count);
    if (index->constraint)
        assign(schema, index->constraint->columns, key_columns(schema, index));
    return count > 0;
}

void drop_column(Schema *schema, Column *column) {
    if (!column || !drop_entity(schema, column, &column->table->columns))
        return;
    bool narrows = schema->facts->narrows_indexes;
    for_each(const Link *, link, column->users) {
        Entity *user = link->target;
        if (user->kind == OBJECT_INDEX && !(narrows && narrow_index(schema, (Index *)user, column)))
            drop_index(schema, (Index *)user);
        else if (user->kind == OBJECT_CONSTRAINT && !((TableConstraint *)user)->index)
            drop_constraint(schema, (TableConstraint *)user);
    }
    drop_own_sequences(schema, column);
}
