#include "rules/analysis/routines/calls.h"
#include "rules/analysis/routines/flow.h"
#include "rules/analysis/routines/taint.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"

// What a variable may hold at the handler's node. Statements are taken in their order, and loops once.
typedef struct Held {
    struct Held *hidden; // the variable of that name outside its block
    uint32_t block_end;
    Taint taint;
    uint32_t tainted_at;
    uint32_t safe_until;      // the end of the branch that made it safe
    const Branch *safe_up_to; // it was made safe in this branch of an IF, and in all before it
    bool holds_no_text;
} Held;

typedef struct {
    TaintContext taint;
    RuleContext *cx;
    const CreateRoutine *routine; // the innermost
} Tracker;

static Held *find_held(RuleContext *cx, const CreateRoutine *routine, Text name) {
    void **slot = statement_slot(cx, &routine->parameters, name);
    Held *held = *slot;
    while (held && held->hidden && ancestor(cx, 0)->span.start >= held->block_end)
        held = *slot = held->hidden;
    if (held || !dialect_is(cx, ORACLE))
        return held;
    for (size_t up = 1; !held && ancestor(cx, up); up++) {
        const CreateRoutine *outer = as(CreateRoutine, ancestor(cx, up));
        held = outer ? *statement_slot(cx, &outer->parameters, name) : NULL;
    }
    return held;
}

static Held *declare(const Tracker *tracker, Text name) {
    return *statement_slot(tracker->cx, &tracker->routine->parameters, name) =
               arena_new(statement_arena(tracker->cx), Held);
}

static Taint taint_of_variable(const TaintContext *context, Text name, const Name *qualifier) {
    const Tracker *tracker = (const Tracker *)context;
    if (qualifier && !text_equals_folded(qualifier->text, tracker->routine->name->text))
        return (Taint){0};
    const Held *held = find_held(tracker->cx, tracker->routine, name);
    return held && ancestor(tracker->cx, 0)->span.start >= held->safe_until ? held->taint : (Taint){0};
}

static TypeFamily family_of(const RuleContext *cx, const DataType *type) {
    if (!type || !type->name || type->anchor == ANCHOR_ROWTYPE)
        return FAMILY_UNKNOWN;
    if (type->anchor == ANCHOR_TYPE) {
        const Column *column = find_column(schema_of(cx), find_table(schema_of(cx), type->name->qualifier), type->name);
        return column ? column->type.family : FAMILY_UNKNOWN;
    }
    return text_is_one_of(type->name->text, "name string") ? FAMILY_TEXT : resolve_type(schema_of(cx), type).family;
}

static bool is_text(const TaintContext *context, const DataType *type) {
    return family_of(((const Tracker *)context)->cx, type) == FAMILY_TEXT;
}

// False outside a routine, and in its constant dynamic SQL, whose names are not the routine's.
static bool start_tracking(RuleContext *cx, Tracker *tracker) {
    const CreateRoutine *routine = runs_now(cx) ? NULL : enclosing(cx, CreateRoutine);
    const Execute *execute = routine ? enclosing(cx, Execute) : NULL;
    if (!routine || !routine->name || (execute && execute->span.start > routine->span.start))
        return false;
    *tracker = (Tracker){{taint_of_variable, is_text, statement_arena(cx), dialect_is(cx, TSQL)}, cx, routine};
    return true;
}

// ---- Variables

static void note_parameters(RuleContext *cx, const CreateRoutine *stmt) {
    Tracker tracker = {.cx = cx, .routine = stmt};
    size_t position = 0;
    for_each(const RoutineParameter *, parameter, stmt->parameters) {
        Held *held = declare(&tracker, text_of(arena_format(statement_arena(cx), "$%zu", ++position)));
        if (parameter->mode != MODE_OUT && family_of(cx, parameter->type) == FAMILY_TEXT)
            held->taint.source = parameter;
        if (parameter->name)
            *statement_slot(cx, &stmt->parameters, parameter->name->text) = held;
    }
}

static void note_declaration(RuleContext *cx, const Declaration *declaration) {
    Tracker tracker;
    if (!start_tracking(cx, &tracker))
        return;
    Taint taint = taint_of(&tracker.taint, declaration->value);
    TypeFamily family = family_of(cx, declaration->type);
    const Block *block = dialect_is(cx, TSQL) ? NULL : enclosing(cx, Block);
    Held *hidden = block ? find_held(cx, tracker.routine, declaration->name->text) : NULL;
    Held *held = declare(&tracker, declaration->name->text);
    held->hidden = hidden;
    held->block_end = block ? block->span.end : 0;
    held->holds_no_text = family != FAMILY_TEXT && family != FAMILY_UNKNOWN && family != FAMILY_OTHER;
    held->taint = held->holds_no_text ? (Taint){0} : taint;
}

