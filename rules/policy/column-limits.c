#include "rules/engine/definitions.h"

static bool is_over(const RuleContext *cx, const char *option, int64_t amount) {
    return option_number(cx, option) && amount > option_number(cx, option);
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column) || column.type.family != FAMILY_TEXT ||
        (column.type.large && column.type.size != SIZE_MAXIMAL))
        return;
    const char *option = text_is_one_of(column.type.name, "char nchar bpchar") ? "char_length" : "varchar_length";
    if (is_over(cx, option, column.type.size == SIZE_MAXIMAL ? INT32_MAX : column.type.size)) {
        report(cx, definition->type->span, "%s is %.*s, over the limit of %lld", column_text(cx, &column),
               TEXT_ARGS(source_text(cx, definition->type->span)), (long long)option_number(cx, option));
    }
}

static bool is_present_time(Text sql) {
    static const char *const starts[] = {"now(",
                                         "current_timestamp",
                                         "localtime",
                                         "getdate(",
                                         "getutcdate(",
                                         "sysdate",
                                         "sysutcdate",
                                         "systimestamp",
                                         "transaction_timestamp(",
                                         "statement_timestamp(",
                                         "clock_timestamp(",
                                         "datetime('now'"};
    while (sql.length && *sql.bytes == '(')
        sql = (Text){sql.bytes + 1, sql.length - 1};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (text_starts_with(sql, starts[i]))
            return true;
    }
    return false;
}

typedef struct {
    int64_t text_length, default_now, on_update_now;
} Totals;

static void add_column(Totals *totals, const Column *column) {
    totals->text_length += column->type.family == FAMILY_TEXT && column->type.size > 0 ? column->type.size : 0;
    totals->default_now += is_present_time(column->default_value);
    totals->on_update_now += is_present_time(column->on_update);
}

// What the columns that the statement defines add to.
static Totals totals_of_statement(const RuleContext *cx, NodeList elements, const Table *table) {
    Totals totals = {0};
    for_each(const Node *, element, elements) {
        const ColumnDef *definition =
            as(AddColumn, element) ? ((const AddColumn *)element)->column : as(ColumnDef, element);
        const AlterColumn *change = as(AlterColumn, element);
        const Column *column = find_column(schema_of(cx), table,
                                           definition           ? definition->name
                                           : !change            ? NULL
                                           : change->definition ? change->definition->name
                                                                : change->name);
        if (column)
            add_column(&totals, column);
    }
    return totals;
}

static void judge_total(RuleContext *cx, Span span, const Table *table, const char *option, int64_t amount,
                        const char *what) {
    if (is_over(cx, option, amount))
        report(cx, span, "%.*s has %lld %s, over the limit of %lld", TEXT_ARGS(table->name), (long long)amount, what,
               (long long)option_number(cx, option));
}

static void check_totals(RuleContext *cx, const Node *statement, const Table *table) {
    // No engine allows more columns, and the limit keeps a long run of ALTERs linear.
    enum { MOST_COLUMNS = 4096 };
    const CreateTable *create = as(CreateTable, statement);
    const AlterTable *alter = as(AlterTable, statement);
    if ((!create && !alter) || table->columns.count > MOST_COLUMNS)
        return;
    const Totals added = totals_of_statement(cx, create ? create->elements : alter->actions, table);
    if (!added.text_length && !added.default_now && !added.on_update_now)
        return;
    Totals all = {0};
    for_each(const Column *, column, table->columns)
        add_column(&all, column);
    const Span head = {statement->span.start, (create ? create->name : alter->table->name)->span.end};
    judge_total(cx, head, table, "total_text_length", added.text_length ? all.text_length : 0,
                "characters of text columns");
    judge_total(cx, head, table, "default_now_columns", added.default_now ? all.default_now : 0,
                "columns that default to the present time");
    judge_total(cx, head, table, "on_update_now_columns", added.on_update_now ? all.on_update_now : 0,
                "columns that update to the present time");
}

ON_TABLE_DDL(check_totals)

static const RuleOption options[] = {
    {"char_length", OPTION_NUMBER, "20", .summary = "Of a char column."},
    {"varchar_length", OPTION_NUMBER, "2560", .summary = "Of a varchar column."},
    {"total_text_length", OPTION_NUMBER, "0", .summary = "The sum of a table's text lengths."},
    {"default_now_columns", OPTION_NUMBER, "2", .summary = "How many columns may default to the present time."},
    {"on_update_now_columns", OPTION_NUMBER, "1", .summary = "How many may update to it."},
    {0},
};

const Rule policy_column_limits = {
    .id = "policy/column-limits",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary =
        "A text column's length, or a table's total of such lengths or of self-dating columns, is over its limit.",
    .help = "Stay within the policy's limit. A limit of 0 is none.",
    .exempt = "Tables and columns that the change does not touch.",
    .peers = "bytebase:COLUMN_MAXIMUM_CHARACTER_LENGTH bytebase:COLUMN_MAXIMUM_VARCHAR_LENGTH "
             "bytebase:TABLE_TEXT_FIELDS_TOTAL_LENGTH bytebase:COLUMN_CURRENT_TIME_COUNT_LIMIT",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE token ADD digest char(64);",
                .good = "ALTER TABLE token ADD digest varchar(64);"},
    .handlers = HANDLERS(ON(column_def, check_column), TABLE_DDL_HANDLERS),
};
