#include "base/words.h"
#include "rules/analysis/routines/calls.h"
#include "rules/engine/fingerprint.h"
#include "rules/engine/tables.h"

// A statement whose kind has one of these in it defines or uses an account, a connection or a key.
static const char defining_kinds[] = "user role login link server subscription credential key certificate password "
                                     "grant replica clone data-source database backup restore system wrapper";

static const char *remedy(const RuleContext *cx) {
    if (dialect_is(cx, POSTGRES))
        return "Pass it in when the script runs, as with psql's :'name' or a ${placeholder}. If it was real, change "
               "it.";
    if (dialect_is(cx, TSQL))
        return "Pass it in when the script runs, as with sqlcmd's '$(Name)' or a ${placeholder}. If it was real, "
               "change it.";
    if (dialect_is(cx, ORACLE))
        return "Pass it in when the script runs, as with SQL*Plus's &name or a ${placeholder}. If it was real, change "
               "it.";
    return "Pass it in when the script runs, as with a ${placeholder}. If it was real, change it.";
}

static void report_secret(RuleContext *cx, Span span, const char *owner) {
    report(cx, span, "%s holds a secret in plain text, which anyone who sees this file can use", owner)->help =
        remedy(cx);
}

static bool is_exposed(const Secret *secret) {
    return secret->kind == SECRET_PLAIN && !secret->in_comment;
}

// One finding covers all the secrets of the node.
static bool exposes_secret(RuleContext *cx, Span span) {
    const Secrets *secrets = statement_secrets(cx);
    bool exposes = false;
    for (size_t i = first_secret_after(secrets, span.start);
         i < secrets->count && secrets->items[i].span.start < span.end; i++) {
        void **reported = statement_slot(cx, &secrets->items[i], TEXT("reported"));
        exposes |= is_exposed(&secrets->items[i]) && !*reported;
        *reported = cx;
    }
    return exposes;
}

static const char *title_of(RuleContext *cx, const Command *command) {
    const Option *name = find_option(command->parts, "name");
    Text word = name && name->value ? option_word_value(cx, name) : name ? name->text : TEXT("");
    char *title = (char *)arena_format(statement_arena(cx), "%.*s%s%.*s", TEXT_ARGS(command->label),
                                       word.length ? " " : "", TEXT_ARGS(word));
    for (size_t i = 0; i < command->label.length; i++)
        title[i] = (char)(title[i] == '-' ? ' ' : ascii_upper(title[i]));
    return title;
}

static void check_command(RuleContext *cx, const Command *command) {
    const char *kinds = defining_kinds;
    for (Text kind; next_word(&kinds, &kind);) {
        if (!memmem(command->label.bytes, command->label.length, kind.bytes, kind.length))
            continue;
        if (exposes_secret(cx, command->span))
            report_secret(cx, command->span, title_of(cx, command));
        return;
    }
}

static void check_connection(RuleContext *cx, const Option *option) {
    if (text_is_one_of(option->label, "connection password") && exposes_secret(cx, option->span))
        report_secret(cx, option->span, text_is(option->label, "password") ? "this clause" : "this connection string");
}

static void check_call(RuleContext *cx, const Call *call) {
    Text name = call->name ? call->name->text : TEXT("");
    bool connects =
        text_starts_with(name, "dblink") || text_starts_with(name, "sp_") || text_is(name, "create_credential");
    if (connects && exposes_secret(cx, call->span))
        report_secret(cx, call->span, arena_format(statement_arena(cx), "the call of %.*s", TEXT_ARGS(name)));
}

// Constant text has been parsed, and its statements come by themselves.
static void check_built_sql(RuleContext *cx, const Execute *stmt) {
    Text start = stmt->body ? TEXT("") : word_value(cx, (const Node *)leading_string(stmt->text));
    bool defines = (text_starts_with(start, "create ") || text_starts_with(start, "alter ")) &&
                   (text_holds(start, " user") || text_holds(start, " role") || text_holds(start, " login") ||
                    text_holds(start, " link"));
    if (defines && exposes_secret(cx, stmt->text->span))
        report_secret(cx, stmt->span, "this dynamic SQL");
}

static void check_client_commands(RuleContext *cx, const Node *statement) {
    const Statement *top = current_statement(cx);
    for (size_t i = 0; statement == top->tree && i < top->aside_count; i++) {
        Text line = source_text(cx, top->asides[i].span);
        if (top->asides[i].kind != ASIDE_CLIENT_COMMAND ||
            !(text_starts_with(line, "conn") || text_starts_with(line, ":connect") || text_starts_with(line, "\\c")))
            continue;
        Secrets found = find_secrets(line, parse_options(cx)->dialect->id);
        if (found.count && is_exposed(found.items))
            report_secret(cx, top->asides[i].span, "this command to connect");
        vector_free(&found);
    }
}

const Rule security_plaintext_secret = {
    .id = "security/plaintext-secret",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A password or key of a user, login, link, server or subscription is written in the SQL.",
    .help = "Pass it in when the script runs, as a variable of the client or a placeholder. Reports mask it.",
    .exempt = "Placeholders, variables, values that are already hashed, and comments.",
    .example = {DIALECT_POSTGRES, .bad = "CREATE ROLE billing LOGIN PASSWORD 'correct horse';",
                .good = "CREATE ROLE billing LOGIN PASSWORD :'billing_password';"},
    .handlers = HANDLERS(ON(statement, check_client_commands), ON(command, check_command), ON(option, check_connection),
                         ON(call, check_call), ON(execute, check_built_sql)),
};
