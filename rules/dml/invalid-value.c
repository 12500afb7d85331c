#include "base/encoding.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/fitting.h"
#include "rules/analysis/queries/inserts.h"
#include "rules/analysis/queries/sql_mode.h"
#include "rules/analysis/quotes.h"
#include "rules/analysis/schema/keys.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"

// One INSERT, SET list or branch of a MERGE.
typedef struct {
    RuleContext *cx;
    const Resolution *names;
    const Table *table;
    bool inserts;
    bool strict;             // else MySQL adjusts a value that does not fit
    bool refuses_null;       // which it does even so in an INSERT of one row
    bool replaces;           // SQLite's OR REPLACE puts the default in place of a NULL
    bool overrides_identity; // OVERRIDING ... VALUE
} Write;

static bool in_mysql(const RuleContext *cx) {
    return dialect_in(cx, IN(MYSQL) | IN(MARIADB));
}

static bool trigger_may_mend(const Table *table, bool inserts) {
    for_each(const Trigger *, trigger, table->triggers) {
        if (trigger->timing != TRIGGER_AFTER && (inserts ? trigger->on_insert : trigger->on_update))
            return true;
    }
    // A partition may have triggers of its own.
    enum { MOST_CHILDREN = 1024 };
    for_each(const Link *, link, table->children) {
        if (table->children.count > MOST_CHILDREN || ((const Table *)link->target)->triggers.count)
            return true;
    }
    return false;
}

// ---- One column

// SQLite's INTEGER PRIMARY KEY.
static bool is_row_id(const RuleContext *cx, const Column *column) {
    const TableConstraint *key = column->table->primary_key;
    return dialect_is(cx, SQLITE) && key && key->columns.count == 1 && key->columns.items[0] == column &&
           column->type.family == FAMILY_INTEGER && !text_is(column->table->engine, "without rowid");
}

static bool is_required(const Column *column) {
    bool keys_rows = text_is(column->table->engine, "without rowid") && is_in_primary_key(column);
    return (column->not_null || keys_rows || (column->type.user && column->type.user->not_null)) &&
           !column->absorbs_null;
}

static bool has_default(const RuleContext *cx, const Column *column) {
    // MySQL gives an ENUM its first label, and a TIMESTAMP the time where explicit_defaults_for_timestamp is off.
    return column->default_value.length || column->identity || column->generated_as.length || column->type.self_fills ||
           (column->type.user && column->type.user->default_value.length) || is_row_id(cx, column) ||
           (in_mysql(cx) && text_is_one_of(column->type.name, "enum timestamp"));
}

static bool replaces_null(const Write *write, const Column *column) {
    if (in_mysql(write->cx))
        return (write->inserts && column->identity) || text_is(column->type.name, "timestamp");
    return (write->inserts && is_row_id(write->cx, column)) || (write->replaces && column->default_value.length) ||
           (column->identity && dialect_is(write->cx, ORACLE));
}

// A routine or a block may have the setting from its caller.
static bool may_insert_identity(const RuleContext *cx) {
    return session_sets(schema_of(cx), "identity_insert") || ancestor(cx, 1) || !runs_now(cx);
}

static bool is_computed(const Write *write, const Column *column, const Node *value) {
    // MariaDB takes a NULL for DEFAULT here.
    if (column->generated_as.length)
        return !dialect_is(write->cx, MARIADB) || (write->strict && value && !is_null_literal(value));
    if (dialect_is(write->cx, TSQL))
        return column->identity ? !write->inserts || !may_insert_identity(write->cx)
                                : column->type.self_fills && !is_null_literal(value);
    return column->always && !write->overrides_identity;
}

static bool checks_lengths(const RuleContext *cx) {
    return !dialect_is(cx, TSQL) || !text_is(session_setting(schema_of(cx), "ansi_warnings"), "off");
}

// The digits of a number, and the trailing spaces that only Oracle keeps. SQL Server may store a * for a number.
static bool overflows_unseen(RuleContext *cx, const ColumnType *type, const Literal *literal) {
    Text text = {0};
    if (!literal || type->family != FAMILY_TEXT || type->size <= 0 || type->large || type->array_dimensions ||
        dialect_is(cx, TSQL))
        return false;
    if (literal->form == LITERAL_NUMBER && *literal->text.bytes != '0') {
        while (text.length < literal->text.length && is_one_of(literal->text.bytes[text.length], "0123456789"))
            text.length++;
        return text.length == literal->text.length && text.length > (size_t)type->size;
    }
    return dialect_is(cx, ORACLE) && read_string(statement_arena(cx), (const Node *)literal, &text) &&
           utf8_length(text) > (size_t)type->size;
}

