#include "rules/analysis/shapes.h"
#include "rules/engine/context.h"

static bool holds_null(const Row *row) {
    const Node *item = row ? row->items.first : NULL;
    while (item && !is_null_literal(item))
        item = item->next;
    return item != NULL;
}

// How the message calls the operand if it is NULL; else NULL.
static const char *null_spelling(const RuleContext *cx, const Node *operand) {
    if (is_null_literal(operand))
        return "NULL";
    const Literal *literal = dialect_is(cx, ORACLE) ? as(Literal, operand) : NULL;
    bool empty = literal && literal->form == LITERAL_STRING && text_is_one_of(literal->text, "'' n''");
    return empty ? "the empty string, which is NULL in Oracle," : NULL;
}

static bool session_equates_nulls(const RuleContext *cx, Operator op) {
    if (dialect_is(cx, TSQL))
        return text_is(session_setting(schema_of(cx), "ansi_nulls"), "off");
    return op == OP_EQUAL && text_is_one_of(session_setting(schema_of(cx), "transform_null_equals"), "on true 1");
}

// The fix is unsafe, as the condition starts to match rows.
static void offer_null_test(RuleContext *cx, Finding *finding, const Comparison *comparison) {
    const char *test = comparison->op == OP_EQUAL ? "IS NULL" : "IS NOT NULL";
    finding->help = comparison->op == OP_EQUAL ? "Write IS NULL." : "Write IS NOT NULL.";
    const Span left = comparison->left->span, right = comparison->right->span;
    const Text between = source_text(cx, (Span){left.end, right.start});
    if (strspn(between.bytes, " \t\r\n=<>!^") < between.length)
        return; // a comment would be lost
    offer_fix(cx, finding, FIX_UNSAFE, comparison->op == OP_EQUAL ? "Test with IS NULL" : "Test with IS NOT NULL");
    if (null_spelling(cx, comparison->right)) {
        add_edit(cx, finding, (Span){left.end, right.end}, " %s", test);
    } else {
        add_edit(cx, finding, (Span){left.start, right.start}, "%s", "");
        add_edit(cx, finding, end_of(right), " %s", test);
    }
}

static void check_comparison(RuleContext *cx, const Comparison *comparison) {
    Operator op = comparison->op;
    if (op < OP_EQUAL || op > OP_GREATER_EQUAL || comparison->quantifier != QUANTIFIER_NONE)
        return;
    if (op == OP_EQUAL && as(Row, comparison->left) && holds_null(as(Row, comparison->right)))
        report(cx, comparison->span, "a row that holds NULL is never equal to another")->help =
            "Compare the other values, and test that one with IS NULL.";
    const char *spelling = null_spelling(cx, comparison->right);
    if (!spelling)
        spelling = null_spelling(cx, comparison->left);
    if (!spelling || session_equates_nulls(cx, op))
        return;
    Finding *finding =
        report(cx, comparison->span, "a comparison with %s is never true, whatever the other value", spelling);
    if (op == OP_EQUAL || op == OP_NOT_EQUAL)
        offer_null_test(cx, finding, comparison);
}

static void check_case_value(RuleContext *cx, const Node *value) {
    const char *spelling = null_spelling(cx, value);
    if (!spelling || (dialect_is(cx, TSQL) && session_equates_nulls(cx, OP_EQUAL)))
        return;
    Finding *finding = report(cx, value->span, "CASE compares its subject with %s so this branch is never taken",
                              is_null_literal(value) ? "NULL," : spelling);
    finding->help = "Write CASE WHEN subject IS NULL THEN ...";
}

static void check_case(RuleContext *cx, const Case *expression) {
    if (!expression->subject)
        return;
    for_each(const When *, branch, expression->branches)
        check_case_value(cx, branch->condition);
}

static void check_case_statement(RuleContext *cx, const Conditional *stmt) {
    if (!stmt->subject)
        return;
    for_each(const Branch *, branch, stmt->branches) {
        for_each(const Node *, value, branch->conditions)
            check_case_value(cx, value);
    }
}

const Rule query_null_comparison = {
    .id = "query/null-comparison",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A value is compared with NULL, which is never true.",
    .help = "Test for NULL with IS NULL or IS NOT NULL.",
    .exempt = "Assignments, parameter defaults, null-safe operators, and T-SQL under SET ANSI_NULLS OFF.",
    .peers = "bytebase:STATEMENT_WHERE_NO_EQUAL_NULL sqlfluff:CV05",
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice WHERE paid_on = NULL;",
                .good = "SELECT id FROM invoice WHERE paid_on IS NULL;"},
    .handlers = HANDLERS(ON(comparison, check_comparison), ON(case_expression, check_case),
                         ON(conditional, check_case_statement)),
};
