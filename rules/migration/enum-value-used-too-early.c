#include "parsers/core/walk.h"
#include "rules/analysis/layouts/lines.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"
#include "rules/engine/transactions.h"

// A statement that names more has the rest of its columns left untyped.
enum { MOST_SOURCES = 64 };

// What the present transaction, or the DO block that stands for one, has done to enums.
typedef struct {
    uint64_t scope;
    Map types;  // to an EnumChange, by their names
    Map labels; // those that are added, in the scope of their EnumChange
} Uncommitted;

typedef struct {
    bool created;
} EnumChange;

static Uncommitted *uncommitted(RuleContext *cx) {
    uint64_t scope = in_transaction(cx) ? transaction_number(cx) : (uint64_t)current_statement(cx)->span.end << 32;
    Uncommitted *state = rule_state(cx, Uncommitted);
    if (state->scope != scope)
        *state = (Uncommitted){.scope = scope};
    return state;
}

static EnumChange *change_of(RuleContext *cx, const Name *type) {
    void **slot = map_slot(&uncommitted(cx)->types, change_arena(cx), NULL, stored_name(schema_of(cx), type));
    return *slot ? *slot : (*slot = arena_new(change_arena(cx), EnumChange));
}

static void note_type(RuleContext *cx, const CreateType *stmt) {
    if (stmt->form == TYPE_ENUM)
        change_of(cx, stmt->name)->created = true;
}

static bool has_label(const UserType *type, Text text) {
    for (const EnumLabel *label = type ? type->labels.first : NULL; label; label = label->next) {
        if (text_equals(label->text, text))
            return true;
    }
    return false;
}

// Before 12 the ALTER TYPE itself is refused.
static void note_label(RuleContext *cx, const AlterEnum *stmt) {
    if (stmt->old_label || !runs_now(cx) || !version_at_least(cx, ENGINE_VERSION(12, 0, 0)))
        return;
    Text label = word_value(cx, stmt->label);
    EnumChange *change = change_of(cx, stmt->name);
    if ((change->created && version_at_least(cx, ENGINE_VERSION(17, 0, 0))) ||
        (stmt->if_not_exists && has_label(find_type(schema_of(cx), stmt->name), label)))
        return;
    *map_slot(&uncommitted(cx)->labels, change_arena(cx), change, label) = change;
}

// ---- Uses

typedef struct {
    Visitor visitor;
    RuleContext *cx;
    const Node *statement;
    const Node
        *sources[MOST_SOURCES]; // its TableRef and ColumnDef nodes, and the Name of a trigger's or policy's table
    size_t source_count;
} Search;

static Text written_type(const Search *search, const DataType *type) {
    return type && type->name && !type->array_dimensions ? stored_name(schema_of(search->cx), type->name) : TEXT("");
}

static Text column_type(const Column *column) {
    if (!column || column->type.array_dimensions)
        return TEXT("");
    return column->type.user ? column->type.user->name : column->type.name;
}

static Text type_in_source(const Search *search, const Node *source, const Name *column) {
    const Schema *schema = schema_of(search->cx);
    const ColumnDef *defined = as(ColumnDef, source);
    if (defined)
        return defined->name && text_equals_folded(defined->name->text, column->text)
                   ? written_type(search, defined->type)
                   : TEXT("");
    if (as(Name, source))
        return column_type(find_column(schema, find_table(schema, as(Name, source)), column));
    if (column->qualifier && !text_equals_folded(source_name(source)->text, column->qualifier->text))
        return TEXT("");
    return column_type(find_column(schema, find_table(schema, table_name(source)), column));
}

// Empty where the statement's tables do not agree on it.
static Text type_of_column(const Search *search, const Name *column) {
    Text type = TEXT("");
    for (size_t i = 0; column && i < search->source_count; i++) {
        Text other = type_in_source(search, search->sources[i], column);
        if (type.length && other.length && !text_equals(type, other))
            return TEXT("");
        type = other.length ? other : type;
    }
    return type;
}

static Text type_of(const Search *search, const Node *value) {
    const Cast *cast = as(Cast, value);
    const ColumnRef *reference = as(ColumnRef, value);
    return cast ? written_type(search, cast->type) : type_of_column(search, reference ? reference->name : NULL);
}

