#include "rules/analysis/live/probe_text.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/live.h"

static bool holds_its_live_rows(const RuleContext *cx, const Table *table) {
    return live_rows(cx, table) >= 0 && table->kind == OBJECT_TABLE &&
           !(pending_changes(live_review(cx), table->name) & (PENDING_ROWS | PENDING_CREATED));
}

// Starts `SELECT FROM table`, if the action is one that the data can be probed for.
// Within a block, what the statements before it have written is not known yet.
static bool start_probe(RuleContext *cx, Probe *probe, const Name *table, const void *action) {
    const AlterTable *alter = as(AlterTable, ancestor(cx, 1));
    const LiveReview *live = usable_live(cx);
    if (!live || live->clouded || current_statement(cx)->tree != (alter ? (const void *)alter : action))
        return false;
    *probe =
        (Probe){.live = live, .schema = schema_of(cx), .alter = alter, .action = action, .arena = statement_arena(cx)};
    probe->table = find_table(probe->schema, alter ? alter->table->name : table);
    if (!holds_its_live_rows(cx, probe->table))
        return false;
    probe_add(probe, "SELECT FROM ");
    probe_add_table(probe, probe->table, "t");
    return true;
}

// An error in a value has no position in the query, and would stop the migration too. Its message may quote the data.
static bool finds_rows(RuleContext *cx, Probe *probe) {
    LiveDatabase *database = probe->live->database;
    bool found = false;
    LiveAnswer answer =
        database->probe(database, buffer_text(&probe->sql).bytes, option_number(cx, "timeout_ms"), &found);
    if (answer.outcome == LIVE_BAD_VALUE)
        return !answer.position;
    if (answer.outcome != LIVE_ANSWERED && answer.outcome != LIVE_REFUSED)
        note_gap(cx, probe->action->span, answer.message);
    return found;
}

static void finish_probe(RuleContext *cx, Probe *probe, const char *finding) {
    probe_add(probe, " LIMIT 1");
    if (!probe->is_stale && probe->is_unwritable)
        note_gap(cx, probe->action->span, "a probe of the data would have to run its functions or operators");
    else if (!probe->is_stale && finds_rows(cx, probe))
        report(cx, probe->action->span, "%.*s has %s, so this will fail", TEXT_ARGS(probe->table->name), finding);
    buffer_free(&probe->sql);
}

static void add_keys(Probe *probe, NodeList keys, const char *after_each, const char *separator) {
    for_each(const IndexKey *, key, keys) {
        if (key->column)
            probe_add_column(probe, key->column);
        else
            probe_add_expression(probe, key->expression);
        probe_add(probe, after_each);
        probe_add(probe, key->next ? separator : "");
    }
}

static void probe_duplicates(RuleContext *cx, Probe *probe, NodeList keys, const Node *where, bool is_primary) {
    if (!is_primary) {
        probe_add(probe, " WHERE ");
        add_keys(probe, keys, " IS NOT NULL", " AND ");
    }
    if (where) {
        probe_add(probe, " AND ");
        probe_add_expression(probe, where);
    }
    probe_add(probe, " GROUP BY ");
    add_keys(probe, keys, "", ", ");
    probe_add(probe, " HAVING pg_catalog.count(*) > 1");
    if (is_primary) {
        probe_add(probe, " OR ");
        add_keys(probe, keys, " IS NULL", " OR ");
    }
    finish_probe(cx, probe, is_primary ? "rows with a repeated or NULL key" : "rows with the same key");
}

static const Column *referenced_column(const Probe *probe, const Table *parent, const Name *named, size_t index) {
    if (named)
        return find_column(probe->schema, parent, named);
    const TableConstraint *key = parent->primary_key;
    return key && index < key->columns.count ? key->columns.items[index] : NULL;
}

static void add_parent_match(Probe *probe, const Constraint *key, const Table *parent) {
    probe_add(probe, " AND NOT EXISTS (SELECT FROM ");
    probe_add_table(probe, parent, "parent");
    const Name *named = (const Name *)key->references->columns.first;
    size_t index = 0;
    for_each(const IndexKey *, own, key->keys) {
        const Column *column = referenced_column(probe, parent, named, index);
        if (!column || !own->column || column_is_pending(probe->live, parent->name, column->name)) {
            probe->is_stale = true;
            return;
        }
        probe_add(probe, index++ ? " AND parent." : " WHERE parent.");
        add_quoted(&probe->sql, column->name, '"');
        probe_add(probe, " = ");
        probe_add_column(probe, own->column);
        named = named ? (const Name *)named->next : NULL;
    }
    probe_add(probe, ")");
}

static void probe_orphans(RuleContext *cx, Probe *probe, const Constraint *key) {
    const Table *parent = find_table(probe->schema, key->references->table);
    probe_add(probe, " WHERE ");
    add_keys(probe, key->keys, " IS NOT NULL", " AND ");
    if (holds_its_live_rows(cx, parent))
        add_parent_match(probe, key, parent);
    else
        probe->is_stale = true;
    finish_probe(cx, probe, "rows that refer to nothing");
}

