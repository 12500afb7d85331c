#include "rules/engine/changes.h"
#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"
#include "rules/engine/transactions.h"

static void judge(RuleContext *cx, Span span, const char *feature) {
    if (option_lists(cx, "features", text_of(feature)))
        report(cx, span, "the policy bans the feature %s", feature);
}

static void check_constraint(RuleContext *cx, const Constraint *constraint) {
    const CreateType *type = as(CreateType, ancestor(cx, 1));
    const AlterTable *alter = as(AlterTable, ancestor(cx, 1));
    if (constraint->references)
        judge(cx, constraint->span, "foreign-key");
    if (constraint->references && constraint->references->on_delete == ACTION_CASCADE)
        judge(cx, constraint->span, "on-delete-cascade");
    if (((type && type->form == TYPE_DOMAIN) || (alter && alter->object == OBJECT_DOMAIN)) &&
        (constraint->form == CONSTRAINT_CHECK || constraint->form == CONSTRAINT_NOT_NULL))
        judge(cx, constraint->span, "domain-constraint");
}

static void check_partitioning(RuleContext *cx, const Partitioning *partitioning) {
    judge(cx, partitioning->span, "partitioning");
}

static void check_table(RuleContext *cx, const CreateTable *stmt) {
    // T-SQL partitions a table by placing it ON scheme (column).
    const Option *place = find_option(stmt->options, "filegroup");
    if (stmt->partition_of || (place && text_ends_with(place->text, ")")))
        judge(cx, stmt->partition_of ? stmt->partition_of->span : place->span, "partitioning");
    if (stmt->external && dialect_is(cx, SQLITE) &&
        strcasestr(plain_words(cx, source_text(cx, stmt->span)).bytes, "using fts"))
        judge(cx, stmt->span, "full-text");
}

static void check_partition_change(RuleContext *cx, const PartitionChange *change) {
    if (change->action == PARTITION_ADD || change->action == PARTITION_ATTACH)
        judge(cx, change->span, "partitioning");
}

static void check_new_type(RuleContext *cx, const CreateType *stmt) {
    if (stmt->form == TYPE_ENUM)
        judge(cx, stmt->span, "enum");
}

static void check_type(RuleContext *cx, const DataType *type) {
    if (type->name && type->arguments.first && text_is(type->name->text, "enum"))
        judge(cx, type->span, "enum");
}

static void check_declaration(RuleContext *cx, const Declaration *declaration) {
    if (declaration->form == DECLARE_CURSOR)
        judge(cx, declaration->span, "cursor");
}

static void check_command(RuleContext *cx, const Command *command) {
    if (text_is(command->label, "declare-cursor"))
        judge(cx, command->span, "cursor");
    else if (text_starts_with(command->label, "create-fulltext") || text_is(command->label, "create-text-search"))
        judge(cx, command->span, "full-text");
    else if (text_starts_with(command->label, "create-partition"))
        judge(cx, command->span, "partitioning");
    else if (text_is_one_of(command->label, "create-database-link create-server"))
        judge(cx, command->span, "linked-server");
    else if (text_is(command->label, "set-transaction") &&
             text_ends_with(source_text(cx, command->span), "uncommitted"))
        judge(cx, command->span, "dirty-read");
}

static void check_index(RuleContext *cx, const CreateIndex *index) {
    const Option *type = find_option(index->options, "index-type");
    if (text_is(index->method, "fulltext") || (type && text_starts_with(type->text, "ctxsys.")))
        judge(cx, index->span, "full-text");
}

static void check_transaction(RuleContext *cx, const Transaction *stmt) {
    if (stmt->action == TRANSACTION_BEGIN && !stmt->savepoint && locate_word(cx, stmt->span, "uncommitted").end)
        judge(cx, stmt->span, "dirty-read");
}

static void check_call(RuleContext *cx, const Call *call) {
    const Text name = call->name ? call->name->text : TEXT("");
    const bool matches_against = text_is(name, "match") && dialect_in(cx, IN(MYSQL) | IN(MARIADB));
    if (matches_against || text_is_one_of(name, "contains freetext containstable freetexttable to_tsvector"))
        judge(cx, call->span, "full-text");
    else if (text_is_one_of(name, "openquery openrowset opendatasource dblink dblink_exec sp_addlinkedserver"))
        judge(cx, call->span, "linked-server");
}

static void check_execute(RuleContext *cx, const Execute *stmt) {
    if (stmt->remote)
        judge(cx, stmt->span, "linked-server");
}

static void check_setting(RuleContext *cx, const Setting *setting) {
    const Text value = word_value(cx, setting->values.first);
    if (text_ends_with(value, "uncommitted") ||
        (text_is(setting->name->text, "read_uncommitted") && text_is_one_of(value, "1 on true yes")))
        judge(cx, setting->span, "dirty-read");
}

