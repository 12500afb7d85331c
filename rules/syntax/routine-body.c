#include "rules/engine/context.h"

static void check_invalid(RuleContext *cx, const Invalid *stmt) {
    if (stmt->cause == INVALID_BODY)
        report(cx, stmt->fault, "%.*s", TEXT_ARGS(stmt->message));
}

const Rule syntax_routine_body = {
    .id = "syntax/routine-body",
    .severity = SEVERITY_ERROR,
    .standing = RULE_ALWAYS_ON,
    .dialects = IN(POSTGRES),
    .summary = "The body of a function, procedure or DO block does not parse.",
    .help = "Correct the body, or check that LANGUAGE names the language it is written in.",
    .exempt = "Bodies in languages other than SQL and PL/pgSQL.",
    .example = {DIALECT_POSTGRES, .bad = "DO $$ BEGIN IF true THEN RETURN; END $$;",
                .good = "DO $$ BEGIN IF true THEN RETURN; END IF; END $$;"},
    .handlers = HANDLERS(ON(invalid, check_invalid)),
};
