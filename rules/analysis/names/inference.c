#include "rules/analysis/names/inference.h"

#include "rules/analysis/names/resolver.h"

// A value is followed through this many subqueries, CTEs and operators, and is unknown beyond them.
enum { DEEPEST_INFERENCE = 64 };

typedef struct {
    WordList *names;
    TypeFamily family; // FAMILY_UNKNOWN is that of the first argument
    bool never_null;
} FunctionResult;

// Only functions on whose result all engines agree.
static const FunctionResult function_results[] = {
    {WORDS("count count_big row_number rank dense_rank"), FAMILY_INTEGER, true},
    {WORDS("length char_length character_length octet_length len"), FAMILY_INTEGER, false},
    {WORDS("lower upper to_char"), FAMILY_TEXT, false},
    {WORDS("now getdate getutcdate sysdatetime current_timestamp localtimestamp systimestamp"), FAMILY_TIMESTAMP, true},
    {WORDS("gen_random_uuid newid"), FAMILY_UUID, true},
    {WORDS("min max nullif abs"), FAMILY_UNKNOWN, false},
};

static Inference of_value(const Resolution *names, const Node *value, unsigned depth);
static Inference of_output(const Resolution *names, const Output *output, unsigned depth);

static Inference of_family(TypeFamily family, Nullability nulls) {
    return (Inference){{.family = family, .size = SIZE_UNSTATED, .scale = SIZE_UNSTATED}, nulls, false};
}

static Inference unknown(void) {
    return of_family(FAMILY_UNKNOWN, NULLS_UNKNOWN);
}

static bool is_number(TypeFamily family) {
    return family == FAMILY_INTEGER || family == FAMILY_DECIMAL || family == FAMILY_FLOAT;
}

static Nullability either(Nullability a, Nullability b) {
    return a == NULLS_POSSIBLE || b == NULLS_POSSIBLE ? NULLS_POSSIBLE : a == b ? a : NULLS_UNKNOWN;
}

// Of a value that is one or the other.
static Inference common(Inference a, Inference b) {
    Nullability nulls = either(a.nulls, b.nulls);
    Inference result = a.untyped ? b : a;
    if (!a.untyped && !b.untyped && !same_type(&a.type, &b.type)) {
        bool alike = a.type.family == b.type.family || (is_number(a.type.family) && is_number(b.type.family));
        bool scalar = !a.type.array_dimensions && !b.type.array_dimensions;
        TypeFamily wider = a.type.family > b.type.family ? a.type.family : b.type.family;
        result = of_family(alike && scalar ? wider : FAMILY_UNKNOWN, nulls);
    }
    result.nulls = nulls;
    return result;
}

static Inference of_column(const Resolution *names, const Column *column) {
    bool never = column->not_null || (column->type.user && column->type.user->not_null);
    // A view does not record it, and an assumed column may have constraints that were not seen.
    bool declared = column->table->kind == OBJECT_TABLE && knows_columns(names->schema, column->table) &&
                    !column->table->derived && !column->identity;
    return (Inference){column->type, never ? NULLS_NEVER : declared ? NULLS_POSSIBLE : NULLS_UNKNOWN, false};
}

static Inference of_variable(const Resolution *names, const Node *declaration) {
    const DataType *type = as(Declaration, declaration)        ? ((const Declaration *)declaration)->type
                           : as(RoutineParameter, declaration) ? ((const RoutineParameter *)declaration)->type
                                                               : NULL;
    return (Inference){resolve_type(names->schema, type), NULLS_UNKNOWN, false};
}

static Inference of_reference(const Resolution *names, const Binding *binding, unsigned depth) {
    if (!binding || binding->partial)
        return unknown();
    if (binding->kind == BOUND_VARIABLE)
        return of_variable(names, binding->variable);
    if (binding->kind != BOUND_COLUMN && binding->kind != BOUND_OUTPUT)
        return unknown();
    Inference result = binding->column   ? of_column(names, binding->column)
                       : binding->output ? of_output(names, binding->output, depth)
                                         : unknown();
    if (binding->optional)
        result.nulls = NULLS_POSSIBLE;
    return result;
}

