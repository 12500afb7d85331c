#include "rules/engine/definitions.h"

static void judge(RuleContext *cx, const char *option, Span span, const char *subject, const char *clause,
                  bool stated) {
    const char *demand = option_word(cx, option);
    if (strcmp(demand, stated ? "forbid" : "require") == 0)
        report(cx, span,
               stated ? "%s states a %s, which the policy forbids"
                      : "%s states no %s, so it takes whatever the default is",
               subject, clause);
}

static bool has_charsets(const RuleContext *cx) {
    return dialect_in(cx, IN(MYSQL) | IN(MARIADB));
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column) ||
        !(column.type.family == FAMILY_TEXT || (column.type.family == FAMILY_ENUM && has_charsets(cx))))
        return;
    const char *subject = column_text(cx, &column);
    if (has_charsets(cx))
        judge(cx, "column_charset", definition->span, subject, "character set", definition->type->charset != NULL);
    judge(cx, "column_collation", definition->span, subject, "collation", definition->collation != NULL);
}

static void check_table(RuleContext *cx, const CreateTable *stmt) {
    if (!has_charsets(cx) || as(LikeTable, stmt->elements.first))
        return;
    const Span head = {stmt->span.start, stmt->name->span.end};
    const Option *charset = find_option(stmt->options, "charset"), *collation = find_option(stmt->options, "collation");
    judge(cx, "table_charset", charset ? charset->span : head, name_text(cx, stmt->name), "character set",
          charset != NULL);
    judge(cx, "table_collation", collation ? collation->span : head, name_text(cx, stmt->name), "collation",
          collation != NULL);
}

static void check_altered_table(RuleContext *cx, const AlterTable *stmt) {
    const Option *conversion = find_option(stmt->actions, "convert");
    const NodeList clauses = conversion ? conversion->parts : stmt->actions;
    const Option *charset = find_option(clauses, "charset"), *collation = find_option(clauses, "collation");
    if (charset)
        judge(cx, "table_charset", charset->span, name_text(cx, stmt->table->name), "character set", true);
    if (collation)
        judge(cx, "table_collation", collation->span, name_text(cx, stmt->table->name), "collation", true);
}

static const RuleOption options[] = {
    {"table_charset", OPTION_WORD, "any", .summary = "A table's character set.", .choices = "any require forbid"},
    {"table_collation", OPTION_WORD, "any", .summary = "A table's collation.", .choices = "any require forbid"},
    {"column_charset", OPTION_WORD, "any", .summary = "A column's character set.", .choices = "any require forbid"},
    {"column_collation", OPTION_WORD, "any", .summary = "A column's collation.", .choices = "any require forbid"},
    {0},
};

const Rule schema_charset_and_collation = {
    .id = "schema/charset-and-collation",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(TSQL),
    .summary = "A table or text column omits a character set or collation that the policy requires, or states one that "
               "it forbids.",
    .help = "State it, or leave it out, as the policy says.",
    .exempt = "Columns that hold no text, CREATE TABLE LIKE, and clauses that the dialect lacks.",
    .peers =
        "bytebase:TABLE_REQUIRE_CHARSET bytebase:TABLE_REQUIRE_COLLATION bytebase:COLUMN_REQUIRE_CHARSET "
        "bytebase:COLUMN_REQUIRE_COLLATION bytebase:TABLE_DISALLOW_SET_CHARSET bytebase:COLUMN_DISALLOW_SET_CHARSET",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE phrase (id bigint PRIMARY KEY, words text);",
                .good = "CREATE TABLE phrase (id bigint PRIMARY KEY, words text COLLATE \"C\");",
                .options = "{\"column_collation\": \"require\"}"},
    .handlers =
        HANDLERS(ON(column_def, check_column), ON(create_table, check_table), ON(alter_table, check_altered_table)),
};