static void report_use(RuleContext *cx, const Node *value, Text label, Text type) {
    report(cx, value->span, "the new label %.*s of %.*s is used before its transaction commits, so this will fail",
           TEXT_ARGS(label), TEXT_ARGS(type));
}

static void check_value(const Search *search, const Node *value, Text type);

// The branches of a CASE or COALESCE, and the items of an array, take the type of the whole.
static void check_alternatives(const Search *search, const Node *value, Text type) {
    const Case *choice = as(Case, value);
    const Call *call = as(Call, value);
    const Node *item = as(Array, value) ? ((const Array *)value)->items.first
                       : call && call->name && text_is_one_of(call->name->text, "coalesce nullif greatest least")
                           ? call->arguments.first
                       : choice ? choice->branches.first
                                : NULL;
    for (; item; item = item->next)
        check_value(search, as(When, item) ? ((const When *)item)->result : item, type);
    if (choice)
        check_value(search, choice->otherwise, type);
}

static void check_value(const Search *search, const Node *value, Text type) {
    RuleContext *cx = search->cx;
    const Literal *literal = as(Literal, value);
    const EnumChange *change = type.length ? map_get(&uncommitted(cx)->types, NULL, type) : NULL;
    if (change && !literal)
        check_alternatives(search, value, type);
    else if (change && map_get(&uncommitted(cx)->labels, change, word_value(cx, value)))
        report_use(cx, value, literal->text, type);
}

// As in '{draft,"void"}'.
static void check_array_text(const Search *search, const Node *value, Text type) {
    RuleContext *cx = search->cx;
    const EnumChange *change = as(Literal, value) ? map_get(&uncommitted(cx)->types, NULL, type) : NULL;
    char *rest = change ? (char *)arena_copy(statement_arena(cx), word_value(cx, value)).bytes : NULL;
    for (const char *item; (item = strsep(&rest, "{},\""));) {
        Text label = trim_spaces(text_of(item));
        if (label.length && map_get(&uncommitted(cx)->labels, change, label)) {
            report_use(cx, value, text_of(arena_format(statement_arena(cx), "'%.*s'", TEXT_ARGS(label))), type);
            return;
        }
    }
}

static void check_values(const Search *search, NodeList values, Text type) {
    for_each(const Node *, value, values)
        check_value(search, value, type);
}

static void check_row(const Search *search, const Insert *stmt, const Table *table, NodeList values) {
    const Node *named = stmt->columns.first;
    const Column *next = stmt->columns.first ? NULL : table->columns.first;
    for_each(const Node *, value, values) {
        const Column *column = named ? find_column(schema_of(search->cx), table, assigned_column(named)) : next;
        check_value(search, as(SelectItem, value) ? ((const SelectItem *)value)->value : value, column_type(column));
        named = named ? named->next : NULL;
        next = next ? next->next : NULL;
    }
}

static void check_insert(const Search *search, const Insert *stmt) {
    const Table *table = find_table(schema_of(search->cx), table_name(stmt->target));
    const Query *query = as(Query, stmt->source);
    if (!table || !query || (!stmt->columns.first && !knows_columns(schema_of(search->cx), table)))
        return;
    const Values *values = as(Values, query->body);
    for (const Node *row = values ? values->rows.first : NULL; as(Row, row); row = row->next)
        check_row(search, stmt, table, ((const Row *)row)->items);
    if (as(Select, query->body))
        check_row(search, stmt, table, ((const Select *)query->body)->items);
}

