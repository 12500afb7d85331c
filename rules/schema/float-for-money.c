#include "rules/engine/definitions.h"

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column) || column.type.family != FAMILY_FLOAT)
        return;
    // Names that differ only in letter case are one name to most engines.
    Text lower = arena_copy(statement_arena(cx), definition->name->text);
    for (char *at = (char *)lower.bytes; *at; at++)
        *at = ascii_lower(*at);
    if (option_matches(cx, "name_pattern", definition->name->text) || option_matches(cx, "name_pattern", lower))
        report(cx, definition->span, "%s is a binary float, which cannot hold decimal amounts exactly",
               column_text(cx, &column));
}

static const RuleOption options[] = {
    {"name_pattern", OPTION_PATTERN, "(^|_)(price|amount|balance|cost|fee|salary)$",
     .summary = "The names of columns that hold money."},
    {0},
};

const Rule schema_float_for_money = {
    .id = "schema/float-for-money",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A column that seems to hold money has a binary floating-point type.",
    .help = "Use a decimal type, or count the smallest unit in an integer.",
    .exempt = "Decimal types with a float-like name, such as Oracle's FLOAT.",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE item ADD unit_price real;",
                .good = "ALTER TABLE item ADD unit_price numeric(12, 2);"},
    .handlers = HANDLERS(ON(column_def, check_column)),
};