static void check_option(RuleContext *cx, const Option *option) {
    if (!text_is_one_of(option->label, "hint table-hint query-hint join-hint indexed-by straight-join"))
        return;
    judge(cx, option->span, text_is_one_of(option->text, "nolock readuncommitted") ? "dirty-read" : "optimizer-hint");
}

// Oracle's and MySQL's hints are comments.
static void check_hint_comments(RuleContext *cx, const Node *statement) {
    const Statement *whole = current_statement(cx);
    for (size_t i = 0; statement == whole->tree && !dialect_in(cx, IN(TSQL) | IN(SQLITE)) && i < whole->aside_count;
         i++) {
        const Aside *aside = &whole->asides[i];
        if (aside->span.start > whole->span.start &&
            (text_starts_with(aside->text, "/*+") || (dialect_is(cx, ORACLE) && text_starts_with(aside->text, "--+"))))
            judge(cx, aside->span, "optimizer-hint");
    }
}

// The database that a table's name states, unless that is the session's own or a temporary table's.
static Text other_database(RuleContext *cx, const Name *table) {
    const Name *database = table->qualifier;
    if (database && !dialect_in(cx, IN(MYSQL) | IN(MARIADB) | IN(SQLITE)))
        database = database->qualifier;
    if (!database || text_equals_folded(database->text, session_database(schema_of(cx))) ||
        text_is_one_of(database->text, dialect_is(cx, SQLITE) ? "main temp" : "tempdb information_schema"))
        return TEXT("");
    return database->text;
}

static void check_table_ref(RuleContext *cx, const TableRef *table) {
    const Name *space = table->name->qualifier;
    if (table->remote || (space && space->qualifier && space->qualifier->qualifier))
        judge(cx, table->span, "linked-server");
    else if (other_database(cx, table->name).length)
        judge(cx, table->span, "cross-database");
    if (space && text_is(space->text, "information_schema"))
        judge(cx, table->span, "information-schema");
}

static void check_procedure_call(RuleContext *cx, const CallStatement *stmt) {
    const Name *name = stmt->call ? stmt->call->name : NULL, *space = name ? name->qualifier : NULL;
    if (!space || dialect_is(cx, ORACLE))
        return;
    if (space->qualifier && space->qualifier->qualifier)
        judge(cx, name->span, "linked-server");
    else if (other_database(cx, name).length)
        judge(cx, name->span, "cross-database");
}

typedef struct {
    uint32_t transaction;
    Text database;
} FirstWrite;

static void note_write(RuleContext *cx, const Name *table, Span span) {
    FirstWrite *first = rule_state(cx, FirstWrite);
    const Text database = other_database(cx, table);
    if (is_temporary(cx, table))
        return;
    if (first->transaction != transaction_number(cx))
        *first = (FirstWrite){transaction_number(cx), arena_copy(change_arena(cx), database)};
    else if (!text_equals_folded(first->database, database))
        judge(cx, span, "cross-database-transaction");
}

static void check_statement(RuleContext *cx, const Node *statement) {
    check_hint_comments(cx, statement);
    if (in_transaction(cx))
        each_written_table(cx, statement, note_write);
}

static const RuleOption options[] = {
    {"features", OPTION_LIST, "", .summary = "The features that are banned.",
     .choices = "foreign-key on-delete-cascade partitioning enum domain-constraint cursor full-text dirty-read "
                "optimizer-hint information-schema cross-database cross-database-transaction linked-server"},
    {0},
};

const Rule policy_banned_feature = {
    .id = "policy/banned-feature",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A statement introduces a feature that the policy lists.",
    .help = "Do it without that feature, or ask for a waiver.",
    .exempt = "Removing a feature, and naming the current database.",
    .peers = "bytebase:TABLE_NO_FOREIGN_KEY bytebase:STATEMENT_DISALLOW_ON_DEL_CASCADE "
             "bytebase:TABLE_DISALLOW_PARTITION bytebase:STATEMENT_DISALLOW_CROSS_DB_QUERIES "
             "squawk:ban-create-domain-with-constraint eugene:W13 tsqllint:disallow-cursors tsqllint:full-text "
             "tsqllint:information-schema tsqllint:linked-server tsqllint:cross-database-transaction pgls:creatingEnum",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE wheel ADD FOREIGN KEY (car_id) REFERENCES car ON DELETE CASCADE;",
                .good = "ALTER TABLE wheel ADD FOREIGN KEY (car_id) REFERENCES car;",
                .options = "{\"features\": [\"on-delete-cascade\"]}"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(constraint, check_constraint),
                         ON(partitioning, check_partitioning), ON(create_table, check_table),
                         ON(partition_change, check_partition_change), ON(create_type, check_new_type),
                         ON(data_type, check_type), ON(declaration, check_declaration), ON(command, check_command),
                         ON(create_index, check_index), ON(call, check_call), ON(execute, check_execute),
                         ON(setting, check_setting), ON(option, check_option), ON(table_ref, check_table_ref),
                         ON(transaction, check_transaction), ON(call_statement, check_procedure_call)),
};
