#include "parsers/core/walk.h"
#include "rules/analysis/names/functions.h"
#include "rules/analysis/routines/flow.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"

typedef struct {
    Map row_counts;     // the variables that hold the number of changed rows
    Map read_in_loops;  // and those that a loop takes from the changed rows
    uint32_t one_until; // the offset up to which at most one row has changed
} TriggerState;

static TriggerState *trigger_state(RuleContext *cx) {
    const CreateTrigger *trigger = runs_now(cx) ? NULL : enclosing(cx, CreateTrigger);
    if (!trigger || !trigger->table)
        return NULL;
    TriggerState *state = rule_state(cx, TriggerState);
    state->row_counts.ignores_case = state->read_in_loops.ignores_case = true;
    return state;
}

static bool is_changed_rows(void *unused, const Node *source) {
    (void)unused;
    const Name *name = table_name(source);
    return name && !name->qualifier && text_is_one_of(name->text, "inserted deleted");
}

static const Name *changed_rows_in(const Select *select) {
    return select ? table_name(first_source(select->from, is_changed_rows, NULL)) : NULL;
}

// ---- Guards

static bool counts_rows(const TriggerState *state, const Node *value, const Select *select) {
    const Variable *variable = as(Variable, value);
    const Subquery *subquery = as(Subquery, value);
    const Call *call = as(Call, value);
    if (variable)
        return text_is(variable->text, "@@rowcount") || map_get(&state->row_counts, NULL, variable->text);
    if (subquery) {
        select = leading_select((const Node *)subquery->query);
        const SelectItem *item = select ? as(SelectItem, select->items.first) : NULL;
        return item && counts_rows(state, item->value, select);
    }
    return call && call->name &&
           (text_is(call->name->text, "rowcount_big") ||
            (text_is_one_of(call->name->text, "count count_big") && changed_rows_in(select)));
}

typedef enum { SAYS_NOTHING, SAYS_ONE, SAYS_MANY } Verdict;

static Verdict compare_count(Operator op, Text number, bool mirrored) {
    bool one = text_is(number, "1"), two = text_is(number, "2");
    Operator above = mirrored ? OP_LESS : OP_GREATER, at_least = mirrored ? OP_LESS_EQUAL : OP_GREATER_EQUAL;
    Operator below = mirrored ? OP_GREATER : OP_LESS, at_most = mirrored ? OP_GREATER_EQUAL : OP_LESS_EQUAL;
    if ((one && (op == above || op == OP_NOT_EQUAL)) || (two && op == at_least))
        return SAYS_MANY;
    return (one && (op == at_most || op == OP_EQUAL)) || (two && op == below) ? SAYS_ONE : SAYS_NOTHING;
}

// SAYS_ONE: it holds for at most one row. SAYS_MANY: it holds whenever there are more.
static Verdict judge_condition(RuleContext *cx, const TriggerState *state, const Node *condition) {
    const Logical *logical = as(Logical, condition);
    for (const Node *term = logical ? logical->terms.first : NULL; term; term = term->next) {
        Verdict verdict = judge_condition(cx, state, term);
        if (verdict == (logical->op == OP_OR ? SAYS_MANY : SAYS_ONE))
            return verdict;
    }
    const Comparison *comparison = as(Comparison, condition);
    if (!comparison)
        return SAYS_NOTHING;
    bool mirrored = as(Literal, comparison->left);
    if (!counts_rows(state, mirrored ? comparison->right : comparison->left, NULL))
        return SAYS_NOTHING;
    return compare_count(comparison->op, word_value(cx, mirrored ? comparison->left : comparison->right), mirrored);
}

static bool rejects(NodeList statements) {
    const Block *block = as(Block, statements.last);
    const Transaction *last = as(Transaction, block ? block->statements.last : statements.last);
    return ends_by_leaving(statements) || (last && last->action == TRANSACTION_ROLLBACK);
}

static void extend_guard(TriggerState *state, uint32_t end) {
    state->one_until = end > state->one_until ? end : state->one_until;
}

static void enter_branch(RuleContext *cx, const Branch *branch) {
    TriggerState *state = trigger_state(cx);
    if (state && judge_condition(cx, state, branch->conditions.first) == SAYS_ONE)
        extend_guard(state, branch->span.end);
}

static void leave_branch(RuleContext *cx, const Branch *branch) {
    TriggerState *state = trigger_state(cx);
    Verdict verdict = state ? judge_condition(cx, state, branch->conditions.first) : SAYS_NOTHING;
    const Branch *next = as(Branch, branch->next);
    if (verdict == SAYS_MANY)
        extend_guard(state, rejects(branch->statements) ? UINT32_MAX : ancestor(cx, 1)->span.end);
    else if (verdict == SAYS_ONE && next && !next->conditions.first && rejects(next->statements))
        extend_guard(state, UINT32_MAX);
}

