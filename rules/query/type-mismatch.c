#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/fitting.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"
#include "rules/engine/variable_types.h"

// Types of one kind compare with each other.
typedef enum { KIND_UNKNOWN, KIND_TEXT, KIND_NUMBER, KIND_BOOLEAN, KIND_DATE, KIND_TIME, KIND_UUID, KIND_OPAQUE } Kind;

static const char *const kind_names[] = {"", "text", "a number", "a boolean", "a date", "a time", "a UUID", "a value"};

typedef struct {
    const Node *node;
    const Column *column; // the stored one that it is, through any subqueries
    Inference value;
    Kind kind;
    bool is_column;
} Side;

static Kind kind_of(const RuleContext *cx, const ColumnType *type) {
    // SQLite gives a numeric affinity to every name that it does not know, such as DATE.
    if (type->array_dimensions ||
        (dialect_is(cx, SQLITE) && type->family == FAMILY_DECIMAL && !text_is(type->name, "numeric")))
        return KIND_UNKNOWN;
    switch (type->family) {
    case FAMILY_TEXT: return KIND_TEXT;
    case FAMILY_INTEGER:
    case FAMILY_DECIMAL:
    case FAMILY_FLOAT: return KIND_NUMBER;
    case FAMILY_BOOLEAN: return dialect_is(cx, POSTGRES) ? KIND_BOOLEAN : KIND_NUMBER;
    case FAMILY_DATE:
    case FAMILY_TIMESTAMP: return KIND_DATE;
    case FAMILY_TIME:
    case FAMILY_INTERVAL: return KIND_TIME;
    case FAMILY_UUID: return KIND_UUID;
    case FAMILY_BINARY:
    case FAMILY_JSON:
    case FAMILY_ENUM: return dialect_is(cx, POSTGRES) ? KIND_OPAQUE : KIND_UNKNOWN;
    default: return KIND_UNKNOWN;
    }
}

// PostgreSQL's lower() and upper() also give the bounds of a range.
static bool may_be_range_bound(RuleContext *cx, const Node *node) {
    const Call *call = as(Call, node);
    return call && call->name && text_is_one_of(call->name->text, "lower upper") &&
           infer(cx, call->arguments.first).type.family != FAMILY_TEXT;
}

static Side side_of(RuleContext *cx, const Resolution *names, const Node *node) {
    const Binding *binding = node->kind == NODE_ColumnRef ? find_binding(names, node) : NULL;
    Side side = {node, .value = as(Variable, node) ? infer_with_variables(cx, node) : infer_value(names, node),
                 .is_column = binding && binding->kind == BOUND_COLUMN};
    side.column = side.is_column ? origin_of(binding) : NULL;
    side.kind = side.value.untyped || may_be_range_bound(cx, node) ? KIND_UNKNOWN : kind_of(cx, &side.value.type);
    return side;
}

static const char *column_name(RuleContext *cx, const Side *side) {
    return name_text(cx, ((const ColumnRef *)side->node)->name);
}

static const char *type_name(RuleContext *cx, const Side *side) {
    Text name = side->value.type.name;
    return name.length ? arena_copy(statement_arena(cx), name).bytes : kind_names[side->kind];
}

// ---- Collations

static Text collation_of(const Column *column) {
    return column->collation.length || column->charset.length ? column->collation : column->table->collation;
}

// A MySQL collation starts with the name of its character set.
static Text charset_of(const Column *column) {
    Text name = collation_of(column);
    if (!name.length)
        name = column->charset.length ? column->charset : column->table->charset;
    const char *end = name.length ? memchr(name.bytes, '_', name.length) : NULL;
    name = end ? text_between(name.bytes, end) : name;
    return text_is(name, "utf8") ? TEXT("utf8mb3") : name;
}

static bool differ(Text a, Text b) {
    return a.length && b.length && !text_equals_folded(a, b);
}

static Text after_charset(Text collation) {
    const char *rest = collation.length ? memchr(collation.bytes, '_', collation.length) : NULL;
    return rest ? text_between(rest, collation.bytes + collation.length) : collation;
}

