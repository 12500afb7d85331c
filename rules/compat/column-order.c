#include "rules/engine/entities.h"

static const Table *old_table(const RuleContext *cx) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    return stmt && !is_new_or_temporary(cx, stmt->table->name) ? find_table(schema_of(cx), stmt->table->name) : NULL;
}

// Whether no column that clients know comes after that one. What follows a new column was judged with it.
static bool is_at_end(RuleContext *cx, const Table *table, const Name *after) {
    const Schema *schema = schema_of(cx);
    const Column *anchor = find_column(schema, table, after);
    if (!after || is_noted(cx, table, after->text))
        return after != NULL;
    return knows_columns(schema, table) && (!anchor || !anchor->next || made_in_change(schema, anchor));
}

static void report_shift(RuleContext *cx, Span span, const char *verb, const Table *table, const Name *name,
                         const Name *after) {
    report(cx, span, "%s %.*s %s%s shifts the columns of %.*s for SELECT * and for INSERT without a column list", verb,
           TEXT_ARGS(name->text), after ? "after " : "first", after ? name_text(cx, after) : "",
           TEXT_ARGS(table->name));
}

static void check_add_column(RuleContext *cx, const AddColumn *action) {
    const Table *table = old_table(cx);
    if (!table)
        return;
    if ((action->first || action->after) && option_flag(cx, "added") && !is_at_end(cx, table, action->after))
        report_shift(cx, action->span, "adding", table, action->column->name, action->after);
    note_name(cx, table, action->column->name->text);
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const Schema *schema = schema_of(cx);
    const Table *table = action->first || action->after ? old_table(cx) : NULL;
    const Column *column = find_column(schema, table, action->name);
    bool is_new = made_in_change(schema, column);
    bool stays = column && knows_columns(schema, table) &&
                 column->previous == find_column(schema, table, action->after) && (action->first || column->previous);
    if (table && !stays && option_flag(cx, is_new ? "added" : "moved") &&
        !(is_new && is_at_end(cx, table, action->after)))
        report_shift(cx, action->span, "moving", table, action->name, action->after);
}

static const RuleOption options[] = {
    {"moved", OPTION_FLAG, "true", .summary = "Whether moving a column is reported."},
    {"added", OPTION_FLAG, "true", .summary = "Whether adding a column ahead of the last is reported."},
    {0},
};

const Rule compat_column_order = {
    .id = "compat/column-order",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(MYSQL) | IN(MARIADB),
    .summary = "FIRST or AFTER shifts the positions of a table's columns.",
    .help = "Leave out FIRST and AFTER, so that old columns stay in their places and new ones go last.",
    .exempt = "Tables created in the same change, and a position that shifts nothing.",
    .peers = "bytebase:COLUMN_DISALLOW_CHANGING_ORDER bytebase:STATEMENT_ADD_COLUMN_WITHOUT_POSITION",
    .options = options,
    .example = {DIALECT_MYSQL, .bad = "ALTER TABLE invoice ADD COLUMN branch CHAR(3) FIRST;",
                .good = "ALTER TABLE invoice ADD COLUMN branch CHAR(3);"},
    .handlers = HANDLERS(ON(add_column, check_add_column), ON(alter_column, check_alter_column)),
};
