#include "rules/engine/tables.h"

static void judge(RuleContext *cx, Span span, const char *option, Text name) {
    if (text_is_one_of(name, "utf8 utf-8") &&
        (option_lists(cx, option, TEXT("utf8")) || option_lists(cx, option, TEXT("utf-8"))))
        return;
    if (name.length && !text_is(name, "default") && option_item_count(cx, option) && !option_lists(cx, option, name))
        report(cx, span, "%.*s is not among the policy's %s", TEXT_ARGS(name), option);
}

static void check_column(RuleContext *cx, const ColumnDef *column) {
    if (column->type && column->type->charset)
        judge(cx, column->type->charset->span, "charsets", column->type->charset->text);
    if (column->collation)
        judge(cx, column->collation->span, "collations", column->collation->text);
}

// Those of a table or a database, and not of an expression or a session.
static void check_option(RuleContext *cx, const Option *option) {
    const Command *command = enclosing(cx, Command);
    const bool of_database =
        command && (text_ends_with(command->label, "-database") || text_ends_with(command->label, "-schema"));
    if (!of_database && !enclosing(cx, CreateTable) && !enclosing(cx, AlterTable))
        return;
    if (text_is(option->label, "charset"))
        judge(cx, option->span, "charsets", option_word_value(cx, option));
    else if (text_is(option->label, "collation"))
        judge(cx, option->span, "collations", option_word_value(cx, option));
}

static void check_setting(RuleContext *cx, const Setting *setting) {
    if (dialect_is(cx, SQLITE) && text_is(setting->name->text, "encoding"))
        judge(cx, setting->span, "charsets", word_value(cx, setting->values.first));
}

static const RuleOption options[] = {
    {"charsets", OPTION_LIST, "", .summary = "If not empty, the character sets and encodings that are allowed."},
    {"collations", OPTION_LIST, "", .summary = "If not empty, the collations that are allowed."},
    {0},
};

const Rule policy_allowed_charsets = {
    .id = "policy/allowed-charsets",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS & ~IN(ORACLE),
    .summary = "A database, table or column declares a character set or collation that the policy does not list.",
    .help = "Use a listed one, or leave it to the default.",
    .exempt = "Settings that are inherited.",
    .peers = "bytebase:SYSTEM_CHARSET_ALLOWLIST bytebase:SYSTEM_COLLATION_ALLOWLIST",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE DATABASE import ENCODING 'LATIN1';",
                .good = "CREATE DATABASE import ENCODING 'UTF8';", .options = "{\"charsets\": [\"UTF8\"]}"},
    .handlers = HANDLERS(ON(column_def, check_column), ON(option, check_option), ON(setting, check_setting)),
};
