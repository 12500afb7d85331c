#include "rules/analysis/shapes.h"
#include "rules/engine/context.h"

static bool is_moment(const ColumnType *type) {
    return type->family == FAMILY_DATE || type->family == FAMILY_TIME || type->family == FAMILY_TIMESTAMP;
}

// What to write in place of the quoted word; NULL if it is no word for the present.
static const char *live_form(const RuleContext *cx, Text word) {
    if (dialect_is(cx, SQLITE))
        return text_is_one_of(word, "current_timestamp current_date current_time") ? word.bytes : NULL;
    if (text_is_one_of(word, "now now()"))
        return "now()";
    return text_is(word, "today")       ? "CURRENT_DATE"
           : text_is(word, "tomorrow")  ? "(CURRENT_DATE + 1)"
           : text_is(word, "yesterday") ? "(CURRENT_DATE - 1)"
                                        : NULL;
}

// A literal that goes straight to a date or time is read once. One that is cast through text is read for each row.
static void check_default(RuleContext *cx, const Node *value, ColumnType type, const Name *column) {
    // As in 'now'::timestamp + interval '1 day'.
    const Operation *operation = as(Operation, value);
    if (operation && as(Cast, operation->first))
        value = operation->first;
    // As in 'now' AT TIME ZONE 'utc'.
    const Call *call = as(Call, value);
    if (call && call->name && text_is(call->name->text, "timezone") && call->arguments.first) {
        value = as(Cast, call->arguments.last) ? call->arguments.last : call->arguments.first;
        type = (ColumnType){.family = FAMILY_TIMESTAMP};
    }
    const Node *quoted = value;
    for (const Cast *cast; (cast = as(Cast, quoted)); quoted = cast->operand)
        type = resolve_type(schema_of(cx), cast->type);
    const Literal *literal = as(Literal, quoted);
    if (!literal || literal->form != LITERAL_STRING || (dialect_is(cx, POSTGRES) && !is_moment(&type)))
        return;
    const char *live = live_form(cx, string_value(statement_arena(cx), literal));
    if (!live)
        return;
    Finding *finding =
        report(cx, value->span, "the default of %.*s is quoted, so every row gets %s", TEXT_ARGS(column->text),
               dialect_is(cx, SQLITE) ? "that text, not the time" : "the time at which this statement ran");
    finding->help = arena_format(statement_arena(cx), "Write %s, without quotes.", live);
    offer_fix(cx, finding, FIX_UNSAFE, "Evaluate the default for each row");
    add_edit(cx, finding, value->span, "%s", live);
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    const Constraint *fallback = column_constraint(definition, CONSTRAINT_DEFAULT);
    if (fallback)
        check_default(cx, fallback->expression, resolve_type(schema_of(cx), definition->type), definition->name);
}

static void check_change(RuleContext *cx, const AlterColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    if (action->change != COLUMN_SET_DEFAULT || !stmt)
        return;
    const Column *column = find_column(schema_of(cx), find_table(schema_of(cx), stmt->table->name), action->name);
    check_default(cx, action->value, column ? column->type : (ColumnType){0}, action->name);
}

static void check_domain(RuleContext *cx, const CreateType *stmt) {
    for (const Node *element = stmt->form == TYPE_DOMAIN ? stmt->elements.first : NULL; element;
         element = element->next) {
        const Constraint *fallback = as(Constraint, element);
        if (fallback && fallback->form == CONSTRAINT_DEFAULT)
            check_default(cx, fallback->expression, resolve_type(schema_of(cx), stmt->base), stmt->name);
    }
}

const Rule schema_frozen_default = {
    .id = "schema/frozen-default",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(SQLITE),
    .summary = "A default that is meant to be evaluated for each row is quoted, so it is one fixed value.",
    .help = "Write the function without quotes.",
    .exempt = "PostgreSQL's text columns, and literals that are cast through text.",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE signup ADD created_at timestamptz DEFAULT 'now';",
                .good = "ALTER TABLE signup ADD created_at timestamptz DEFAULT now();"},
    .handlers = HANDLERS(ON(column_def, check_column), ON(alter_column, check_change), ON(create_type, check_domain)),
};
