#include "rules/engine/tables.h"

static void check_alter_enum(RuleContext *cx, const AlterEnum *stmt) {
    if (stmt->old_label || stmt->neighbour || made_in_change(schema_of(cx), find_type(schema_of(cx), stmt->name)))
        return;
    report(cx, stmt->span, "%.*s is given no position, so it sorts after every other label of %s",
           TEXT_ARGS(source_text(cx, stmt->label->span)), name_text(cx, stmt->name));
}

const Rule migration_enum_value_position = {
    .id = "migration/enum-value-position",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES),
    .summary = "An enum label is added with neither BEFORE nor AFTER, so it sorts last.",
    .help = "Say where it belongs, with BEFORE or AFTER and another label.",
    .exempt = "Types created in the same change.",
    .peers = "squawk:require-enum-value-ordering",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TYPE priority ADD VALUE 'normal';",
                .good = "ALTER TYPE priority ADD VALUE 'normal' AFTER 'low';"},
    .handlers = HANDLERS(ON(alter_enum, check_alter_enum)),
};
