#include "parsers/dialects.h"
#include "rules/engine/context.h"

typedef struct {
    const char *hint; // empty if the file parses in no other dialect; NULL until it has been tried
} OtherDialects;

static bool parses_as(const RuleContext *cx, const DialectInfo *dialect) {
    ParseOptions options = *parse_options(cx);
    options.dialect = dialect;
    options.version = 0;
    options.sql_mode = NULL;
    Script *script = script_open(file_text(cx), &options);
    size_t count = 0;
    Statement statement;
    while ((statement = script_next(script)).tree && !statement.has_invalid)
        count++;
    script_close(script);
    return count > 0 && !statement.tree;
}

static const char *other_dialects_hint(RuleContext *cx) {
    const char *titles = NULL;
    for (DialectId id = 0; id < DIALECT_COUNT; id++) {
        const DialectInfo *other = dialect_info(id);
        if (other && other != parse_options(cx)->dialect && parses_as(cx, other))
            titles = arena_format(change_arena(cx), "%s%s%s (%s)", titles ? titles : "", titles ? " or " : "",
                                  other->title, other->name);
    }
    return titles ? arena_format(change_arena(cx), "; the whole file parses as %s", titles) : "";
}

static void check_invalid(RuleContext *cx, const Invalid *stmt) {
    if (stmt->cause != INVALID_SYNTAX)
        return;
    OtherDialects *others = rule_state(cx, OtherDialects);
    if (!others->hint)
        others->hint = other_dialects_hint(cx);
    report(cx, stmt->fault, "%.*s%s", TEXT_ARGS(stmt->message), others->hint);
}

const Rule syntax_error = {
    .id = "syntax/error",
    .severity = SEVERITY_ERROR,
    .standing = RULE_ALWAYS_ON,
    .dialects = ALL_DIALECTS,
    .summary = "A statement does not parse.",
    .help = "Correct the statement, or check that the dialect is the right one. No other rule has seen it.",
    .exempt = "Client commands, bind parameters and placeholders are not errors.",
    .peers = "squawk:syntax-error sqlfluff:PRS sqlfluff:AL10",
    .example = {DIALECT_POSTGRES, .bad = "SELECT id, FROM invoice;", .good = "SELECT id FROM invoice;"},
    .handlers = HANDLERS(ON(invalid, check_invalid)),
};
