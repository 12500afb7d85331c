// From names as they are written to entities, and how much is known of them.
#include "rules/analysis/schema/model.h"

enum { LONGEST_COPY_CHAIN = 3 };

// Kept out of line, so that a name which is stored as written costs no more than a few comparisons.
__attribute__((noinline)) static Text cut_and_fold(const Schema *schema, const Name *name) {
    Text text = name->text;
    size_t longest = schema->facts->longest_name;
    if (longest && text.length > longest) {
        text.length = longest;
        while (text.length && (text.bytes[text.length] & 0xC0) == 0x80)
            text.length--;
    }
    NameFolding folding = name->quoted ? FOLD_NONE : schema->options.parse->dialect->folding;
    if (folding == FOLD_NONE || !text_has_letters_from(text, folding == FOLD_LOWER ? 'A' : 'a'))
        return text;
    char *copy = arena_allocate(schema->scratch, text.length);
    for (size_t i = 0; i < text.length; i++)
        copy[i] = (char)(folding == FOLD_LOWER ? ascii_lower(text.bytes[i]) : ascii_upper(text.bytes[i]));
    return (Text){copy, text.length};
}

Text stored_name(const Schema *schema, const Name *name) {
    if (!name)
        return TEXT("");
    const NameFolding folding = schema->options.parse->dialect->folding;
    const bool keeps_case = folding == FOLD_NONE || (folding == FOLD_LOWER && name->without_capitals);
    const size_t longest = schema->facts->longest_name;
    return keeps_case && (name->text.length <= longest || !longest) ? name->text : cut_and_fold(schema, name);
}

bool same_column_name(const Schema *schema, Text a, Text b) {
    return schema->names[NAMES_OF_COLUMNS].ignores_case ? text_equals_folded(a, b) : text_equals(a, b);
}

// ---- Namespaces

// That of another database is "database.schema".
static Text namespace_key(const Schema *schema, const Name *qualifier) {
    Text name = qualifier->text.length ? stored_name(schema, qualifier) : text_of(schema->facts->default_namespace);
    const Name *database = qualifier->qualifier;
    if (!database || !schema->facts->reaches_other_databases ||
        text_equals_folded(database->text, schema->session.database))
        return name;
    return text_of(arena_format(schema->scratch, "%.*s.%.*s", TEXT_ARGS(database->text), TEXT_ARGS(name)));
}

bool names_temporary_table(const Schema *schema, const Name *name) {
    const char *sigils = schema->facts->temporary_sigils, *qualifier = schema->facts->temporary_namespace;
    if (!name || !name->text.length)
        return false;
    return (sigils && strchr(sigils, name->text.bytes[0])) ||
           (qualifier && name->qualifier && text_is(name->qualifier->text, qualifier));
}

const Namespace *find_namespace(const Schema *schema, const Name *name) {
    return name ? lookup(schema, schema, NAMES_OF_NAMESPACES, namespace_key(schema, name)) : NULL;
}

ItemList all_namespaces(const Schema *schema) {
    return schema->namespaces;
}

Namespace *namespace_named(Schema *schema, Text name) {
    Namespace *space = lookup(schema, schema, NAMES_OF_NAMESPACES, name);
    if (space)
        return space;
    space = new_entity(schema, Namespace, OBJECT_SCHEMA);
    space->assumed = true;
    space->origin = (Origin){0};
    space->name = keep_text(schema, name);
    if (name.length)
        bind_name(schema, space, schema, NAMES_OF_NAMESPACES, name);
    else
        bind_alias(schema, space, schema, NAMES_OF_NAMESPACES, name);
    list_append(schema, &schema->namespaces, space);
    return space;
}

static bool is_absent(const Schema *schema, const Namespace *space) {
    return schema_is_complete(schema) && space->assumed && !space->tables.count &&
           !text_is(space->name, schema->facts->default_namespace);
}

