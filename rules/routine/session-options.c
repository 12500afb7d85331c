#include "rules/engine/tables.h"

enum { NOCOUNT = 1, XACT_ABORT = 2, ISOLATION_LEVEL = 4, ANSI_NULLS = 8, QUOTED_IDENTIFIER = 16 };
// A module keeps these as they are when it is made. It sets the others itself, as it runs.
enum { KEPT_BY_MODULES = ANSI_NULLS | QUOTED_IDENTIFIER };

// In the order of their bits.
static const char *const settings[] = {"NOCOUNT", "XACT_ABORT", "ISOLATION_LEVEL", "ANSI_NULLS", "QUOTED_IDENTIFIER"};

typedef struct {
    unsigned on, reported;
} Session;

static void note_setting(RuleContext *cx, const Setting *setting) {
    unsigned named = text_is(setting->name->text, "ansi_defaults") ? KEPT_BY_MODULES : 0;
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        named |= (unsigned)text_is(setting->name->text, settings[i]) << i;
    Session *session = rule_state(cx, Session);
    session->on = text_is(word_value(cx, setting->values.first), "off") ? session->on & ~named : session->on | named;
}

// It may be the SET that the module is meant to have.
static void note_invalid(RuleContext *cx, const Invalid *stmt) {
    if (stmt->cause != INVALID_DYNAMIC && !runs_now(cx))
        rule_state(cx, Session)->reported |= ~(unsigned)KEPT_BY_MODULES;
}

static unsigned depended_on(const Node *statement) {
    switch (statement->kind) {
    case NODE_Insert:
    case NODE_Update:
    case NODE_Delete:
    case NODE_Merge: return NOCOUNT | XACT_ABORT | ISOLATION_LEVEL | KEPT_BY_MODULES;
    case NODE_Query: return NOCOUNT | ISOLATION_LEVEL | KEPT_BY_MODULES;
    case NODE_Transaction:
        return ((const Transaction *)statement)->action == TRANSACTION_BEGIN ? XACT_ABORT | ISOLATION_LEVEL : 0;
    case NODE_CreateTable:
    case NODE_CreateIndex:
    case NODE_CreateView:
    case NODE_CreateRoutine:
    case NODE_CreateTrigger: return KEPT_BY_MODULES;
    default: return 0;
    }
}

static unsigned settable_here(const RuleContext *cx) {
    if (runs_now(cx))
        return ~0U;
    const CreateRoutine *routine = enclosing(cx, CreateRoutine);
    if (!routine) // a trigger starts with XACT_ABORT on
        return NOCOUNT | ISOLATION_LEVEL;
    bool can_set = routine->object == OBJECT_PROCEDURE && !find_option(routine->options, "native-compilation");
    return can_set ? ~(unsigned)KEPT_BY_MODULES : 0;
}

// The statement before which a SET holds for the handler's one: the outermost in the script or the module's body.
static const Node *place_for_setting(const RuleContext *cx) {
    size_t top = 0;
    while (ancestor(cx, top + 1))
        top++;
    if (runs_now(cx))
        return ancestor(cx, top);
    const Block *body = top >= 2 ? as(Block, ancestor(cx, top - 1)) : NULL;
    return body && !enclosing(cx, Embedded) ? body->statements.first : NULL;
}

static void check_statement(RuleContext *cx, const Node *statement) {
    Session *session = rule_state(cx, Session);
    unsigned missing = depended_on(statement) & ~session->on & ~session->reported;
    missing &= missing ? settable_here(cx) : 0;
    const char *names = NULL, *switches = NULL;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (!(missing & 1U << i) || !option_lists(cx, "require", text_of(settings[i])))
            continue;
        names = names ? arena_format(statement_arena(cx), "%s, %s", names, settings[i]) : settings[i];
        if (1U << i != ISOLATION_LEVEL)
            switches = switches ? arena_format(statement_arena(cx), "%s, %s", switches, settings[i]) : settings[i];
    }
    session->reported |= missing;
    if (!names)
        return;
    const CreateRoutine *routine = enclosing(cx, CreateRoutine);
    Finding *finding = report(cx, statement->span,
                              "%s does not set %s before this statement, which then depends on the client's settings",
                              routine        ? name_text(cx, routine->name)
                              : runs_now(cx) ? "the script"
                                             : "the trigger",
                              names);
    const Node *place = switches ? place_for_setting(cx) : NULL;
    if (!place)
        return;
    bool needs_own_batch = as(CreateRoutine, place) || as(CreateView, place) || as(CreateTrigger, place);
    offer_fix(cx, finding, FIX_UNSAFE, "Set the options first");
    add_edit(cx, finding, start_of(place->span), "SET %s ON;\n%s", switches, needs_own_batch ? "GO\n" : "");
}

const Rule routine_session_options = {
    .id = "routine/session-options",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(TSQL),
    .summary = "A script or procedure does not set an option before the first statement that depends on it.",
    .help =
        "Set ANSI_NULLS and QUOTED_IDENTIFIER ON at the top of the script, as a module keeps those that it was made "
        "with. Set the others at the top of the script and of each procedure.",
    .exempt = "Functions, views and natively compiled procedures, for the options that they cannot set.",
    .peers = "tsqllint:set-nocount tsqllint:set-ansi tsqllint:set-quoted-identifier "
             "tsqllint:set-transaction-isolation-level",
    .options = (const RuleOption[]){{"require", OPTION_LIST, "NOCOUNT ANSI_NULLS QUOTED_IDENTIFIER",
                                     "The options that must be set.",
                                     "NOCOUNT ANSI_NULLS QUOTED_IDENTIFIER XACT_ABORT ISOLATION_LEVEL"},
                                    {0}},
    .example = {DIALECT_TSQL, .bad = "DELETE FROM dbo.Cart WHERE IsStale = 1;",
                .good = "SET NOCOUNT, ANSI_NULLS, QUOTED_IDENTIFIER ON;\nDELETE FROM dbo.Cart WHERE IsStale = 1;"},
    .handlers = HANDLERS(ON(setting, note_setting), ON(invalid, note_invalid), ON(statement, check_statement)),
};