static Inference of_literal(const Literal *literal) {
    Inference result = of_family(FAMILY_UNKNOWN, NULLS_NEVER);
    switch (literal->form) {
    case LITERAL_NUMBER: {
        size_t digits = 0;
        while (digits < literal->text.length && literal->text.bytes[digits] >= '0' &&
               literal->text.bytes[digits] <= '9')
            digits++;
        result.type.family = digits == literal->text.length ? FAMILY_INTEGER : FAMILY_DECIMAL;
        break;
    }
    case LITERAL_TRUE:
    case LITERAL_FALSE: result.type.family = FAMILY_BOOLEAN; break;
    case LITERAL_STRING:
        result.type.family = FAMILY_TEXT;
        result.untyped = true;
        break;
    case LITERAL_NULL:
        result.nulls = NULLS_POSSIBLE;
        result.untyped = true;
        break;
    default: return unknown();
    }
    return result;
}

static Inference of_coalesce(const Resolution *names, NodeList arguments, unsigned depth) {
    Inference result = of_value(names, arguments.first, depth);
    bool never = result.nulls == NULLS_NEVER, possible = result.nulls == NULLS_POSSIBLE;
    for (const Node *argument = arguments.first->next; argument; argument = argument->next) {
        Inference next = of_value(names, argument, depth);
        never |= next.nulls == NULLS_NEVER;
        possible &= next.nulls == NULLS_POSSIBLE;
        result = common(result, next);
    }
    result.nulls = never ? NULLS_NEVER : possible ? NULLS_POSSIBLE : NULLS_UNKNOWN;
    return result;
}

static Inference of_call(const Resolution *names, const Call *call, unsigned depth) {
    const Overloads *overloads = find_routines(names->schema, call->name);
    if (overloads && overloads->routines.count == 1)
        return (Inference){((const Routine *)overloads->routines.first)->returns, NULLS_UNKNOWN, false};
    if (overloads || !call->name || call->name->qualifier || call->receiver)
        return unknown();
    if (call->arguments.first && text_is_one_of(call->name->text, "coalesce ifnull nvl"))
        return of_coalesce(names, call->arguments, depth);
    if (call->arguments.first && call->arguments.first->next && text_is(call->name->text, "isnull"))
        return of_coalesce(names, call->arguments, depth);
    for (size_t i = 0; i < sizeof function_results / sizeof *function_results; i++) {
        const FunctionResult *known = &function_results[i];
        if (!lists_word(known->names, call->name->text))
            continue;
        Inference result = known->family ? of_family(known->family, 0) : of_value(names, call->arguments.first, depth);
        result.nulls = known->never_null ? NULLS_NEVER : NULLS_UNKNOWN;
        return result;
    }
    return unknown();
}

static Inference of_operation(const Resolution *names, const Operation *operation, unsigned depth) {
    Inference result = of_value(names, operation->first, depth);
    for_each(const OperationStep *, step, operation->steps) {
        Inference operand = of_value(names, step->operand, depth);
        TypeFamily left = result.type.family, right = operand.type.family;
        bool scalar = !result.type.array_dimensions && !operand.type.array_dimensions;
        if (scalar && step->op >= OP_ADD && step->op <= OP_MODULO && is_number(left) && is_number(right))
            result = of_family(left > right ? left : right, either(result.nulls, operand.nulls));
        else if (scalar && step->op == OP_CONCAT && left == FAMILY_TEXT && right == FAMILY_TEXT)
            result = of_family(FAMILY_TEXT, NULLS_UNKNOWN);
        else
            return unknown();
    }
    return result;
}