Namespace *home_namespace(Schema *schema, const Name *name, bool temporary) {
    if ((temporary && !schema->facts->temporary_tables_persist) || names_temporary_table(schema, name))
        return schema->session.temporary;
    if (name->qualifier)
        return namespace_named(schema, namespace_key(schema, name->qualifier));
    if (schema->new_namespace)
        return schema->new_namespace;
    for (size_t i = 0; i < schema->session.path_length && !schema->facts->namespace_is_database; i++) {
        if (!is_absent(schema, schema->session.path[i]))
            return schema->session.path[i];
    }
    return schema->session.path[0];
}

// ---- Objects

// Where the session's namespace has no known name, a dump may qualify what a migration does not, or the reverse.
// Within one change the two spellings are taken for different tables.
static Table *table_by_other_spelling(const Schema *schema, const Name *name) {
    if (schema->facts->default_namespace[0] || (!name->qualifier && schema->session.path[0]->name.length))
        return NULL;
    Text stored = stored_name(schema, name);
    const void *owner = name->qualifier ? lookup(schema, schema, NAMES_OF_NAMESPACES, TEXT("")) : (const void *)schema;
    Table *table = lookup(schema, owner, NAMES_OF_TABLES, stored);
    bool fits = table && !table->assumed && !made_in_change(schema, table) && text_equals_folded(table->name, stored);
    return fits ? table : NULL;
}

void *lookup_qualified(const Schema *schema, const Name *name, NameSet set) {
    if (!name)
        return NULL;
    Text stored = stored_name(schema, name);
    if (names_temporary_table(schema, name))
        return lookup(schema, stored.bytes[0] == '@' ? schema->session.variables : schema->session.temporary, set,
                      stored);
    if (name->qualifier)
        return lookup(schema, find_namespace(schema, name->qualifier), set, stored);
    void *found =
        schema->session.temporary->tables.count ? lookup(schema, schema->session.temporary, set, stored) : NULL;
    if (!found)
        found = lookup(schema, schema->new_namespace, set, stored);
    for (size_t i = 0; !found && i < schema->session.path_length; i++)
        found = lookup(schema, schema->session.path[i], set, stored);
    return found;
}

const Table *find_table(const Schema *schema, const Name *name) {
    const Table *table = lookup_qualified(schema, name, NAMES_OF_TABLES);
    return table || !name ? table : table_by_other_spelling(schema, name);
}

const Table *find_table_named(const Schema *schema, const Namespace *space, Text name) {
    const Table *temporary = lookup(schema, schema->session.temporary, NAMES_OF_TABLES, name);
    return temporary ? temporary : lookup(schema, space, NAMES_OF_TABLES, name);
}

const Column *find_column_named(const Schema *schema, const Table *table, Text name) {
    return lookup(schema, table, NAMES_OF_COLUMNS, name);
}

const Column *find_column(const Schema *schema, const Table *table, const Name *name) {
    return find_column_named(schema, table, stored_name(schema, name));
}

const TableConstraint *find_constraint(const Schema *schema, const Table *table, const Name *name) {
    const TableConstraint *constraint = lookup(schema, table, NAMES_OF_CONSTRAINTS, stored_name(schema, name));
    const Index *index =
        !constraint && table && schema->facts->unique_index_is_constraint ? find_index(schema, table, name) : NULL;
    return index ? index->constraint : constraint;
}

const void *index_owner(const Schema *schema, const Table *table) {
    return schema->facts->indexes_belong_to_table || !table->space ? (const void *)table : table->space;
}

const void *trigger_owner(const Schema *schema, const Table *table) {
    return schema->facts->triggers_belong_to_table ? (const void *)table : table->space;
}

const Index *find_index(const Schema *schema, const Table *table, const Name *name) {
    if (table)
        return lookup(schema, index_owner(schema, table), NAMES_OF_INDEXES, stored_name(schema, name));
    return lookup_qualified(schema, name, NAMES_OF_INDEXES);
}

