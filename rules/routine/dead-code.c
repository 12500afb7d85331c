#include "parsers/core/walk.h"
#include "rules/analysis/quotes.h"
#include "rules/analysis/routines/batches.h"
#include "rules/analysis/routines/flow.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"

typedef struct Local {
    struct Local *earlier; // in the order of declaration
    struct Local *shadowed;
    void **slot;
    Suspicion *unread;
} Local;

// T-SQL's variables and jumps last from one top-level statement to the next, up to a GO.
typedef struct {
    Map locals;
    Local *newest;
    BatchCounter batches;
    uint32_t batch;
    bool batch_has_stopped;
} ScriptState;

// ---- Variables

typedef struct {
    Visitor visitor;
    RuleContext *cx;
    ScriptState *script;
} Reading;

static void declare(Reading *reading, const Name *name, bool must_be_read) {
    ScriptState *script = reading->script;
    Local *local = arena_new(change_arena(reading->cx), Local);
    void **slot = map_slot(&script->locals, change_arena(reading->cx), NULL, name->text);
    *local = (Local){script->newest, *slot, slot, NULL};
    *slot = script->newest = local;
    if (must_be_read)
        local->unread = suspect(reading->cx, name->span, NULL, "variable %.*s is never read", TEXT_ARGS(name->text));
}

static void forget_since(ScriptState *script, const Local *kept) {
    for (; script->newest != kept; script->newest = script->newest->earlier)
        *script->newest->slot = script->newest->shadowed;
}

// A qualified name may mean an outer variable by its block's label.
static void note_use(Reading *reading, Text name, bool qualified) {
    const Local *local = map_get(&reading->script->locals, NULL, name);
    for (int count = qualified ? 2 : 1; local && count--; local = local->shadowed) {
        if (local->unread)
            withdraw(local->unread);
    }
}

// The tree does not keep every name of a statement that a pattern matched.
static void note_words(Reading *reading, Text sql) {
    for (size_t start = 0, end = 0; start < sql.length; start = end + 1) {
        for (end = start; end < sql.length && (is_word_byte(sql.bytes[end]) || is_one_of(sql.bytes[end], "@$#"));)
            end++;
        note_use(reading, (Text){sql.bytes + start, end - start}, false);
    }
}

static void read_scope(Reading *reading, const Node *node) {
    const Local *kept = reading->script->newest;
    walk_children(node, &reading->visitor);
    forget_since(reading->script, kept);
}

// What a package declares is not local.
static void read_routine(Reading *reading, const CreateRoutine *routine) {
    const Block *members =
        routine->object >= OBJECT_PACKAGE && routine->object != OBJECT_EVENT ? as(Block, routine->body) : NULL;
    if (!members) {
        read_scope(reading, (const Node *)routine);
        return;
    }
    for_each(const Node *, member, members->declarations) {
        if (member->kind != NODE_Declaration)
            walk(member, &reading->visitor);
    }
    for_each(const Node *, statement, members->statements)
        walk(statement, &reading->visitor);
}

static bool is_plain_write(const Reading *reading, const Assignment *assignment) {
    const ColumnRef *target = as(ColumnRef, assignment->target);
    const Call *call = as(Call, assignment->value);
    // PL/SQL cannot call a function without taking its result.
    if (call && call->name && call->name->qualifier && dialect_is(reading->cx, ORACLE))
        return false;
    return assignment->op == OP_NONE && (as(Variable, assignment->target) || (target && !target->name->qualifier));
}

static bool read_node(Visitor *visitor, const Node *node) {
    Reading *reading = (Reading *)visitor;
    const Declaration *declaration = as(Declaration, node);
    switch (node->kind) {
    case NODE_Name: note_use(reading, ((const Name *)node)->text, ((const Name *)node)->qualifier); return true;
    case NODE_Variable: note_use(reading, ((const Variable *)node)->text, false); return true;
    case NODE_Command:
    case NODE_Invalid:
    case NODE_Transaction: note_words(reading, source_text(reading->cx, node->span)); return true;
    case NODE_CreateRoutine: read_routine(reading, (const CreateRoutine *)node); return false;
    case NODE_Block:
        if (dialect_is(reading->cx, TSQL))
            return true;
        read_scope(reading, node);
        return false;
    case NODE_Embedded:
    case NODE_CreateTrigger: read_scope(reading, node); return false;
    case NODE_Assignment:
        if (!is_plain_write(reading, (const Assignment *)node))
            return true;
        walk(((const Assignment *)node)->value, visitor);
        return false;
    case NODE_Declaration:
        walk(declaration->type, visitor);
        walk(declaration->value, visitor);
        for_each(const Node *, element, declaration->elements)
            walk(element, visitor);
        declare(reading, declaration->name,
                declaration->form == DECLARE_VARIABLE || declaration->form == DECLARE_TABLE);
        return false;
    default: return true;
    }
}