// What is wrong with the value, to follow the column's name; or NULL. `value` is NULL where it is not known.
static const char *fault_of(const Write *write, const Column *column, const Node *value) {
    RuleContext *cx = write->cx;
    Arena *arena = statement_arena(cx);
    const Literal *literal = as(Literal, value);
    if (literal && literal->form == LITERAL_DEFAULT)
        return write->strict && is_required(column) && !has_default(cx, column) ? "is required and has no default"
                                                                                : NULL;
    if (is_computed(write, column, value))
        return "is generated and takes no value";
    if (is_null_literal(value) || (is_empty_string(value) && dialect_is(cx, ORACLE))) {
        if (!write->refuses_null || !is_required(column) || replaces_null(write, column))
            return NULL;
        return is_empty_string(value) ? "is required and gets '', which is NULL in Oracle"
                                      : "is required and gets NULL";
    }
    if (!write->strict || dialect_is(cx, SQLITE))
        return NULL;
    ColumnType sized = column->type;
    if (sized.size == SIZE_UNSTATED && text_is_one_of(sized.name, "char nchar"))
        sized.size = 1;
    if ((is_too_long(arena, &sized, value) || overflows_unseen(cx, &sized, literal)) && checks_lengths(cx))
        return arena_format(arena, "holds %d characters and gets more", (int)sized.size);
    if (is_out_of_range(arena, &column->type, value))
        return "gets a number outside the range of its type";
    return is_no_label(arena, &column->type, value) ? "gets a value that is not among its labels" : NULL;
}

static bool report_fault(const Write *write, const Column *column, const Node *value, Span span) {
    const char *fault = column ? fault_of(write, column, value) : NULL;
    if (fault) {
        report(write->cx, span, "%.*s.%.*s %s, so the write is rejected", TEXT_ARGS(column->table->name),
               TEXT_ARGS(column->name), fault);
    }
    return fault != NULL;
}

// ---- Lists of columns

// NULL for a part of a column, and for one of another table.
static Column *written_column(const Write *write, const Node *target) {
    const Binding *binding = as(ColumnRef, target) ? find_binding(write->names, target) : NULL;
    bool whole = binding && binding->kind == BOUND_COLUMN && !binding->partial && binding->column;
    return whole && binding->column->table == write->table ? (Column *)binding->column : NULL;
}

static void check_assignment(const Write *write, const Node *target, const Node *value) {
    const Row *targets = as(Row, target), *values = as(Row, value);
    if (!targets) {
        report_fault(write, written_column(write, target), value, value ? value->span : target->span);
        return;
    }
    value = values ? values->items.first : NULL;
    for (target = targets->items.first; target; target = target->next, value = value ? value->next : NULL)
        check_assignment(write, target, value);
}

static void check_assignments(const Write *write, NodeList assignments) {
    if (trigger_may_mend(write->table, write->inserts))
        return;
    for_each(const Assignment *, assignment, assignments) {
        if (assignment->kind == NODE_Assignment && assignment->op == OP_NONE)
            check_assignment(write, assignment->target, assignment->value);
    }
}

static void report_omitted(const Write *write, ColumnArray given, Span span) {
    Arena *arena = statement_arena(write->cx);
    Map named = {0};
    for (size_t i = 0; i < given.count; i++)
        *map_slot(&named, arena, given.items[i], TEXT("")) = given.items[i];
    for_each(const Column *, column, write->table->columns) {
        if (is_required(column) && !has_default(write->cx, column) && !map_get(&named, column, TEXT(""))) {
            report(write->cx, span,
                   "%.*s.%.*s is required, has no default and gets no value, so the INSERT is rejected",
                   TEXT_ARGS(write->table->name), TEXT_ARGS(column->name));
        }
    }
}

// Counting first spares the usual INSERT a set of its columns.
static void check_omitted(const Write *write, ColumnArray given, Span span) {
    size_t missing = 0;
    for_each(const Column *, column, write->table->columns)
        missing += is_required(column) && !has_default(write->cx, column);
    for (size_t i = 0; i < given.count; i++) {
        if (!given.items[i])
            return;
        missing -= is_required(given.items[i]) && !has_default(write->cx, given.items[i]);
    }
    if (missing && write->strict)
        report_omitted(write, given, span);
}

static ColumnArray listed_columns(const Write *write, NodeList list) {
    ColumnArray columns = {arena_allocate(statement_arena(write->cx), list_length(list) * sizeof(Column *)), 0};
    for_each(const Node *, item, list) {
        const Assignment *assignment = as(Assignment, item);
        columns.items[columns.count++] = written_column(write, assignment ? assignment->target : item);
    }
    return columns;
}

// A column is reported once, and then taken out of `columns`, as a dump repeats its fault in every row.
static void check_row(const Write *write, ColumnArray columns, NodeList items) {
    size_t position = 0;
    for (const Node *item = items.first; item && position < columns.count; item = item->next, position++) {
        const Node *value = as(SelectItem, item) ? ((const SelectItem *)item)->value : item;
        if (report_fault(write, columns.items[position], value, item->span))
            columns.items[position] = NULL;
    }
}

// ---- Statements

// Seed data is often written as SELECT ... UNION ALL SELECT ...
static void check_united_row(const Write *write, ColumnArray columns, const Node *operand) {
    const Select *select = as(Select, operand);
    if (select && !select->from.first && !select->where && list_length(select->items) == columns.count)
        check_row(write, columns, select->items);
}