static bool check_collations(RuleContext *cx, const Side *a, const Side *b, Span span) {
    bool mysql = dialect_in(cx, IN(MYSQL) | IN(MARIADB));
    Text first = collation_of(a->column), second = collation_of(b->column);
    Finding *finding = NULL;
    if (mysql && differ(charset_of(a->column), charset_of(b->column))) {
        finding = report(cx, span, "%s is in %.*s and %s in %.*s, so one is converted and its index cannot be searched",
                         column_name(cx, a), TEXT_ARGS(charset_of(a->column)), column_name(cx, b),
                         TEXT_ARGS(charset_of(b->column)));
    } else if (mysql ? differ(after_charset(first), after_charset(second))
                     : differ(first, second) && !text_is_one_of(first, "default database_default") &&
                           !text_is_one_of(second, "default database_default")) {
        bool converts =
            dialect_is(cx, SQLITE) || (mysql && (text_ends_with(first, "_bin") || text_ends_with(second, "_bin")));
        finding = report(cx, span, "%s has the collation %.*s and %s has %.*s, so %s", column_name(cx, a),
                         TEXT_ARGS(first), column_name(cx, b), TEXT_ARGS(second),
                         converts ? "the index of one cannot be searched" : "the comparison fails");
    }
    if (finding)
        finding->help = "Give both columns the same character set and collation.";
    return finding != NULL;
}

// Under a Windows collation SQL Server can still seek through the conversion.
static bool is_widened_to_unicode(const RuleContext *cx, const Side *column, const Side *other) {
    const Literal *literal = as_string(other->node);
    if (!dialect_is(cx, TSQL) || !column->column || !text_is_one_of(column->value.type.name, "char varchar") ||
        !(literal ? literal->national : text_is_one_of(other->value.type.name, "nchar nvarchar")))
        return false;
    Text collation = column->column->collation;
    return text_starts_with(collation.length ? collation : database_collation(schema_of(cx)), "sql_");
}

// ---- Types

static bool is_bad_string(RuleContext *cx, const Side *column, const Side *other) {
    // Elsewhere the empty string is zero or NULL.
    if (!column->kind || dialect_is(cx, SQLITE) || (is_empty_string(other->node) && !dialect_is(cx, POSTGRES)))
        return false;
    Text text;
    if (dialect_in(cx, IN(POSTGRES) | IN(TSQL)) && column->value.type.family == FAMILY_INTEGER &&
        !column->value.type.array_dimensions && read_string(statement_arena(cx), other->node, &text) &&
        memchr(text.bytes, '.', text.length))
        return true;
    return is_unconvertible(statement_arena(cx), &column->value.type, other->node);
}

static bool has_no_operator(const RuleContext *cx, const Side *column, const Side *other) {
    if (!column->kind || !other->kind || column->kind == other->kind)
        return false;
    unsigned kinds = 1U << column->kind | 1U << other->kind;
    if (dialect_is(cx, ORACLE))
        return kinds == (1U << KIND_NUMBER | 1U << KIND_DATE);
    // Of SQL Server's dates only datetime and smalldatetime convert from a number.
    if (dialect_is(cx, TSQL) && other->kind == KIND_NUMBER &&
        text_is_one_of(column->value.type.name, "date datetime2 datetimeoffset"))
        return true;
    if (dialect_is(cx, TSQL))
        return kinds & 1U << KIND_UUID && !(kinds & 1U << KIND_TEXT);
    return dialect_is(cx, POSTGRES);
}

static bool is_converted(const RuleContext *cx, const Side *column, const Side *other) {
    // A scratch table's column that nothing indexes has no search to lose.
    if (column->kind != KIND_TEXT ||
        (column->column && column->column->table->temporary && !column->column->users.count))
        return false;
    if (dialect_is(cx, SQLITE))
        return other->kind == KIND_NUMBER && other->is_column;
    return other->kind > KIND_TEXT || is_widened_to_unicode(cx, column, other);
}

