#include "parsers/core/walk.h"
#include "rules/analysis/routines/calls.h"
#include "rules/analysis/routines/flow.h"
#include "rules/analysis/shapes.h"
#include "rules/analysis/truth.h"
#include "rules/engine/tables.h"

typedef struct {
    FlowQuestion question;
    RuleContext *cx;
} Search;

// Its address scopes the names of the procedures that never return.
static const char raising_procedures;

static const Call *called_by(const Node *statement) {
    const CallStatement *call = as(CallStatement, statement);
    const Select *perform = leading_select(statement);
    const SelectItem *item = perform && !perform->from.first ? as(SelectItem, perform->items.first) : NULL;
    return call ? call->call : item ? as(Call, item->value) : NULL;
}

// Projects raise through helpers of their own, whose bodies are mostly in other files.
static bool raises(FlowQuestion *question, const Node *statement) {
    if (statement->kind == NODE_Invalid) // or it may have been a RETURN
        return true;
    const Command *command = as(Command, statement);
    if (command && text_is(command->label, "assert"))
        return command->parts.first && constant_truth(command->parts.first) == TRUTH_NEVER;
    const Call *call = called_by(statement);
    if (!call || !call->name)
        return false;
    Text name = call->name->text;
    return text_holds(name, "raise") || text_holds(name, "throw") || text_is_one_of(name, "fail abort die") ||
           *statement_slot(((Search *)question)->cx, &raising_procedures, name);
}

typedef struct {
    Visitor visitor;
    bool found;
} ReturnSearch;

static bool find_return(Visitor *visitor, const Node *node) {
    ((ReturnSearch *)visitor)->found |= node->kind == NODE_Return;
    return lists_statements(node) || node->kind == NODE_Conditional;
}

static void note_raising_procedures(RuleContext *cx, const Block *block) {
    for_each(const Node *, declaration, block->declarations) {
        const CreateRoutine *procedure = as(CreateRoutine, declaration);
        if (!procedure || !procedure->body || can_complete(procedure->body, &(Search){{.raises = raises}, cx}.question))
            continue;
        ReturnSearch search = {.visitor.enter = find_return};
        walk(procedure->body, &search.visitor);
        if (!search.found)
            *statement_slot(cx, &raising_procedures, procedure->name->text) = cx;
    }
}

static bool must_return(const RuleContext *cx, const CreateRoutine *stmt) {
    if (stmt->object != OBJECT_FUNCTION || !stmt->body || find_option(stmt->options, "pipelined"))
        return false;
    if (!dialect_is(cx, POSTGRES))
        return true;
    for_each(const RoutineParameter *, parameter, stmt->parameters) {
        if (parameter->mode == MODE_OUT || parameter->mode == MODE_IN_OUT)
            return false;
    }
    const Embedded *body = as(Embedded, stmt->body);
    return text_is(stmt->language, "plpgsql") && body && as(Block, body->statements.first) && stmt->returns &&
           !stmt->returns->set_of && !text_is_one_of(stmt->returns->name->text, "void event_trigger");
}

// A function that branches on TG_OP is sound if its triggers have none of the events that it falls through for.
typedef struct {
    const Routine *function;
    unsigned failing_events;
} TriggerFunction;

static unsigned failing_events(RuleContext *cx, const CreateRoutine *stmt) {
    if (!dialect_is(cx, POSTGRES) || !text_is(stmt->returns->name->text, "trigger"))
        return ON_ANY_ROW;
    unsigned failing = 0;
    for (unsigned event = ON_INSERT; event <= ON_DELETE; event <<= 1)
        failing |= can_complete(stmt->body, &(Search){{.raises = raises, .event = event}, cx}.question) ? event : 0;
    return failing;
}

static void check_function(RuleContext *cx, const CreateRoutine *stmt) {
    if (!must_return(cx, stmt) || !can_complete(stmt->body, &(Search){{.raises = raises}, cx}.question))
        return;
    TriggerFunction *subject = arena_new(change_arena(cx), TriggerFunction);
    subject->failing_events = failing_events(cx, stmt);
    subject->function = find_routine(schema_of(cx), stmt->name, stmt->object, &stmt->parameters);
    if (subject->failing_events)
        suspect(cx, stmt->name->span, subject, "function %s can reach its end without a RETURN, and then fails",
                name_text(cx, stmt->name));
}

static void excuse_sound_triggers(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const TriggerFunction *subject = suspicion->subject;
        unsigned events = 0;
        for (const Link *link = subject->function ? subject->function->triggers.first : NULL; link; link = link->next) {
            const Trigger *trigger = link->target;
            if (!trigger->dropped)
                events |= (trigger->on_insert ? ON_INSERT : 0U) | (trigger->on_update ? ON_UPDATE : 0U) |
                          (trigger->on_delete ? ON_DELETE : 0U);
        }
        if (events && !(events & subject->failing_events))
            withdraw(suspicion);
    }
}

const Rule routine_missing_return = {
    .id = "routine/missing-return",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(ORACLE),
    .summary = "A function has a path that reaches its end without a RETURN.",
    .help = "End every path with RETURN or an error: look at each IF without ELSE, each loop that may finish, and each "
            "exception handler.",
    .exempt =
        "Paths that raise, also by a CASE statement without a matching branch or through a procedure with raise or "
        "throw in its name; endless loops; tests of TG_OP that cover the events of the function's triggers; "
        "Oracle's pipelined functions; and PostgreSQL's void, set-returning, "
        "event-trigger and OUT-parameter functions.",
    .example = {DIALECT_POSTGRES,
                .bad = "CREATE FUNCTION fee(total int) RETURNS int LANGUAGE plpgsql AS $$\n"
                       "BEGIN IF total < 50 THEN RETURN 5; END IF; END $$;",
                .good = "CREATE FUNCTION fee(total int) RETURNS int LANGUAGE plpgsql AS $$\n"
                        "BEGIN IF total < 50 THEN RETURN 5; END IF; RETURN 0; END $$;"},
    .handlers = HANDLERS(ON(block, note_raising_procedures), AFTER(create_routine, check_function),
                         ON(end_of_change, excuse_sound_triggers)),
};
