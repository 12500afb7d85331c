#include "rules/analysis/queries/constants.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"

static bool is_required(const ColumnDef *column, const ColumnType *type) {
    const Constraint *not_null = column_constraint(column, CONSTRAINT_NOT_NULL);
    return (not_null && !not_null->not_valid && !not_null->not_enforced) ||
           column_constraint(column, CONSTRAINT_PRIMARY_KEY) || (type->user && type->user->not_null);
}

// T-SQL's ADD total int NOT NULL, DEFAULT 0 FOR total.
static bool has_default_beside_it(RuleContext *cx, const AlterTable *stmt, const ColumnDef *column) {
    void **indexed = statement_slot(cx, stmt, TEXT("defaults indexed"));
    for (const Node *action = *indexed ? NULL : stmt->actions.first; action; action = action->next) {
        const Constraint *fallback = as(Constraint, action);
        const IndexKey *key =
            fallback && fallback->form == CONSTRAINT_DEFAULT ? as(IndexKey, fallback->keys.first) : NULL;
        if (key && key->column)
            *statement_slot(cx, indexed, key->column->text) = cx;
    }
    *indexed = cx;
    return *statement_slot(cx, indexed, column->name->text) != NULL;
}

static bool gets_a_value(RuleContext *cx, const AlterTable *stmt, const ColumnDef *column, const ColumnType *type) {
    const Constraint *fallback = column_constraint(column, CONSTRAINT_DEFAULT);
    if (fallback)
        return !is_null_literal(fallback->expression) &&
               !(dialect_is(cx, ORACLE) && is_empty_string(fallback->expression));
    return type->self_fills || (type->user && type->user->default_value.length) ||
           column_constraint(column, CONSTRAINT_IDENTITY) || column_constraint(column, CONSTRAINT_GENERATED) ||
           has_default_beside_it(cx, stmt, column);
}

static bool rejects_zero_value(const RuleContext *cx, const ColumnType *type) {
    const char *mode = parse_options(cx)->sql_mode;
    bool is_date = type->family == FAMILY_DATE || type->family == FAMILY_TIMESTAMP;
    return dialect_is(cx, MYSQL) && is_date &&
           (!mode || strcasestr(mode, "NO_ZERO_DATE") || strcasestr(mode, "TRADITIONAL"));
}

static bool may_have_rows(const RuleContext *cx, const AlterTable *stmt) {
    const Schema *schema = schema_of(cx);
    const Name *name = stmt->table->name;
    return stmt->object == OBJECT_TABLE && !created_in_change(cx, name) &&
           !emptied_in_change(schema, find_table(schema, name)) && !(stmt->if_exists && table_is_absent(schema, name));
}

static void check_add_column(RuleContext *cx, const AddColumn *action) {
    const Schema *schema = schema_of(cx);
    const AlterTable *stmt = enclosing(cx, AlterTable);
    const ColumnDef *column = action->column;
    ColumnType type = resolve_type(schema, column->type);
    if (!stmt || !is_required(column, &type) || gets_a_value(cx, stmt, column, &type) || !may_have_rows(cx, stmt))
        return;
    if ((action->if_not_exists || in_branch(cx)) &&
        find_column(schema, find_table(schema, stmt->table->name), column->name))
        return;

    const char *table = name_text(cx, stmt->table->name);
    if (!dialect_in(cx, IN(MYSQL) | IN(MARIADB)) || rejects_zero_value(cx, &type)) {
        report(cx, action->span, "adding %.*s as NOT NULL with no default fails once %s has a row",
               TEXT_ARGS(column->name->text), table);
        return;
    }
    Finding *finding =
        report(cx, action->span,
               "%s.%.*s is NOT NULL with no default: old rows get a zero value, and writers that omit it fail", table,
               TEXT_ARGS(column->name->text));
    if (finding->severity > SEVERITY_WARNING)
        finding->severity = SEVERITY_WARNING;
}

const Rule migration_add_required_column = {
    .id = "migration/add-required-column",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A NOT NULL column is added with no default.",
    .help = "Give it a DEFAULT; or add it as nullable, fill it, and make it NOT NULL afterwards.",
    .exempt = "Identity, serial, generated and rowversion columns, and tables created or emptied earlier in the same "
              "change.",
    .peers = "bytebase:COLUMN_ADD_NOT_NULL_REQUIRE_DEFAULT squawk:adding-required-field atlas:MF103 atlas:MY101 "
             "pgls:addingRequiredField",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD COLUMN currency text NOT NULL;",
                .good = "ALTER TABLE invoice ADD COLUMN currency text NOT NULL DEFAULT 'EUR';"},
    .handlers = HANDLERS(ON(add_column, check_add_column)),
};
