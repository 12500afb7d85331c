#include "rules/engine/changes.h"
#include "rules/engine/tables.h"

typedef struct {
    bool settled;
} Selection;

static void select_role(RuleContext *cx, Span span, Text role) {
    // NONE, or no name at all, goes back to the session's own user.
    rule_state(cx, Selection)->settled = role.length && !text_is(role, "none");
    if (rule_state(cx, Selection)->settled && option_item_count(cx, "roles") && !option_lists(cx, "roles", role))
        report(cx, span, "the role %.*s is not among the policy's roles", TEXT_ARGS(role));
}

static void check_setting(RuleContext *cx, const Setting *setting) {
    if (text_is_one_of(setting->name->text, "role session_authorization") && runs_now(cx))
        select_role(cx, setting->span, word_value(cx, setting->values.first));
}

static void note_write(RuleContext *cx, const Name *table, Span span) {
    Selection *selection = rule_state(cx, Selection);
    if (!selection->settled && !is_temporary(cx, table)) {
        report(cx, span, "%s is written before a role is selected, so the connection's own user does it",
               name_text(cx, table));
        selection->settled = true;
    }
}

static void check_statement(RuleContext *cx, const Node *statement) {
    const Command *command = as(Command, statement);
    Selection *selection = rule_state(cx, Selection);
    if (!runs_now(cx))
        return;
    if (command && text_is_one_of(command->label, "set-role execute-as revert")) {
        const Option *role = find_option(command->parts, dialect_is(cx, TSQL) ? "name" : "role");
        select_role(cx, command->span, role ? option_word_value(cx, role) : TEXT(""));
    } else if (!selection->settled && (changes_schema(cx, statement) ||
                                       (command && text_is_one_of(command->label, "grant revoke deny comment")))) {
        report(cx, statement->span,
               "this runs before a role is selected, so the connection's own user makes and owns the change");
        selection->settled = true;
    } else if (!selection->settled) {
        each_written_table(cx, statement, note_write);
    }
}

static const RuleOption options[] = {
    {"roles", OPTION_LIST, "", .summary = "If not empty, the roles that may be selected."},
    {0},
};

const Rule policy_require_role = {
    .id = "policy/require-role",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(TSQL),
    .summary = "A file changes something before it selects a role, or selects one that the policy does not list.",
    .help = "Start the file with SET ROLE, or EXECUTE AS in T-SQL.",
    .exempt = "Reading, and session settings, may come first.",
    .peers = "bytebase:STATEMENT_CHECK_SET_ROLE_VARIABLE",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE note (id bigint PRIMARY KEY);",
                .good = "SET ROLE migrator;\nCREATE TABLE note (id bigint PRIMARY KEY);"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(setting, check_setting)),
};