// ---- Statements

typedef struct {
    FlowQuestion question;
    RuleContext *cx;
    const Node *required; // T-SQL wants a RETURN at the end of a function, reached or not
} Reach;

static void report_unreachable(RuleContext *cx, const Node *statement) {
    report(cx, statement->span, "this statement never runs, as control does not pass the one before it")->help =
        "Remove it, or put the RETURN, raise or jump before it under a condition.";
}

static void hear_unreachable(FlowQuestion *question, const Node *statement) {
    if (statement != ((Reach *)question)->required)
        report_unreachable(((Reach *)question)->cx, statement);
}

static bool check_flow(RuleContext *cx, const Node *body, const Node *required) {
    Reach reach = {{.unreachable = hear_unreachable, .handlers_may_resume = true}, cx, required};
    return !body || !option_lists(cx, "kinds", TEXT("unreachable")) || can_complete(body, &reach.question);
}

static void check_routine(RuleContext *cx, const CreateRoutine *stmt) {
    const Block *body = as(Block, stmt->body);
    bool ends_in_return = body && stmt->object == OBJECT_FUNCTION && dialect_is(cx, TSQL);
    check_flow(cx, stmt->body, ends_in_return ? body->statements.last : NULL);
}

static void check_trigger(RuleContext *cx, const CreateTrigger *stmt) {
    check_flow(cx, stmt->body, NULL);
}

static void check_embedded(RuleContext *cx, const Embedded *embedded) {
    if (!as(CreateRoutine, ancestor(cx, 1)))
        check_flow(cx, (const Node *)embedded, NULL);
}

static void check_statement(RuleContext *cx, const Node *statement) {
    if (ancestor(cx, 1))
        return;
    ScriptState *script = rule_state(cx, ScriptState);
    script->locals.ignores_case = true;
    uint32_t batch = count_batches(&script->batches, current_statement(cx));
    if (batch != script->batch) {
        forget_since(script, NULL);
        script->batch = batch;
    } else if (script->batch_has_stopped && statement->kind != NODE_Label) {
        report_unreachable(cx, statement);
    }
    script->batch_has_stopped = !check_flow(cx, statement, NULL) && dialect_is(cx, TSQL);
    if (!option_lists(cx, "kinds", TEXT("variable")))
        return;
    // What does not parse may read any of them.
    for (const Local *local = script->newest; statement->kind == NODE_Invalid && local; local = local->earlier) {
        if (local->unread)
            withdraw(local->unread);
    }
    if (statement->kind == NODE_Invalid)
        forget_since(script, NULL);
    walk(statement, &(Reading){{.enter = read_node}, cx, script}.visitor);
}

const Rule routine_dead_code = {
    .id = "routine/dead-code",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A local variable is never read, or a statement can never run.",
    .help = "Remove the variable and what assigns it, or use it where it was meant.",
    .exempt = "Labelled statements, loop counters, a package's variables, and variables that only absorb an INTO or "
              "output value.",
    .options =
        (const RuleOption[]){
            {"kinds", OPTION_LIST, "variable unreachable", "What to look for.", "variable unreachable"}, {0}},
    .example = {DIALECT_POSTGRES, .bad = "DO $$ DECLARE total int := 0; BEGIN RAISE NOTICE 'done'; END $$;",
                .good = "DO $$ DECLARE total int := 0; BEGIN RAISE NOTICE 'done: %', total; END $$;"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(create_routine, check_routine),
                         ON(create_trigger, check_trigger), ON(embedded, check_embedded)),
};