static void check_union(const Write *write, ColumnArray columns, const SetOperation *operation) {
    for_each(const SetStep *, step, operation->steps) {
        if (step->op != SET_UNION)
            return;
    }
    check_united_row(write, columns, operation->first);
    for_each(const SetStep *, step, operation->steps)
        check_united_row(write, columns, step->operand);
}

static void check_inserted_rows(const Write *write, const Insert *stmt, ColumnArray columns, size_t width) {
    const Values *values = inserted_values(stmt);
    const Select *select = sole_select(stmt->source);
    if (values && width == columns.count) {
        for_each(const Node *, row, values->rows) {
            if (row->kind == NODE_Row)
                check_row(write, columns, ((const Row *)row)->items);
        }
    } else if (select && width == columns.count && width == list_length(select->items)) {
        check_row(write, columns, select->items);
    } else if (!values) {
        const Query *query = as(Query, stmt->source);
        if (query && !query->limit && as(SetOperation, query->body))
            check_union(write, columns, (const SetOperation *)query->body);
        for (size_t i = 0; i < columns.count; i++)
            report_fault(write, columns.items[i], NULL, stmt->target->span);
    }
}

static void check_insert(Write write, const Insert *stmt) {
    for_each(const OnConflict *, conflict, stmt->conflicts)
        check_assignments(&write, conflict->assignments);
    if (trigger_may_mend(write.table, true))
        return;
    const Values *values = inserted_values(stmt);
    size_t width = inserted_width(write.names, stmt);
    write.inserts = true;
    write.refuses_null |= stmt->assignments.first || (values && values->rows.first == values->rows.last);
    write.overrides_identity = find_option(stmt->options, "overriding") != NULL;
    NodeList listed = stmt->assignments.first ? stmt->assignments : stmt->columns;
    ColumnArray columns =
        listed.first ? listed_columns(&write, listed) : implied_columns(write.names, write.table, width);
    if (columns.count || stmt->default_values)
        check_omitted(&write, columns, stmt->target->span);
    if (stmt->assignments.first)
        check_assignments(&write, stmt->assignments);
    else
        check_inserted_rows(&write, stmt, columns, width);
}

static void check_merge_branch(Write write, const MergeBranch *branch) {
    check_assignments(&write, branch->assignments);
    if (!branch->values || trigger_may_mend(write.table, true))
        return;
    size_t width = list_length(branch->values->items);
    write.inserts = true;
    write.overrides_identity = find_option(branch->options, "overriding") != NULL;
    ColumnArray columns = branch->columns.first ? listed_columns(&write, branch->columns)
                                                : implied_columns(write.names, write.table, width);
    if (columns.count != width)
        return;
    check_omitted(&write, columns, branch->span);
    check_row(&write, columns, branch->values->items);
}

static void check_target(RuleContext *cx, const Resolution *names, const Source *target) {
    const Insert *insert = as(Insert, target->scope->node);
    const Update *update = as(Update, target->scope->node);
    const Merge *merge = as(Merge, target->scope->node);
    NodeList options = insert ? insert->options : update ? update->options : merge ? merge->options : (NodeList){0};
    const Option *resolution = find_option(options, "conflict");
    bool strict = !in_mysql(cx) || mode_is_strict(names->schema);
    Write write = {cx,
                   names,
                   target->table,
                   .strict = strict,
                   .refuses_null = strict,
                   .replaces = (insert && insert->replace) || (resolution && text_is(resolution->text, "replace"))};
    if (find_option(options, "log-errors"))
        return;
    if (insert && !insert->ignore)
        check_insert(write, insert);
    else if (update && !update->ignore)
        check_assignments(&write, update->assignments);
    for (const Node *branch = merge ? merge->branches.first : NULL; branch; branch = branch->next)
        check_merge_branch(write, (const MergeBranch *)branch);
}

static void check_statement(RuleContext *cx, const Resolution *names) {
    // MySQL joins at most this many tables, and each of them costs a pass over the assignments.
    // Each INSERT costs a pass over the table, and only SQL Server's sparse columns and a rebuilt SQLite go wider.
    enum { MOST_TARGETS = 61, MOST_COLUMNS = 4096 };
    for (const Source *source = names->sources; source; source = source->next_in_statement) {
        if (source->target && source->table && source->table->kind == OBJECT_TABLE && source->position < MOST_TARGETS &&
            knows_columns(names->schema, source->table) && source->table->columns.count <= MOST_COLUMNS)
            check_target(cx, names, source);
    }
}

const Rule dml_invalid_value = {
    .id = "dml/invalid-value",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A write is sure to be rejected by the definition of a column.",
    .help = "Give each required column a value that fits its type, and leave generated columns out.",
    .exempt = "Tables whose triggers may mend the row, IGNORE forms, and limits that the engine or its SQL mode does "
              "not enforce.",
    .example = {DIALECT_POSTGRES, .schema = "CREATE TABLE currency (code varchar(3) PRIMARY KEY);",
                .bad = "INSERT INTO currency (code) VALUES ('EURO');",
                .good = "INSERT INTO currency (code) VALUES ('EUR');"},
    .handlers = HANDLERS(ON(resolved, check_statement)),
};