static const Node *innermost_branch(const RuleContext *cx, size_t *generations) {
    for (*generations = 1; ancestor(cx, *generations); ++*generations) {
        const Node *node = ancestor(cx, *generations);
        if (as(CreateRoutine, node))
            break;
        if (as(Branch, node) || as(Handler, node))
            return node;
    }
    return NULL;
}

static void make_safe(RuleContext *cx, Held *held, bool is_parameter) {
    size_t up = 0;
    const Node *around = innermost_branch(cx, &up);
    const Branch *branch = as(Branch, around);
    // A parameter that is assigned under a condition is being cleaned, or given a default.
    bool on_every_path = !around || (held->tainted_at > around->span.start && !held->safe_until) || is_parameter;
    if (branch && (((const Conditional *)ancestor(cx, up + 1))->branches.first == around ||
                   (held->safe_up_to && held->safe_up_to->next == around))) {
        held->safe_up_to = branch;
        on_every_path |= !branch->conditions.first;
    }
    if (on_every_path)
        held->taint = (Taint){0};
    else if (around->span.end > held->safe_until)
        held->safe_until = around->span.end;
}

static Text variable_named(const Node *target) {
    const ColumnRef *reference = as(ColumnRef, target);
    const Name *name = reference ? reference->name : as(Name, target);
    return as(Variable, target) ? as(Variable, target)->text : name && !name->qualifier ? name->text : TEXT("");
}

static void assign_taint(const Tracker *tracker, const Node *target, const Node *value, Taint taint) {
    Text name = variable_named(target);
    if (!name.length)
        return;
    Held *held = find_held(tracker->cx, tracker->routine, name);
    held = held ? held : declare(tracker, name);
    if (taint.source && !held->holds_no_text) {
        *held = (Held){held->hidden, held->block_end, .taint = taint, .tainted_at = target->span.start};
    } else if (held->taint.source) {
        const Name *parameter = held->taint.source->name;
        make_safe(tracker->cx, held, parameter && text_equals_folded(parameter->text, name) && !as(Literal, value));
    }
}

static void note_assignment(RuleContext *cx, const Assignment *assignment) {
    Tracker tracker;
    const Node *parent = ancestor(cx, 1);
    bool sets_column = !as(Variable, assignment->target) && parent && !lists_statements(parent) && !as(Set, parent);
    if (sets_column || !start_tracking(cx, &tracker))
        return;
    Taint taint = taint_of(&tracker.taint, assignment->value);
    if (assignment->op != OP_NONE)
        taint = either_taint(spliced(taint_of(&tracker.taint, assignment->target)), spliced(taint));
    assign_taint(&tracker, assignment->target, assignment->value, taint);
}

static void note_selection(RuleContext *cx, const Select *select) {
    Tracker tracker;
    if (!start_tracking(cx, &tracker))
        return;
    const Query *query = as(Query, ancestor(cx, 1));
    const Into *into = select->into ? select->into : query ? query->into : NULL;
    const Node *target = into ? into->targets.first : NULL;
    for_each(const SelectItem *, item, select->items) {
        if (item->kind == NODE_SelectItem && (item->assigns || target))
            assign_taint(&tracker, item->assigns ? item->assigns : target, item->value,
                         taint_of(&tracker.taint, item->value));
        target = target ? target->next : NULL;
    }
}

static void note_loop(RuleContext *cx, const Loop *loop) {
    Tracker tracker;
    if (loop->form == LOOP_ELEMENTS && loop->variables.first && start_tracking(cx, &tracker))
        assign_taint(&tracker, loop->variables.first, loop->sources.last, taint_of(&tracker.taint, loop->sources.last));
}

// ---- Lists of allowed values

