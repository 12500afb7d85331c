// Drops an entity with what belongs to it, and follows what depends on it: that goes too, or holds up the drop.
#include "rules/analysis/schema/model.h"

typedef struct {
    Schema *schema;
    DropMode mode;
    VECTOR(Entity *) doomed;
} Sweep;

static void note_holder(const Sweep *sweep, const void *needed, const void *dependant) {
    Schema *schema = sweep->schema;
    Incident *incident =
        sweep->mode != DROP_QUIETLY && is_certain(schema, dependant) ? refuse_for(schema, STILL_NEEDED, needed) : NULL;
    if (incident)
        incident->dependant = dependant;
}

static bool cascades(const Sweep *sweep) {
    return sweep->mode == DROP_CASCADE && sweep->schema->facts->cascades_to_foreign_keys;
}

static void reach(Sweep *sweep, const void *needed, void *dependant) {
    if (((const Entity *)dependant)->dropped)
        return;
    if (!cascades(sweep)) {
        note_holder(sweep, needed, dependant);
        return;
    }
    note_incident(sweep->schema, CASCADED, needed)->dependant = dependant;
    vector_push(&sweep->doomed, dependant);
}

static void reach_default(Sweep *sweep, const Entity *needed, Column *column) {
    if (!cascades(sweep)) {
        note_holder(sweep, needed, column);
        return;
    }
    note_incident(sweep->schema, CASCADED, needed)->dependant = (const Entity *)column;
    assign(sweep->schema, column->default_value, TEXT(""));
}

static void reach_dependences(Sweep *sweep, const Entity *needed) {
    for_each(const Dependency *, dependence, within_allowance(sweep->schema, dependences_on(sweep->schema, needed))) {
        Entity *dependant = dependence->dependant;
        Column *column = dependant->kind == OBJECT_COLUMN ? (Column *)dependant : NULL;
        if (dependant->dropped || (column && column->table->dropped))
            continue;
        if (dependence->possible) {
            if (cascades(sweep))
                assign(sweep->schema, dependant->unsure, true);
        } else if (column && column->default_value.bytes == dependence->sql) {
            reach_default(sweep, needed, column);
        } else if (!column || column->generated_as.bytes == dependence->sql) {
            reach(sweep, needed, dependant);
        }
    }
}

static bool is_view(const Entity *entity) {
    return entity->kind == OBJECT_VIEW || entity->kind == OBJECT_MATERIALIZED_VIEW;
}

static void reach_view(Sweep *sweep, const void *needed, Table *view) {
    if (sweep->schema->facts->tracks_dependencies || view->schema_bound)
        reach(sweep, needed, view);
}

// ---- Indexes

// MySQL needs an index that starts with a foreign key's own columns, and one for an AUTO_INCREMENT column.
static void note_local_holders(const Sweep *sweep, const Index *index) {
    const Column *leading = index->part_count ? index->parts[0].column : NULL;
    if (!leading || !sweep->schema->facts->indexes_foreign_keys)
        return;
    if (leading->identity)
        note_holder(sweep, index, leading);
    for_each_recent_user(link, leading) {
        const TableConstraint *key = link->target;
        if (key->kind == OBJECT_CONSTRAINT && key->form == CONSTRAINT_FOREIGN_KEY && key->columns.items[0] == leading)
            note_holder(sweep, index, key);
    }
}

static void reach_foreign_keys(Sweep *sweep, const void *needed, ItemList links) {
    if (sweep->schema->facts->ignores_references)
        return;
    for_each(const Link *, link, within_allowance(sweep->schema, links)) {
        if (!is_ignored_by_engine(sweep->schema, link->target))
            reach(sweep, needed, link->target);
    }
}

static void remove_index(Sweep *sweep, Index *index) {
    reach_foreign_keys(sweep, index, index->foreign_keys);
    note_local_holders(sweep, index);
    drop_index(sweep->schema, index);
}

static void remove_constraint(Sweep *sweep, TableConstraint *constraint) {
    if (constraint->index) {
        reach_foreign_keys(sweep, constraint, constraint->index->foreign_keys);
        note_local_holders(sweep, constraint->index);
    }
    drop_constraint(sweep->schema, constraint);
}

// ---- Columns

static unsigned hold_of(const Entity *user) {
    const Index *index = (const Index *)user;
    const TableConstraint *constraint = (const TableConstraint *)user;
    if (user->kind == OBJECT_INDEX)
        return HELD_BY_INDEX | (index->constraint && index->part_count > 1 ? HELD_BY_WIDE_KEY : 0);
    if (user->kind != OBJECT_CONSTRAINT)
        return 0;
    bool wide = constraint->columns.count > 1;
    switch (constraint->form) {
    case CONSTRAINT_FOREIGN_KEY: return HELD_BY_FOREIGN_KEY | (wide ? HELD_BY_WIDE_FOREIGN_KEY : 0);
    case CONSTRAINT_CHECK: return HELD_BY_CHECK | (wide ? HELD_BY_WIDE_CHECK : 0);
    case CONSTRAINT_DEFAULT: return HELD_BY_DEFAULT;
    default: return 0;
    }
}

