#include "rules/engine/tables.h"

static void judge(RuleContext *cx, Span span, const char *subject, Text engine) {
    if (engine.length && !option_lists(cx, "allow", engine) && !text_starts_with(engine, "${"))
        report(cx, span, "%s uses the %.*s engine, which is not allowed and may lack transactions and crash safety",
               subject, TEXT_ARGS(engine));
}

static void check_table(RuleContext *cx, const CreateTable *stmt) {
    const Option *engine = find_option(stmt->options, "engine");
    if (engine && !stmt->temporary)
        judge(cx, engine->span, name_text(cx, stmt->name), option_word_value(cx, engine));
}

static void check_altered_table(RuleContext *cx, const AlterTable *stmt) {
    const Option *engine = find_option(stmt->actions, "engine");
    if (engine && !is_temporary(cx, stmt->table->name))
        judge(cx, engine->span, name_text(cx, stmt->table->name), option_word_value(cx, engine));
}

static void check_setting(RuleContext *cx, const Setting *setting) {
    if (!text_is_one_of(setting->name->text, "default_storage_engine storage_engine"))
        return;
    const Text engine = word_value(cx, setting->values.first);
    if (!text_is(engine, "default"))
        judge(cx, setting->span, "each new table", engine);
}

static const RuleOption options[] = {
    {"allow", OPTION_LIST, "InnoDB", .summary = "The engines that may be used."},
    {0},
};

const Rule schema_storage_engine = {
    .id = "schema/storage-engine",
    .severity = SEVERITY_WARNING,
    .dialects = IN(MYSQL) | IN(MARIADB),
    .summary = "A table, or the session's default, is given a storage engine that is not allowed.",
    .help = "Use ENGINE = InnoDB, or list the engine in allow.",
    .exempt = "Temporary tables, and statements that name no engine.",
    .peers = "bytebase:ENGINE_MYSQL_USE_INNODB",
    .options = options,
    .example = {DIALECT_MYSQL, .bad = "CREATE TABLE hit (id bigint PRIMARY KEY) ENGINE = MyISAM;",
                .good = "CREATE TABLE hit (id bigint PRIMARY KEY) ENGINE = InnoDB;"},
    .handlers =
        HANDLERS(ON(create_table, check_table), ON(alter_table, check_altered_table), ON(setting, check_setting)),
};