// Marks each variable that is one of some constants wherever the condition has that outcome.
static void trust_listed(const Tracker *tracker, const Node *condition, bool outcome, uint32_t until) {
    const Logical *logical = as(Logical, condition);
    const Unary *negation = as(Unary, condition);
    const Comparison *comparison = as(Comparison, condition);
    const In *in = as(In, condition);
    for (const Node *term = logical && logical->op == (outcome ? OP_AND : OP_OR) ? logical->terms.first : NULL; term;
         term = term->next)
        trust_listed(tracker, term, outcome, until);
    if (negation && negation->op == OP_NOT)
        trust_listed(tracker, negation->operand, !outcome, until);
    const Node *operand =
        in && in->negated != outcome && (in->query || as(Literal, in->items.first)) ? in->operand : NULL;
    if (comparison && comparison->op == (outcome ? OP_EQUAL : OP_NOT_EQUAL) && as(Literal, comparison->right))
        operand = comparison->left;
    const Call *folding = as(Call, operand);
    if (folding && folding->name && text_is_one_of(folding->name->text, "lower upper"))
        operand = folding->arguments.first;
    Held *held =
        variable_named(operand).length ? find_held(tracker->cx, tracker->routine, variable_named(operand)) : NULL;
    if (held && until > held->safe_until)
        held->safe_until = until;
}

static void enter_branch(RuleContext *cx, const Branch *branch) {
    Tracker tracker;
    if (start_tracking(cx, &tracker))
        trust_listed(&tracker, branch->conditions.first, true, branch->span.end);
}

static void leave_branch(RuleContext *cx, const Branch *branch) {
    Tracker tracker;
    if (start_tracking(cx, &tracker))
        trust_listed(&tracker, branch->conditions.first, false,
                     ends_by_leaving(branch->statements) ? UINT32_MAX : ancestor(cx, 1)->span.end);
}

// ---- Where text is run

static const char *remedy(const RuleContext *cx) {
    if (dialect_is(cx, POSTGRES))
        return "Bind a value with USING, and put a name in with format('%I') or quote_ident().";
    if (dialect_is(cx, TSQL))
        return "Pass a value as a parameter of sp_executesql, and put a name in with QUOTENAME().";
    if (dialect_is(cx, ORACLE))
        return "Bind a value with USING, and put a name in with DBMS_ASSERT.ENQUOTE_NAME() or SQL_OBJECT_NAME().";
    return "Bind a value with ? and USING, or put it in with QUOTE(). Double the backticks in a name with REPLACE().";
}

static void check_text(RuleContext *cx, Span span, const Node *text) {
    Tracker tracker;
    Taint taint = start_tracking(cx, &tracker) ? taint_of(&tracker.taint, text) : (Taint){0};
    if (!taint.spliced)
        return;
    // One mend often serves all the statements that a parameter reaches.
    void **reported = statement_slot(cx, taint.source, TEXT("injection"));
    if (*reported)
        return;
    *reported = cx;
    report(cx, span, "%s%s of %s is spliced into this SQL unquoted, so a caller can run SQL of their own",
           taint.source->name ? "parameter " : "a parameter", name_text(cx, taint.source->name),
           name_text(cx, tracker.routine->name))
        ->help = remedy(cx);
}

static void check_execute(RuleContext *cx, const Execute *stmt) {
    if (!stmt->body)
        check_text(cx, stmt->span, stmt->text);
}

static void check_call(RuleContext *cx, const Call *call) {
    if (runs_now(cx) || !call->name)
        return;
    if (calls_package(call, "dbms_sql", "parse"))
        check_text(cx, call->span, passed_argument(call, 1, "statement"));
    else if (text_is_one_of(call->name->text, "dblink dblink_exec"))
        check_text(cx, call->span, passed_argument(call, call->arguments.first != call->arguments.last, ""));
    else if (text_is_one_of(call->name->text,
                            "sp_sqlexec sp_msforeachdb sp_msforeachtable exec_ddl_statement query_to_xml"))
        check_text(cx, call->span, passed_argument(call, 0, "@command1"));
}

const Rule security_dynamic_sql_injection = {
    .id = "security/dynamic-sql-injection",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A routine's text parameter is concatenated or formatted into SQL that it runs.",
    .help = "Bind values, and pass names through the dialect's quoting function.",
    .exempt = "Bound values, types other than text, values that are first compared with a list of allowed ones, and "
              "values passed through a quoting or assertion function, or one of the project's own.",
    .example = {DIALECT_POSTGRES,
                .bad = "CREATE PROCEDURE empty(target text) LANGUAGE plpgsql AS $$\n"
                       "BEGIN EXECUTE 'TRUNCATE ' || target; END $$;",
                .good = "CREATE PROCEDURE empty(target text) LANGUAGE plpgsql AS $$\n"
                        "BEGIN EXECUTE format('TRUNCATE %I', target); END $$;"},
    .handlers =
        HANDLERS(ON(create_routine, note_parameters), ON(declaration, note_declaration),
                 ON(assignment, note_assignment), ON(select, note_selection), ON(branch, enter_branch),
                 AFTER(branch, leave_branch), ON(execute, check_execute), ON(call, check_call), ON(loop, note_loop)),
};