static void check_uses(const Search *search, const Node *node) {
    const Comparison *comparison = as(Comparison, node);
    const Assignment *assignment = as(Assignment, node);
    const AlterColumn *altered = as(AlterColumn, node);
    const ColumnDef *defined = as(ColumnDef, node);
    const Constraint *fallback = defined ? column_constraint(defined, CONSTRAINT_DEFAULT) : NULL;
    const Case *choice = as(Case, node);
    if (node->kind == NODE_Cast) {
        const Cast *cast = (const Cast *)node;
        Text type = cast->type && cast->type->name ? stored_name(schema_of(search->cx), cast->type->name) : TEXT("");
        (type.length && cast->type->array_dimensions && as(Literal, cast->operand) ? check_array_text : check_value)(
            search, cast->operand, type);
    } else if (comparison && comparison->quantifier && as(Literal, comparison->right)) {
        check_array_text(search, comparison->right, type_of(search, comparison->left));
    } else if (as(RoutineParameter, node)) {
        check_value(search, as(RoutineParameter, node)->default_value,
                    written_type(search, as(RoutineParameter, node)->type));
    } else if (comparison) {
        check_value(search, comparison->right, type_of(search, comparison->left));
        check_value(search, comparison->left, type_of(search, comparison->right));
    } else if (node->kind == NODE_In) {
        check_values(search, ((const In *)node)->items, type_of(search, ((const In *)node)->operand));
    } else if (assignment) {
        check_value(search, assignment->value, type_of(search, assignment->target));
    } else if (altered && altered->change == COLUMN_SET_DEFAULT) {
        check_value(search, altered->value, type_of_column(search, altered->name));
    } else if (fallback) {
        check_value(search, fallback->expression, written_type(search, defined->type));
    } else if (choice) {
        for_each(const When *, when, choice->branches)
            check_value(search, when->condition, type_of(search, choice->subject));
    } else if (node->kind == NODE_Insert) {
        check_insert(search, (const Insert *)node);
    }
}

// The statements of a block get a turn of their own. Only a LANGUAGE sql body is analysed when it is created.
static bool is_analysed_with(const Search *search, const Node *node) {
    const CreateRoutine *routine = as(CreateRoutine, search->statement);
    if (!routine)
        return !lists_statements(node);
    if (node != routine->body)
        return true;
    return (!routine->language.length || text_is(routine->language, "sql")) &&
           !text_is_one_of(session_setting(schema_of(search->cx), "check_function_bodies"), "off false 0");
}

static bool collect_source(Visitor *visitor, const Node *node) {
    Search *search = (Search *)visitor;
    if ((node->kind == NODE_TableRef || node->kind == NODE_ColumnDef) && search->source_count < MOST_SOURCES)
        search->sources[search->source_count++] = node;
    return is_analysed_with(search, node);
}

static bool visit_use(Visitor *visitor, const Node *node) {
    check_uses((const Search *)visitor, node);
    return is_analysed_with((const Search *)visitor, node);
}

static void check_statement(RuleContext *cx, const Node *stmt) {
    if (!runs_now(cx) || !uncommitted(cx)->labels.count)
        return;
    Search search = {.visitor.enter = collect_source, .cx = cx, .statement = stmt};
    const Option *owner = as(Command, stmt) ? find_option(as(Command, stmt)->parts, "table") : NULL;
    const Name *table = as(CreateTrigger, stmt) ? as(CreateTrigger, stmt)->table
                        : owner                 ? as(Name, owner->value)
                                                : NULL;
    if (table)
        search.sources[search.source_count++] = (const Node *)table;
    walk(stmt, &search.visitor);
    search.visitor.enter = visit_use;
    walk(stmt, &search.visitor);
}

static void check_declaration(RuleContext *cx, const Declaration *declaration) {
    const Search search = {.cx = cx};
    if (runs_now(cx) && uncommitted(cx)->labels.count)
        check_value(&search, declaration->value, written_type(&search, declaration->type));
}

const Rule migration_enum_value_used_too_early = {
    .id = "migration/enum-value-used-too-early",
    .severity = SEVERITY_ERROR,
    .dialects = IN(POSTGRES),
    .summary = "A new enum label is used before its transaction commits.",
    .help = "Add the label in a migration of its own, and use it in the next one.",
    .exempt = "Routine bodies that do not run yet, other than LANGUAGE sql ones, and from PostgreSQL 17 types that the "
              "same transaction created.",
    .peers = "pgls:avoidAlterEnumAddValue",
    .example = {DIALECT_POSTGRES,
                .bad = "BEGIN;\nALTER TYPE invoice_state ADD VALUE 'void';\nSELECT 'void'::invoice_state;\nCOMMIT;",
                .good = "ALTER TYPE invoice_state ADD VALUE 'void';\nSELECT 'void'::invoice_state;"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(declaration, check_declaration), ON(create_type, note_type),
                         ON(alter_enum, note_label)),
};