// ---- Copies

typedef struct {
    Visitor visitor;
    Text variable;
    const Name *rows; // of the innermost query
    const Name *copied;
    bool reads_rows, accumulates;
} CopySearch;

static bool yields_one_document(const Query *query) {
    for_each(const Node *, node, query->options) {
        const Option *option = as(Option, node);
        if (option && text_starts_with(option->label, "for"))
            return true;
    }
    return false;
}

static bool find_copy(Visitor *visitor, const Node *node) {
    CopySearch *search = (CopySearch *)visitor;
    const Subquery *subquery = as(Subquery, node);
    const Select *select = subquery ? leading_select((const Node *)subquery->query) : NULL;
    if (select && subquery->form == SUBQUERY_SCALAR && !yields_one_document(subquery->query)) {
        const Name *outer = search->rows;
        search->rows = changed_rows_in(select);
        search->reads_rows |= search->rows != NULL;
        walk(select->items.first, visitor);
        search->rows = outer;
    }
    if (node->kind == NODE_ColumnRef && search->rows)
        search->copied = search->rows;
    if (node->kind == NODE_Variable && search->rows)
        search->accumulates |= text_equals_folded(((const Variable *)node)->text, search->variable);
    return !subquery && !(node->kind == NODE_Call && is_aggregate((const Call *)node));
}

static void check_copy(RuleContext *cx, Span span, Text variable, const Node *value, const Select *select) {
    TriggerState *state = value ? trigger_state(cx) : NULL;
    if (!state)
        return;
    if (counts_rows(state, value, select))
        *map_slot(&state->row_counts, change_arena(cx), NULL, variable) = state;
    CopySearch search = {{.enter = find_copy}, variable, changed_rows_in(select), NULL, changed_rows_in(select), false};
    walk(value, &search.visitor);
    if (!search.reads_rows)
        return;
    void **in_loop = map_slot(&state->read_in_loops, change_arena(cx), NULL, variable);
    if (enclosing(cx, Loop))
        *in_loop = state;
    if (enclosing(cx, Loop) || !search.copied || search.accumulates || span.start < state->one_until)
        return;
    void **reported = statement_slot(cx, select ? (const void *)select : value, TEXT("single-row"));
    if (!*reported)
        *reported = suspect(
            cx, span, in_loop, "%.*s takes one row of %s, so trigger %s mishandles a statement that changes several",
            TEXT_ARGS(variable), name_text(cx, search.copied), name_text(cx, enclosing(cx, CreateTrigger)->name));
}

static void check_item(RuleContext *cx, const SelectItem *item) {
    const Variable *variable = as(Variable, item->assigns);
    if (variable)
        check_copy(cx, ancestor(cx, 1)->span, variable->text, item->value, as(Select, ancestor(cx, 1)));
}

static void check_assignment(RuleContext *cx, const Assignment *assignment) {
    const Variable *variable = as(Variable, assignment->target);
    if (variable)
        check_copy(cx, assignment->span, variable->text, assignment->value, NULL);
}

static void check_declaration(RuleContext *cx, const Declaration *declaration) {
    if (declaration->form == DECLARE_VARIABLE)
        check_copy(cx, declaration->span, declaration->name->text, declaration->value, NULL);
}

// The first row of a loop is often read before it.
static void excuse_first_reads(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (*(void *const *)suspicion->subject)
            withdraw(suspicion);
    }
}

const Rule routine_single_row_trigger = {
    .id = "routine/single-row-trigger",
    .severity = SEVERITY_WARNING,
    .dialects = IN(TSQL),
    .summary = "A trigger copies inserted or deleted into variables, as though one row had changed.",
    .help = "A trigger fires once for the whole statement: join to inserted and deleted as sets of rows.",
    .exempt = "Aggregates, cursors and loops, and triggers that first test that only one row has changed.",
    .example = {DIALECT_TSQL,
                .bad = "CREATE TRIGGER dbo.LogSale ON dbo.Sale AFTER INSERT AS\n"
                       "DECLARE @Id int = (SELECT Id FROM inserted);\n"
                       "INSERT INTO dbo.SaleLog (SaleId) VALUES (@Id);",
                .good = "CREATE TRIGGER dbo.LogSale ON dbo.Sale AFTER INSERT AS\n"
                        "INSERT INTO dbo.SaleLog (SaleId) SELECT Id FROM inserted;"},
    .handlers = HANDLERS(ON(branch, enter_branch), AFTER(branch, leave_branch), ON(select_item, check_item),
                         ON(assignment, check_assignment), ON(declaration, check_declaration),
                         ON(end_of_change, excuse_first_reads)),
};