static void offer_quotes(RuleContext *cx, Finding *finding, const Node *number) {
    if (!as(Literal, number) || ((const Literal *)number)->form != LITERAL_NUMBER || number->parenthesized ||
        enclosing(cx, Embedded))
        return;
    offer_fix(cx, finding, FIX_UNSAFE, "Compare with a string");
    add_edit(cx, finding, number->span, "'%.*s'", TEXT_ARGS(((const Literal *)number)->text));
}

static bool check_column(RuleContext *cx, const Side *column, const Side *other, Span span) {
    if (!column->is_column)
        return false;
    if (as_string(other->node) && is_bad_string(cx, column, other)) {
        report(cx, span, "%s is %s and the string does not convert to that, so the comparison %s",
               column_name(cx, column), type_name(cx, column),
               dialect_in(cx, IN(MYSQL) | IN(MARIADB)) ? "fails or uses another value" : "fails");
        return true;
    }
    bool fails = has_no_operator(cx, column, other);
    if (!fails && !is_converted(cx, column, other))
        return false;
    Finding *finding =
        report(cx, span, "%s is %s and is compared with %s, so %s", column_name(cx, column), type_name(cx, column),
               as_string(other->node) ? "nvarchar" : type_name(cx, other),
               fails ? "the statement fails" : "it is converted in every row and its index cannot be searched");
    if (column->kind == KIND_TEXT && as(Comparison, ancestor(cx, 0)))
        offer_quotes(cx, finding, other->node);
    return true;
}

static bool check_sides(RuleContext *cx, const Side *a, const Side *b, Span span) {
    return check_column(cx, a, b, span) || check_column(cx, b, a, span) ||
           (a->column && b->column && a->kind == KIND_TEXT && b->kind == KIND_TEXT && check_collations(cx, a, b, span));
}

// Compares the operand with a value, or with each of a list, up to the first mismatch.
static void check_values(RuleContext *cx, const Node *operand, const Node *value, Span span) {
    const Resolution *names = resolution_of(cx, operand);
    const Binding *binding = operand->kind == NODE_ColumnRef ? find_binding(names, operand) : NULL;
    // Without a schema, that is what most columns are.
    if (binding && !binding->column && !binding->output && !binding->variable)
        return;
    Side left = side_of(cx, names, operand);
    if (!left.kind && !as_string(operand))
        return;
    for (; value; value = value->next) {
        Side right = side_of(cx, names, value);
        if (check_sides(cx, &left, &right, span))
            return;
    }
}

static void check_pair(RuleContext *cx, const Node *a, const Node *b, Span span) {
    const Resolution *names = resolution_of(cx, a);
    Side left = side_of(cx, names, a), right = side_of(cx, names, b);
    check_sides(cx, &left, &right, span);
}

static const Node *selected_value(RuleContext *cx, const Query *query) {
    const Outputs *outputs = outputs_of(cx, query);
    return outputs && !outputs->open && outputs->count == 1 ? outputs->items[0]->value : NULL;
}

// No index is lost here, so only what fails counts.
static void check_case(RuleContext *cx, const Case *expression) {
    if (!dialect_is(cx, POSTGRES) || !as(ColumnRef, expression->subject))
        return;
    for_each(const When *, branch, expression->branches)
        check_pair(cx, expression->subject, branch->condition, branch->condition->span);
}

static void check_json_text(RuleContext *cx, const Comparison *comparison) {
    const Operation *operation = as(Operation, comparison->left);
    const OperationStep *last = operation ? as(OperationStep, operation->steps.last) : NULL;
    const Literal *literal = as(Literal, comparison->right);
    if (last && literal && text_is_one_of(last->symbol, "->> #>>") &&
        (literal->form == LITERAL_NUMBER || literal->form == LITERAL_TRUE || literal->form == LITERAL_FALSE))
        report(cx, comparison->span, "%.*s gives text, which is compared with %.*s, so the statement fails",
               TEXT_ARGS(last->symbol), TEXT_ARGS(literal->text))
            ->help = "Cast the text, or compare it with a string.";
}