static void check_constraint(RuleContext *cx, const Constraint *constraint) {
    ConstraintKind form = constraint->form;
    bool is_key = form == CONSTRAINT_PRIMARY_KEY || form == CONSTRAINT_UNIQUE || form == CONSTRAINT_FOREIGN_KEY ||
                  form == CONSTRAINT_NOT_NULL;
    Probe probe;
    if (constraint->not_valid || constraint->not_enforced ||
        !(is_key ? constraint->keys.first != NULL : form == CONSTRAINT_CHECK) ||
        !start_probe(cx, &probe, NULL, constraint))
        return;
    if (form == CONSTRAINT_CHECK) {
        probe_add(&probe, " WHERE NOT ");
        probe_add_expression(&probe, constraint->expression);
        finish_probe(cx, &probe, "rows that break this check");
    } else if (form == CONSTRAINT_NOT_NULL) {
        probe_add(&probe, " WHERE ");
        add_keys(&probe, constraint->keys, " IS NULL", " OR ");
        finish_probe(cx, &probe, "NULLs in this column");
    } else if (form == CONSTRAINT_FOREIGN_KEY) {
        probe_orphans(cx, &probe, constraint);
    } else {
        probe_duplicates(cx, &probe, constraint->keys, NULL, form == CONSTRAINT_PRIMARY_KEY);
    }
}

static void check_create_index(RuleContext *cx, const CreateIndex *stmt) {
    Probe probe;
    if (!stmt->unique || !stmt->table || (stmt->if_not_exists && find_index(schema_of(cx), NULL, stmt->name)))
        return;
    if (start_probe(cx, &probe, stmt->table->name, stmt))
        probe_duplicates(cx, &probe, stmt->keys, stmt->where, false);
}

static bool may_not_fit(const ColumnType *from, const ColumnType *to) {
    if (to->array_dimensions || to->user)
        return false;
    if (to->family == FAMILY_INTEGER)
        return from->family != FAMILY_INTEGER || to->bytes < from->bytes;
    if (to->family == FAMILY_TEXT)
        return to->size > 0 && (from->family != FAMILY_TEXT || from->size <= 0 || to->size < from->size);
    return to->family == FAMILY_DECIMAL && to->size > 0 && !same_type(from, to);
}

static void add_converted_value(Probe *probe, const AlterColumn *action) {
    if (action->value)
        probe_add_expression(probe, action->value);
    else
        probe_add_column(probe, action->name);
}

static void check_new_type(RuleContext *cx, const AlterColumn *action, const Name *table) {
    const Column *column = find_column(schema_of(cx), find_table(schema_of(cx), table), action->name);
    ColumnType type = resolve_type(schema_of(cx), action->definition->type);
    Probe probe;
    if (!column || !(action->value || may_not_fit(&column->type, &type)) || !start_probe(cx, &probe, NULL, action))
        return;
    if (type.family == FAMILY_TEXT && type.size > 0 && !type.array_dimensions) {
        // A cast would cut the text short, where the ALTER refuses all but trailing spaces.
        probe_add(&probe, " WHERE pg_catalog.length(pg_catalog.rtrim(");
        add_converted_value(&probe, action);
        buffer_format(&probe.sql, "::text)) > %d", type.size);
    } else {
        // Never true: it is there to make the cast of every value, which fails for one that does not fit.
        probe_add(&probe, " HAVING pg_catalog.count(");
        add_converted_value(&probe, action);
        probe_add_cast(&probe, action->definition->type);
        probe_add(&probe, ") < 0");
    }
    finish_probe(cx, &probe, "values that do not fit the new type");
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const AlterTable *alter = as(AlterTable, ancestor(cx, 1));
    Probe probe;
    if (action->change == COLUMN_SET_TYPE && alter && usable_live(cx)) {
        check_new_type(cx, action, alter->table->name);
    } else if (action->change == COLUMN_SET_NOT_NULL && start_probe(cx, &probe, NULL, action)) {
        probe_add(&probe, " WHERE ");
        probe_add_column(&probe, action->name);
        probe_add(&probe, " IS NULL");
        finish_probe(cx, &probe, "NULLs in this column");
    }
}

static void check_add_column(RuleContext *cx, const AddColumn *action) {
    const ColumnDef *column = action->column;
    if (!usable_live(cx) || action->if_not_exists || !column_constraint(column, CONSTRAINT_NOT_NULL) ||
        column_constraint(column, CONSTRAINT_DEFAULT) || column_constraint(column, CONSTRAINT_IDENTITY) ||
        column_constraint(column, CONSTRAINT_GENERATED))
        return;
    ColumnType type = resolve_type(schema_of(cx), column->type);
    Probe probe;
    if (!type.self_fills && !(type.user && type.user->default_value.length) && start_probe(cx, &probe, NULL, action))
        finish_probe(cx, &probe, "rows that would have no value for this column");
}

static const RuleOption options[] = {
    {"timeout_ms", OPTION_NUMBER, "2000", .summary = "How long one probe may read."},
    {0},
};

const Rule live_constraint_violated = {
    .id = "live/constraint-violated",
    .severity = SEVERITY_ERROR,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES),
    .summary = "Rows of the live database break a new unique key, NOT NULL, check, foreign key or narrower type.",
    .help =
        "Mend or remove those rows first. A check or a foreign key can also be added NOT VALID, and validated later.",
    .exempt = "Columns that the change writes first, constraints that are not validated, and probes that time out.",
    .peers = "atlas:MF101 atlas:MF104",
    .options = options,
    .example =
        {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ALTER COLUMN note SET NOT NULL;",
         .good =
             "UPDATE invoice SET note = '' WHERE note IS NULL;\nALTER TABLE invoice ALTER COLUMN note SET NOT NULL;"},
    .handlers = HANDLERS(ON(constraint, check_constraint), ON(create_index, check_create_index),
                         ON(alter_column, check_alter_column), ON(add_column, check_add_column)),
};