static void remove_column(Sweep *sweep, Column *column) {
    unsigned holds = sweep->schema->facts->column_holds;
    for_each(const Link *, link, within_allowance(sweep->schema, column->users)) {
        Entity *user = link->target;
        if (user->dropped)
            continue;
        if (is_view(user))
            reach_view(sweep, column, link->target);
        else if (hold_of(user) & holds)
            reach(sweep, column, user);
        if (user->kind == OBJECT_INDEX && (!sweep->schema->facts->narrows_indexes || ((Index *)user)->part_count == 1))
            reach_foreign_keys(sweep, column, ((Index *)user)->foreign_keys);
    }
    if ((holds & HELD_BY_DEFAULT) && column->default_value.length)
        note_holder(sweep, column, column);
    drop_column(sweep->schema, column);
}

// ---- Tables, types and routines

static void drop_members(Schema *schema, ItemList members) {
    for_each(Entity *, member, within_allowance(schema, members))
        drop_entity(schema, member, NULL);
}

static void remove_table(Sweep *sweep, Table *table) {
    Schema *schema = sweep->schema;
    drop_entity(schema, table, &table->space->tables);
    drop_members(schema, table->indexes);
    drop_members(schema, table->constraints);
    drop_members(schema, table->triggers);
    for_each(const Link *, link, within_allowance(schema, table->children)) {
        Table *child = link->target;
        if (child->partition_of == table)
            vector_push(&sweep->doomed, link->target);
        else if (is_child_of(child, table))
            reach(sweep, table, child);
    }
    for_each(const Link *, link, within_allowance(schema, table->dependents)) {
        if (is_view(link->target))
            reach_view(sweep, table, link->target);
        else if (is_owned_by(schema, link->target, table))
            vector_push(&sweep->doomed, link->target);
    }
    if (checks_references(schema))
        reach_foreign_keys(sweep, table, table->referenced_by);
    await_successor(schema, table);
}

static void remove_type(Sweep *sweep, UserType *type) {
    drop_entity(sweep->schema, type, &type->space->types);
    for_each(const Link *, link, within_allowance(sweep->schema, type->columns)) {
        Column *column = link->target;
        // The attribute of a type outlives that type in the model.
        if (column->type.user == type && !column->table->dropped && column->table->space)
            reach(sweep, type, column);
    }
}

static void remove_routine(Sweep *sweep, Routine *routine) {
    Overloads *overloads = routine->overloads;
    drop_entity(sweep->schema, routine, &overloads->routines);
    if (!overloads->routines.count)
        drop_entity(sweep->schema, overloads, &overloads->space->routines);
    if (!sweep->schema->facts->tracks_dependencies || routine->parameter_count)
        return;
    for_each(const Link *, link, within_allowance(sweep->schema, routine->triggers))
        reach(sweep, routine, link->target);
}

static void remove_entity(Sweep *sweep, Entity *entity) {
    Schema *schema = sweep->schema;
    Trigger *trigger = (Trigger *)entity;
    if (is_relation(entity->kind))
        remove_table(sweep, (Table *)entity);
    else if (is_routine(entity->kind) || entity->kind == OBJECT_TYPE_BODY)
        remove_routine(sweep, (Routine *)entity);
    else if (entity->kind == OBJECT_COLUMN)
        remove_column(sweep, (Column *)entity);
    else if (entity->kind == OBJECT_INDEX)
        remove_index(sweep, (Index *)entity);
    else if (entity->kind == OBJECT_CONSTRAINT)
        remove_constraint(sweep, (TableConstraint *)entity);
    else if (entity->kind == OBJECT_TRIGGER)
        drop_entity(schema, trigger, trigger->table ? &trigger->table->triggers : NULL);
    else
        remove_type(sweep, (UserType *)entity);
    reach_dependences(sweep, entity);
}

// A chain of views may be as long as the file, so this does not recurse.
void drop_object(Schema *schema, void *entity, DropMode mode) {
    Sweep sweep = {.schema = schema, .mode = mode};
    for (Entity *next = entity; next; next = sweep.doomed.count ? sweep.doomed.items[--sweep.doomed.count] : NULL) {
        if (!next->dropped)
            remove_entity(&sweep, next);
    }
    vector_free(&sweep.doomed);
}