static Inference of_case(const Resolution *names, const Case *choice, unsigned depth) {
    Inference result = choice->otherwise ? of_value(names, choice->otherwise, depth) : of_literal(&(Literal){0});
    for_each(const When *, branch, choice->branches)
        result = common(of_value(names, branch->result, depth), result);
    // The conditions may rule out the NULLs of a branch.
    if (result.nulls == NULLS_POSSIBLE)
        result.nulls = NULLS_UNKNOWN;
    return result;
}

static Inference of_subquery(const Resolution *names, const Subquery *subquery, unsigned depth) {
    const Outputs *outputs = find_outputs(names, subquery->query);
    if (subquery->form == SUBQUERY_EXISTS)
        return of_family(FAMILY_BOOLEAN, NULLS_NEVER);
    if (subquery->form != SUBQUERY_SCALAR || !outputs || outputs->open || outputs->count != 1)
        return unknown();
    Inference result = of_output(names, outputs->items[0], depth);
    result.nulls = NULLS_UNKNOWN;
    return result;
}

static Inference of_value(const Resolution *names, const Node *value, unsigned depth) {
    if (!value || ++depth > DEEPEST_INFERENCE)
        return unknown();
    switch (value->kind) {
    case NODE_Literal: return of_literal((const Literal *)value);
    case NODE_ColumnRef: return of_reference(names, find_binding(names, value), depth);
    case NODE_Variable:
        return may_be_row_column(value)
                   ? of_reference(names, find_binding(names, value), depth)
                   : of_variable(names, find_variable(names->enclosure, ((const Variable *)value)->text));
    case NODE_Cast: {
        const Cast *cast = (const Cast *)value;
        return (Inference){resolve_type(names->schema, cast->type), of_value(names, cast->operand, depth).nulls, false};
    }
    case NODE_Collate: return of_value(names, ((const Collate *)value)->operand, depth);
    case NODE_Unary: {
        const Unary *unary = (const Unary *)value;
        return unary->op == OP_ADD || unary->op == OP_SUBTRACT ? of_value(names, unary->operand, depth) : unknown();
    }
    case NODE_Operation: return of_operation(names, (const Operation *)value, depth);
    case NODE_Call: return of_call(names, (const Call *)value, depth);
    case NODE_Case: return of_case(names, (const Case *)value, depth);
    case NODE_Subquery: return of_subquery(names, (const Subquery *)value, depth);
    case NODE_Test: return of_family(FAMILY_BOOLEAN, NULLS_NEVER);
    case NODE_Comparison:
    case NODE_Logical:
    case NODE_Between:
    case NODE_In:
    case NODE_Like: return of_family(FAMILY_BOOLEAN, NULLS_UNKNOWN);
    default: return unknown();
    }
}

// A combined output uses just the outputs in its place of each operand.
static Inference of_operands(const Resolution *names, const Output *output, unsigned depth) {
    const Use *use = output->definition.uses;
    Inference result = use ? of_output(names, (const Output *)use->definition, depth) : unknown();
    while (use && (use = use->next))
        result = common(of_output(names, (const Output *)use->definition, depth), result);
    return result;
}

// Each output is worked out once. A recursive CTE finds its own column unknown.
static Inference of_output(const Resolution *names, const Output *output, unsigned depth) {
    if (output->inference)
        return *output->inference;
    if (++depth > DEEPEST_INFERENCE)
        return unknown();
    Inference *kept = ((Output *)output)->inference = arena_new(names->arena, Inference);
    *kept = unknown();
    Inference result = output->type       ? (Inference){resolve_type(names->schema, output->type), NULLS_UNKNOWN, false}
                       : output->column   ? of_column(names, output->column)
                       : output->input    ? of_output(names, output->input, depth)
                       : output->combined ? of_operands(names, output, depth)
                                          : of_value(names, output->value, depth);
    if (output->optional)
        result.nulls = NULLS_POSSIBLE;
    return *kept = result;
}

Inference infer_value(const Resolution *names, const Node *expression) {
    return of_value(names, expression, 0);
}

Inference infer_output(const Resolution *names, const Output *output) {
    return of_output(names, output, 0);
}
