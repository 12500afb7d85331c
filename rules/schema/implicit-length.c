#include "rules/engine/definitions.h"
#include "rules/engine/resolution.h"
#include "rules/engine/variable_types.h"

enum { CAST_LENGTH = 30 };

static bool is_short(const ColumnType *type) {
    const bool sized = type->family == FAMILY_TEXT || type->family == FAMILY_BINARY;
    if (sized)
        return type->size >= 0 && type->size <= CAST_LENGTH;
    return type->family != FAMILY_UNKNOWN && type->family != FAMILY_XML && type->family != FAMILY_UUID &&
           type->family != FAMILY_JSON;
}

// Only what is known to be long counts: a column whose type is unknown is as likely a number.
static bool may_be_cut(RuleContext *cx, const Node *value) {
    const Literal *literal = as(Literal, value);
    const Operation *operation = as(Operation, value);
    const Call *call = as(Call, value);
    if (literal)
        return literal->form == LITERAL_STRING && string_value(statement_arena(cx), literal).length > CAST_LENGTH;
    if (operation) {
        for_each(const OperationStep *, step, operation->steps) {
            if (step->op != OP_ADD && step->op != OP_CONCAT)
                return false;
        }
        return may_be_cut(cx, operation->first) ||
               may_be_cut(cx, ((const OperationStep *)operation->steps.last)->operand);
    }
    if (call && call->arguments.first &&
        text_is_one_of(call->name->text, "upper lower trim ltrim rtrim replace isnull coalesce min max"))
        return may_be_cut(cx, call->arguments.first);
    if (call)
        return text_is_one_of(call->name->text, "newid error_message object_definition string_agg concat");
    ColumnType type = infer_with_variables(cx, value).type;
    // One with no length of its own has a finding already.
    bool is_unsized = type.size == SIZE_UNSTATED && type.family == FAMILY_TEXT && !type.large;
    return type.family != FAMILY_UNKNOWN && !is_short(&type) && !is_unsized;
}

static void check_type(RuleContext *cx, const DataType *written) {
    const ColumnType type = resolve_type(schema_of(cx), written);
    const Cast *cast = as(Cast, ancestor(cx, 1));

    if (written->arguments.first || type.size != SIZE_UNSTATED || type.user)
        return;
    if (text_is(type.name, "numeric") && option_flag(cx, "include_decimal")) {
        report(cx, written->span, "%.*s with no precision means (18, 0), so it rounds fractions away",
               TEXT_ARGS(written->name->text));
    } else if (text_is_one_of(type.name, "char varchar nchar nvarchar binary varbinary") &&
               (!cast || may_be_cut(cx, cast->operand))) {
        report(cx, written->span, "%.*s with no length means %d here, so it cuts longer values short",
               TEXT_ARGS(written->name->text), cast ? CAST_LENGTH : 1);
    }
}

static const RuleOption options[] = {
    {"include_decimal", OPTION_FLAG, "false", .summary = "decimal and numeric with no precision count too."},
    {0},
};

const Rule schema_implicit_length = {
    .id = "schema/implicit-length",
    .severity = SEVERITY_WARNING,
    .dialects = IN(TSQL),
    .summary = "A character or binary type has no length, so it means 1 in a declaration and 30 in a cast.",
    .help = "State the length, or (max).",
    .exempt = "Casts of numbers, dates and other values that are not known to be longer than 30.",
    .peers = "tsqllint:data-type-length",
    .options = options,
    .example = {DIALECT_TSQL, .bad = "DECLARE @region varchar = 'North';",
                .good = "DECLARE @region varchar(20) = 'North';"},
    .handlers = HANDLERS(ON(data_type, check_type), ON(declaration, note_variable_type)),
};
