#include "base/encoding.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"

static void check_length(RuleContext *cx, Span span, Text kind, Text comment) {
    const char *option = text_is(kind, "table")    ? "max_table_length"
                         : text_is(kind, "column") ? "max_column_length"
                                                   : "max_other_length";
    const int64_t limit = option_number(cx, option);
    if (limit && utf8_length(comment) > (size_t)limit)
        report(cx, span, "the comment has %zu characters, over the limit of %lld", utf8_length(comment),
               (long long)limit);
}

static void check_written_comment(RuleContext *cx, const Option *option) {
    if (!text_is(option->label, "comment"))
        return;
    const Node *parent = ancestor(cx, 1);
    const Command *command = as(Command, parent);
    const Option *object = command ? find_option(command->parts, "object") : NULL;
    const Text kind = object                                              ? object->text
                      : as(ColumnDef, parent)                             ? TEXT("column")
                      : as(CreateTable, parent) || as(AlterTable, parent) ? TEXT("table")
                                                                          : TEXT("");
    check_length(cx, option->span, kind, option_word_value(cx, option));
}

static void await_comment(RuleContext *cx, Span span, const char *kind, const void *subject) {
    const Entity *entity = subject;
    if (entity && !entity->comment.length && option_lists(cx, "require_on", text_of(kind)))
        suspect(cx, span, entity, "the %s %.*s has no comment", kind, TEXT_ARGS(entity->name));
}

static void await_column_comment(RuleContext *cx, const Table *table, const Node *element) {
    const AddColumn *addition = as(AddColumn, element);
    const ColumnDef *definition = addition ? addition->column : as(ColumnDef, element);
    if (definition)
        await_comment(cx, definition->name->span, "column", find_column(schema_of(cx), table, definition->name));
}

static void check_table(RuleContext *cx, const Node *statement, const Table *table) {
    if (table->temporary || table->partition_of)
        return;
    const CreateTable *create = as(CreateTable, statement);
    const AlterTable *alter = as(AlterTable, statement);
    if (create && !made_by_statement(cx, statement, table))
        return;
    if (create)
        await_comment(cx, (Span){create->span.start, create->name->span.end}, "table", table);
    for (const Node *element = create  ? create->elements.first
                               : alter ? alter->actions.first
                                       : NULL;
         element; element = element->next)
        await_column_comment(cx, table, element);
    for_each_made(const Index *, index, table->indexes, cx, statement) {
        if (!index->constraint && !index->implicit)
            await_comment(cx, index->origin.span, "index", index);
    }
}

ON_TABLE_DDL(check_table)

static void check_view(RuleContext *cx, const CreateView *stmt) {
    if (!stmt->temporary && !dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
        await_comment(cx, stmt->name->span, "view", find_table(schema_of(cx), stmt->name));
}

static void check_routine(RuleContext *cx, const CreateRoutine *stmt) {
    if (!stmt->name || !is_routine(stmt->object) || !dialect_in(cx, IN(POSTGRES) | IN(MYSQL) | IN(MARIADB)) ||
        find_option(stmt->options, "comment"))
        return;
    const char *kind = option_lists(cx, "require_on", TEXT("routine")) ? "routine"
                       : stmt->object == OBJECT_FUNCTION               ? "function"
                                                                       : "procedure";
    if (option_lists(cx, "require_on", text_of(kind)))
        await_comment(cx, stmt->name->span, kind,
                      find_routine(schema_of(cx), stmt->name, stmt->object, &stmt->parameters));
}

// Only PostgreSQL has comments on these.
static void check_command(RuleContext *cx, const Command *command) {
    const Name *name = dialect_is(cx, POSTGRES) ? captured_name(command, "name") : NULL;
    if (name && text_is(command->label, "create-schema"))
        await_comment(cx, name->span, "schema", find_namespace(schema_of(cx), name));
    else if (name && text_is(command->label, "create-sequence"))
        await_comment(cx, name->span, "sequence", find_table(schema_of(cx), name));
}

static void check_trigger(RuleContext *cx, const CreateTrigger *stmt) {
    if (stmt->name && dialect_is(cx, POSTGRES))
        await_comment(cx, stmt->name->span, "trigger",
                      find_trigger(schema_of(cx), find_table(schema_of(cx), stmt->table), stmt->name));
}

static void excuse_commented(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Entity *entity = suspicion->subject;
        const bool orphan = entity->kind == OBJECT_COLUMN && ((const Column *)entity)->table->dropped;
        if (entity->comment.length || entity->dropped || orphan)
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"require_on", OPTION_LIST, "table column", .summary = "The kinds of object that need one.",
     .choices = "table column view index function procedure routine schema sequence trigger"},
    {"max_table_length", OPTION_NUMBER, "0", .summary = "The most characters in a table's comment; 0 for no limit."},
    {"max_column_length", OPTION_NUMBER, "0", .summary = "The same for a column's."},
    {"max_other_length", OPTION_NUMBER, "0", .summary = "The same for any other."},
    {0},
};

const Rule schema_comment = {
    .id = "schema/comment",
    .severity = SEVERITY_INFO,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A new object has no comment by the end of the change, or a comment is too long.",
    .help = "Say briefly what it holds, in the same change.",
    .exempt = "Temporary tables and partitions.",
    .peers = "bytebase:TABLE_COMMENT bytebase:COLUMN_COMMENT bytebase:SYSTEM_COMMENT_LENGTH",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE kiosk (id bigint PRIMARY KEY);",
                .good = "CREATE TABLE kiosk (id bigint PRIMARY KEY);\nCOMMENT ON TABLE kiosk IS 'Self-service points';",
                .options = "{\"require_on\": [\"table\"]}"},
    .handlers = HANDLERS(TABLE_DDL_HANDLERS, AFTER(create_view, check_view), ON(option, check_written_comment),
                         ON(end_of_change, excuse_commented), AFTER(create_routine, check_routine),
                         AFTER(command, check_command), AFTER(create_trigger, check_trigger)),
};