const Trigger *find_trigger(const Schema *schema, const Table *table, const Name *name) {
    if (table)
        return lookup(schema, trigger_owner(schema, table), NAMES_OF_TRIGGERS, stored_name(schema, name));
    return lookup_qualified(schema, name, NAMES_OF_TRIGGERS);
}

const UserType *find_type(const Schema *schema, const Name *name) {
    return lookup_qualified(schema, name, NAMES_OF_TYPES);
}

const UserType *find_type_named(const Schema *schema, const Namespace *space, Text name) {
    return lookup(schema, space, NAMES_OF_TYPES, name);
}

const Overloads *find_routines(const Schema *schema, const Name *name) {
    return lookup_qualified(schema, name, NAMES_OF_ROUTINES);
}

// ---- How much is known

bool schema_is_complete(const Schema *schema) {
    return schema->complete && !schema->clouded_at;
}

static bool may_be_shadow_table(const Schema *schema, const Name *name) {
    const char *suffix = schema->facts->has_shadow_tables ? memrchr(name->text.bytes, '_', name->text.length) : NULL;
    const Table *owner =
        suffix
            ? find_table(schema, &(Name){.qualifier = name->qualifier, .text = text_between(name->text.bytes, suffix)})
            : NULL;
    return owner && owner->kind == OBJECT_FOREIGN_TABLE;
}

bool table_is_absent(const Schema *schema, const Name *name) {
    if (!name || name->placeholder || find_table(schema, name) || names_temporary_table(schema, name) ||
        may_be_shadow_table(schema, name))
        return false;
    Text stored = stored_name(schema, name);
    if (!name->qualifier) {
        return schema_is_complete(schema) || (schema->session.path_length == 1 &&
                                              was_vacated(schema, schema->session.path[0], NAMES_OF_TABLES, stored));
    }
    const Namespace *space = find_namespace(schema, name->qualifier);
    bool may_be_elsewhere = name->qualifier->placeholder || name->qualifier->qualifier ||
                            (!schema->facts->default_namespace[0] && (!space || space->assumed));
    return (schema_is_complete(schema) && !may_be_elsewhere) || was_vacated(schema, space, NAMES_OF_TABLES, stored);
}

bool knows_columns(const Schema *schema, const Table *table) {
    return table && table->columns_listed && table->origin.moment > schema->clouded_at;
}

bool knows_keys(const Schema *schema, const Table *table) {
    return table && table->keys_listed && table->origin.moment > schema->clouded_at;
}

bool knows_history(const Schema *schema, const void *entity) {
    const Entity *known = entity;
    return known && !known->assumed && known->origin.moment > schema->clouded_at;
}

bool is_certain(const Schema *schema, const void *entity) {
    const Entity *known = entity;
    return knows_history(schema, known) && !known->unsure && !known->origin.conditional &&
           known->origin.moment > schema->doubted_at;
}

// ---- When

Moment schema_moment(const Schema *schema) {
    return schema->now.moment;
}

bool made_in_change(const Schema *schema, const void *entity) {
    return entity && ((const Entity *)entity)->origin.change == schema->now.change;
}

bool renamed_in_change(const Schema *schema, const void *entity) {
    return entity && ((const Entity *)entity)->renamed_in == schema->now.change;
}

bool emptied_in_change(const Schema *schema, const Table *table) {
    return table && table->emptied_in == schema->now.change;
}

const Table *successor_of(const Schema *schema, const Table *dropped) {
    if (!dropped || !dropped->dropped)
        return NULL;
    const Table *successor = find_table_named(schema, dropped->space, dropped->name);
    if (!successor && renamed_in_change(schema, dropped))
        successor = find_table_named(schema, dropped->space, dropped->former_name);
    return successor;
}

// The rows may have gone by way of another table or two.
const Table *rebuilt_as(const Schema *schema, const Table *dropped) {
    const Table *successor = successor_of(schema, dropped), *holder = successor;
    for (int step = 0; holder && step < LONGEST_COPY_CHAIN; step++) {
        holder = holder->filled_from;
        if (holder == dropped)
            return successor;
    }
    return NULL;
}
