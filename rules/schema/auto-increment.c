#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"

// The number after START [WITH], or T-SQL's first argument; 1 if none is stated.
static long long stated_start(const RuleContext *cx, const Constraint *identity) {
    const Text sql = source_text(cx, identity->span);
    for (size_t i = 0; i < sql.length; i++) {
        const Text rest = {sql.bytes + i, sql.length - i};
        if (dialect_is(cx, TSQL) ? *rest.bytes == '(' : text_starts_with(rest, "start"))
            return strtoll(rest.bytes + strcspn(rest.bytes, "-0123456789)"), NULL, 10);
    }
    return 1;
}

static void check_start(RuleContext *cx, Span span, const Name *table, long long start) {
    const char *wanted = option_word(cx, "start");
    if (strcmp(wanted, "none") != 0 && strtoll(wanted, NULL, 10) != start)
        report(cx, span, "%s starts counting at %lld, and not at %s", name_text(cx, table), start, wanted);
}

static void check_column_start(RuleContext *cx, const DefinedColumn *column) {
    const Constraint *identity = column_constraint(column->definition, CONSTRAINT_IDENTITY);
    if (!dialect_in(cx, IN(MYSQL) | IN(MARIADB))) {
        check_start(cx, column->definition->span, column->table, identity ? stated_start(cx, identity) : 1);
    } else if (column->create && !find_option(column->create->options, "auto-increment")) {
        check_start(cx, column->definition->span, column->table, 1);
    }
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column) || !column.auto_numbered)
        return;
    const ColumnType *type = &column.type;
    // Oracle has no integer types but NUMBER with no scale.
    const bool whole = type->family == FAMILY_INTEGER || type->family == FAMILY_UNKNOWN ||
                       (dialect_is(cx, ORACLE) && text_is(type->name, "number") && type->scale <= 0);
    if (!whole && option_flag(cx, "integer"))
        report(cx, definition->span, "%s is auto-numbered but is not an integer", column_text(cx, &column));
    else if (option_flag(cx, "unsigned") && dialect_in(cx, IN(MYSQL) | IN(MARIADB)) && !type->is_unsigned)
        report(cx, definition->span, "%s is signed, so it counts through only half its range",
               column_text(cx, &column));
    check_column_start(cx, &column);
}

static void check_table_option(RuleContext *cx, const Option *option) {
    const CreateTable *create = as(CreateTable, ancestor(cx, 1));
    const AlterTable *alter = as(AlterTable, ancestor(cx, 1));
    if ((create || alter) && text_is(option->label, "auto-increment")) {
        const char *digits = arena_copy(statement_arena(cx), option_word_value(cx, option)).bytes;
        check_start(cx, option->span, create ? create->name : alter->table->name, strtoll(digits, NULL, 10));
    }
}

static const RuleOption options[] = {
    {"integer", OPTION_FLAG, "true", .summary = "It must be an integer."},
    {"unsigned", OPTION_FLAG, "false", .summary = "In MySQL and MariaDB it must be unsigned."},
    {"start", OPTION_WORD, "none", .summary = "The number that it must start at."},
    {0},
};

const Rule schema_auto_increment = {
    .id = "schema/auto-increment",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "An auto-numbered column is not an integer, is signed, or starts at another value than the policy's.",
    .help = "Declare it as the policy asks.",
    .peers = "bytebase:COLUMN_AUTO_INCREMENT_MUST_INTEGER bytebase:COLUMN_AUTO_INCREMENT_MUST_UNSIGNED "
             "bytebase:COLUMN_AUTO_INCREMENT_INITIAL_VALUE",
    .options = options,
    .example = {DIALECT_MYSQL, .bad = "CREATE TABLE sample (id double AUTO_INCREMENT PRIMARY KEY);",
                .good = "CREATE TABLE sample (id bigint AUTO_INCREMENT PRIMARY KEY);"},
    .handlers = HANDLERS(ON(column_def, check_column), ON(option, check_table_option)),
};
