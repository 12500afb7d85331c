#include "rules/engine/tables.h"

static bool is_exposed(const Routine *routine) {
    return routine && !routine->dropped && routine->security_definer && !routine->pins_search_path &&
           !routine->binds_at_creation;
}

// Only the last statement that exposes a routine is reported.
static void suspect_routine(RuleContext *cx, Span span, const Routine *routine) {
    if (!is_exposed(routine))
        return;
    void **last = map_slot(rule_state(cx, Map), change_arena(cx), routine, TEXT(""));
    if (*last)
        withdraw(*last);
    *last = suspect(cx, span, routine,
                    "%.*s runs with its owner's rights on the caller's search_path, so a caller can substitute objects "
                    "of their own",
                    TEXT_ARGS(routine->name));
}

static void check_creation(RuleContext *cx, const CreateRoutine *stmt) {
    if (find_option(stmt->options, "security-definer"))
        suspect_routine(cx, (Span){stmt->span.start, stmt->name->span.end},
                        find_routine(schema_of(cx), stmt->name, stmt->object, &stmt->parameters));
}

static void check_alteration(RuleContext *cx, const Command *command) {
    if (!text_is_one_of(command->label, "alter-function alter-procedure alter-routine"))
        return;
    for_each(const Option *, part, command->parts) {
        if (part->kind == NODE_Option &&
            (text_is(part->label, "security-definer") || text_ends_with(part->text, "search_path") ||
             (text_is_one_of(part->label, "set reset") &&
              (text_ends_with(part->text, " all") || text_ends_with(part->text, " default"))))) {
            suspect_routine(cx, command->span, altered_routine(schema_of(cx), command));
            return;
        }
    }
}

static void excuse_pinned_routines(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (!is_exposed(suspicion->subject))
            withdraw(suspicion);
    }
}

const Rule security_definer_search_path = {
    .id = "security/definer-search-path",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES),
    .summary = "A SECURITY DEFINER routine does not pin its search_path.",
    .help = "Add SET search_path = pg_catalog, pg_temp to the routine, with any trusted schemas that it needs before "
            "pg_temp.",
    .exempt = "A routine that a later ALTER in the change pins, and a body in RETURN or BEGIN ATOMIC form, whose names "
              "are bound at creation.",
    .peers = "pgls:functionSearchPathMutable",
    .example = {DIALECT_POSTGRES,
                .bad = "CREATE FUNCTION owed() RETURNS numeric LANGUAGE sql SECURITY DEFINER\n"
                       "AS 'SELECT sum(total) FROM invoice';",
                .good = "CREATE FUNCTION owed() RETURNS numeric LANGUAGE sql SECURITY DEFINER\n"
                        "SET search_path = billing, pg_temp AS 'SELECT sum(total) FROM invoice';"},
    .handlers = HANDLERS(AFTER(create_routine, check_creation), AFTER(command, check_alteration),
                         ON(end_of_change, excuse_pinned_routines)),
};
