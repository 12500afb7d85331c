#include "rules/engine/context.h"

static void judge(RuleContext *cx, Span span, const char *kind) {
    if (option_lists(cx, "statements", text_of(kind)))
        report(cx, span, "the policy bans %s", kind);
}

static void check_statement(RuleContext *cx, const Node *statement) {
    const CreateView *view = as(CreateView, statement);
    const bool as_any_view = view && view->materialized && option_lists(cx, "statements", TEXT("create-view"));
    judge(cx, statement->span, as_any_view ? "create-view" : statement_kind(statement));
}

// MySQL's CHANGE, as against its MODIFY.
static void check_column_change(RuleContext *cx, const AlterColumn *action) {
    if (text_starts_with(source_text(cx, action->span), "change") && dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
        judge(cx, action->span, "change-column");
}

static const RuleOption options[] = {
    {"statements", OPTION_LIST, "",
     .summary = "Kinds such as create-view, create-trigger, commit, truncate, print, and change-column."},
    {0},
};

const Rule policy_banned_statement = {
    .id = "policy/banned-statement",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A statement is of a kind that the policy lists.",
    .help = "Do it another way, or ask for a waiver. `sqlreview split` shows each statement's kind.",
    .peers = "bytebase:SYSTEM_PROCEDURE_DISALLOW_CREATE bytebase:SYSTEM_FUNCTION_DISALLOW_CREATE "
             "bytebase:SYSTEM_VIEW_DISALLOW_CREATE bytebase:SYSTEM_EVENT_DISALLOW_CREATE "
             "bytebase:TABLE_DISALLOW_TRIGGER bytebase:COLUMN_DISALLOW_CHANGE bytebase:STATEMENT_DISALLOW_COMMIT "
             "tsqllint:print-statement pgls:avoidCreateTrigger",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE VIEW open_cart AS SELECT id FROM cart;",
                .good = "DROP VIEW open_cart;", .options = "{\"statements\": [\"create-view\"]}"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(alter_column, check_column_change)),
};