static void check_comparison(RuleContext *cx, const Comparison *comparison) {
    if (comparison->op < OP_EQUAL)
        return;
    if (dialect_is(cx, POSTGRES))
        check_json_text(cx, comparison);
    const Row *left = as(Row, comparison->left), *right = as(Row, comparison->right);
    const Subquery *subquery = as(Subquery, comparison->right);
    const Array *array = as(Array, comparison->right);
    if (comparison->quantifier) {
        if (as(ColumnRef, comparison->left) && (subquery || (array && !as_string(array->items.first))))
            check_values(cx, comparison->left, subquery ? selected_value(cx, subquery->query) : array->items.first,
                         comparison->span);
    } else if (left && right) {
        for (const Node *a = left->items.first, *b = right->items.first; a && b; a = a->next, b = b->next)
            check_pair(cx, a, b, comparison->span);
    } else if (as(ColumnRef, comparison->left) || as(ColumnRef, comparison->right)) {
        check_values(cx, comparison->left, comparison->right, comparison->span);
    }
}

static void check_between(RuleContext *cx, const Between *between) {
    if (as(ColumnRef, between->operand))
        check_values(cx, between->operand, between->low, between->span);
}

static void check_in(RuleContext *cx, const In *in) {
    if (!as(ColumnRef, in->operand))
        return;
    check_values(cx, in->operand, in->query ? selected_value(cx, in->query) : in->items.first, in->span);
}

static void check_like(RuleContext *cx, const Like *like) {
    if (!dialect_is(cx, POSTGRES) || !as(ColumnRef, like->operand))
        return;
    Side side = side_of(cx, resolution_of(cx, like), like->operand);
    if (side.is_column && side.kind > KIND_TEXT && side.value.type.family != FAMILY_BINARY) {
        report(cx, like->span, "%s is %s and is matched with a text pattern, so the statement fails",
               column_name(cx, &side), type_name(cx, &side))
            ->help = "Cast the column to text, or compare it with values of its own type.";
    }
}

// `is_column` is false where the source is not known to have the column.
static Side side_in_source(RuleContext *cx, const Source *source, const ColumnRef *reference) {
    const Column *column =
        source && !source->outputs ? find_column(schema_of(cx), source->table, reference->name) : NULL;
    if (!column)
        return (Side){0};
    return (Side){
        (const Node *)reference, column, {column->type, NULLS_UNKNOWN, false}, kind_of(cx, &column->type), true};
}

// The first table of the join stands for its left side, as that is where a merged column mostly comes from.
static void check_using(RuleContext *cx, const JoinStep *step) {
    const Join *join = as(Join, ancestor(cx, 1));
    for (const Node *item = join ? step->using_columns.first : NULL; item; item = item->next) {
        const ColumnRef named = {.kind = NODE_ColumnRef,
                                 .name = as(Name, item) ? (Name *)item : (Name *)assigned_column(item)};
        Side left = side_in_source(cx, source_of(cx, join->first), &named),
             right = side_in_source(cx, source_of(cx, step->source), &named);
        if (left.is_column && right.is_column)
            check_sides(cx, &left, &right, item->span);
    }
}

const Rule query_type_mismatch = {
    .id = "query/type-mismatch",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A comparison mixes types or collations, so that it fails or loses the column's index.",
    .help = "Give the other side the column's type, by its spelling or with a cast.",
    .exempt = "Untyped parameters, string literals that convert cleanly, and conversions within the numeric types. "
              "SQLite converts a literal and not the column.",
    .example = {DIALECT_POSTGRES, .schema = "CREATE TABLE customer (id int PRIMARY KEY, phone text);",
                .bad = "SELECT id FROM customer WHERE phone = 5550142;",
                .good = "SELECT id FROM customer WHERE phone = '5550142';"},
    .handlers =
        HANDLERS(ON(comparison, check_comparison), ON(between, check_between), ON(in, check_in), ON(like, check_like),
                 ON(join_step, check_using), ON(declaration, note_variable_type), ON(case_expression, check_case)),
};
