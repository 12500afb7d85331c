#include "parsers/core/lexer.h"
#include "rules/analysis/routines/calls.h"
#include "rules/engine/tables.h"

static bool does_nothing(NodeList statements) {
    for_each(const Node *, statement, statements) {
        const Block *block = as(Block, statement);
        const Command *command = as(Command, statement);
        if (block ? !does_nothing(block->statements) : !command || !text_is(command->label, "null"))
            return false;
    }
    return true;
}

// MySQL runs a prepared statement in further steps.
static bool only_runs_prepared(const Node *statement) {
    const Command *command = as(Command, statement);
    return command && text_is_one_of(command->label, "execute deallocate");
}

static const Node *sole_statement(NodeList statements) {
    const Node *sole = statements.first;
    for (const Node *other = sole ? sole->next : NULL; other; other = other->next) {
        if (!only_runs_prepared(other))
            return NULL;
    }
    return sole;
}

static bool starts_as_drop_or_create(Text text) {
    while (text.length && is_space(*text.bytes))
        text = (Text){text.bytes + 1, text.length - 1};
    return text_starts_with(text, "drop") || text_starts_with(text, "create");
}

static bool is_one_drop_or_create(RuleContext *cx, NodeList statements) {
    const Node *sole = sole_statement(statements);
    const Conditional *conditional = as(Conditional, sole);
    const Execute *execute = as(Execute, sole);
    if (as(Block, sole) || as(Loop, sole))
        return is_one_drop_or_create(cx, as(Loop, sole) ? as(Loop, sole)->statements : as(Block, sole)->statements);
    if (conditional)
        return !conditional->branches.first->next &&
               is_one_drop_or_create(cx, ((const Branch *)conditional->branches.first)->statements);
    if (execute && execute->body && !as(Invalid, execute->body->statements.first))
        return is_one_drop_or_create(cx, execute->body->statements);
    if (execute)
        return starts_as_drop_or_create(word_value(cx, (const Node *)leading_string(execute->text)));
    return sole && starts_as_drop_or_create(text_of(statement_kind(sole)));
}

static const char *remedy(const RuleContext *cx) {
    if (dialect_is(cx, TSQL))
        return "Test ERROR_NUMBER() for the errors that you expect, and THROW the others.";
    if (dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
        return "Declare the handler for the error codes that you expect, or end it with RESIGNAL.";
    return "Name the conditions that you expect instead of OTHERS, or end the handler with RAISE.";
}

static void check_handler(RuleContext *cx, const Handler *handler) {
    const Block *block = as(Block, ancestor(cx, 1));
    if (!handler->catch_all || !block || !does_nothing(handler->statements) ||
        is_one_drop_or_create(cx, block->statements))
        return;
    const CreateRoutine *routine = enclosing(cx, CreateRoutine);
    const CreateTrigger *trigger = enclosing(cx, CreateTrigger);
    const Name *owner = routine ? routine->name : trigger ? trigger->name : NULL;
    report(cx, handler->span, "this handler%s%s catches every error and does nothing, so failures pass unseen",
           owner ? " in " : "", name_text(cx, owner))
        ->help = remedy(cx);
}

const Rule routine_swallowed_exception = {
    .id = "routine/swallowed-exception",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A handler catches every error and does nothing.",
    .help = "Catch only the conditions that you expect, or raise the error again.",
    .exempt = "Handlers for named conditions, and blocks that guard a single DROP or CREATE, also a dynamic one.",
    .example = {DIALECT_POSTGRES,
                .bad = "DO $$ BEGIN INSERT INTO tag (name) VALUES ('new');\n"
                       "EXCEPTION WHEN OTHERS THEN NULL; END $$;",
                .good = "DO $$ BEGIN INSERT INTO tag (name) VALUES ('new');\n"
                        "EXCEPTION WHEN unique_violation THEN NULL; END $$;"},
    .handlers = HANDLERS(ON(handler, check_handler)),
};
