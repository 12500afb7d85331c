#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"

static bool takes_next_value(const DefinedColumn *column) {
    const Constraint *fallback = column_constraint(column->definition, CONSTRAINT_DEFAULT);
    const Call *call = fallback ? as(Call, fallback->expression) : NULL;
    const Construct *construct = fallback ? as(Construct, fallback->expression) : NULL;
    return (call && call->name && text_is(call->name->text, "nextval")) ||
           (construct && text_is(construct->label, "next-value"));
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column))
        return;
    // ADD GENERATED ... AS IDENTITY states no type.
    bool becomes_numbered = column.old && column.auto_numbered && !column.old->identity;
    const ColumnType *type = !definition->type && becomes_numbered ? &column.old->type : &column.type;
    if (column.temporary || type->family != FAMILY_INTEGER || type->array_dimensions ||
        (keeps_its_type(&column) && !becomes_numbered) || follows_referenced_key(cx, &column))
        return;
    bool numbered = column.auto_numbered || (column.old && column.old->identity) ||
                    (column.in_primary_key && takes_next_value(&column));
    bool boolean = definition->type && text_starts_with(definition->type->name->text, "bool");
    int bits = type->bytes * 8;
    if (bits < option_number(cx, "min_bits") && !boolean && (numbered || option_flag(cx, "all_integer_columns")))
        report(cx, definition->span, "%s has only %d bits, so it can run out of values", column_text(cx, &column),
               bits);
}

static const RuleOption options[] = {
    {"min_bits", OPTION_NUMBER, "64", .summary = "The narrowest width that is allowed."},
    {"all_integer_columns", OPTION_FLAG, "false", .summary = "Every integer column counts."},
    {0},
};

const Rule schema_narrow_key = {
    .id = "schema/narrow-key",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(TSQL),
    .summary = "An auto-numbered key is narrower than min_bits.",
    .help = "Use bigint: widening the key later rewrites the table and all that refer to it.",
    .exempt = "Temporary tables, and columns that match the key which they reference.",
    .peers = "squawk:prefer-bigint-over-int squawk:prefer-bigint-over-smallint pgls:preferBigInt "
             "pgls:preferBigintOverInt pgls:preferBigintOverSmallint",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE click (id serial PRIMARY KEY);",
                .good = "CREATE TABLE click (id bigserial PRIMARY KEY);"},
    .handlers = HANDLERS(ON(column_def, check_column)),
};
