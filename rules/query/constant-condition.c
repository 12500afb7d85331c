#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/contradictions.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// Whether the handler's node decides which rows a query takes: alone, or as a term of ANDs and, if allowed, of ORs.
static bool is_filter(const RuleContext *cx, bool through_or) {
    const Node *child = ancestor(cx, 0), *parent = ancestor(cx, 1);
    for (size_t up = 2; as(Logical, parent) && (through_or || ((const Logical *)parent)->op == OP_AND); up++) {
        child = parent;
        parent = ancestor(cx, up);
    }
    return parent && (is_filter_of(parent, child) || (as(Select, parent) && ((const Select *)parent)->having == child));
}

static void check_rownum(RuleContext *cx, Bound bound, Span span) {
    long double number;
    if (!is_rownum(bound.subject) || !read_number(bound.value, &number) || !is_filter(cx, false))
        return;
    if (bound.op == OP_GREATER ? number >= 1 : (bound.op == OP_EQUAL || bound.op == OP_GREATER_EQUAL) && number > 1) {
        report(cx, span, "ROWNUM stays 1 until a row passes, so no row ever passes this condition")->help =
            "Use OFFSET, or give ROWNUM an alias in a subquery and filter on that outside.";
    }
}

static const char *outcome(Operator op, LiteralOrder order) {
    bool holds = order == ORDER_SAME
                     ? op == OP_EQUAL || op == OP_LESS_EQUAL || op == OP_GREATER_EQUAL || op == OP_NOT_DISTINCT
                 : order == ORDER_LESS ? op == OP_LESS || op == OP_LESS_EQUAL
                                       : op == OP_GREATER || op == OP_GREATER_EQUAL;
    return holds || (order != ORDER_SAME && (op == OP_NOT_EQUAL || op == OP_DISTINCT)) ? "holds" : "fails";
}

// Oracle's :NEW.total, unlike other names after a colon, is no bind parameter.
static bool is_same_row_column(const Variable *a, const Variable *b) {
    return a && b && (text_starts_with(a->text, ":new.") || text_starts_with(a->text, ":old.")) &&
           text_equals_folded(a->text, b->text);
}

static void check_self_comparison(RuleContext *cx, const Comparison *comparison) {
    if (is_same_row_column(as(Variable, comparison->left), as(Variable, comparison->right)))
        report(cx, comparison->span, "%.*s is compared with itself, so the test %s for every value",
               TEXT_ARGS(source_text(cx, comparison->left->span)), outcome(comparison->op, ORDER_SAME));
    const ColumnRef *left = as(ColumnRef, comparison->left), *right = as(ColumnRef, comparison->right);
    if (!left || !right || left->name->placeholder || !text_equals_folded(left->name->text, right->name->text) ||
        !is_same_column(resolution_of(cx, comparison), comparison->left, comparison->right))
        return;
    // A variable that a column's name hides is the finding of routine/variable-shadows-column.
    const Binding *first = binding_of(cx, left), *second = binding_of(cx, right);
    if ((first->variable || second->variable) && (first->column || first->output))
        return;
    report(cx, comparison->span, "%s is compared with itself, so the test %s for every value",
           name_text(cx, left->name), outcome(comparison->op, ORDER_SAME));
}

// As in 1 = 1, 1 = 0 and 1 <> 2.
static bool is_idiom_operand(const Node *node) {
    return is_number_equal_to(node, 0) || is_number_equal_to(node, 1) || is_number_equal_to(node, 2);
}

static void check_literals(RuleContext *cx, const Comparison *comparison) {
    bool equates = comparison->op == OP_EQUAL || comparison->op == OP_NOT_EQUAL;
    if (!as(Literal, comparison->left) || !as(Literal, comparison->right) ||
        (equates && is_idiom_operand(comparison->left) && is_idiom_operand(comparison->right)))
        return;
    LiteralOrder order = compare_literals(statement_arena(cx), comparison->left, comparison->right);
    if (order != ORDER_UNKNOWN && (equates || order != ORDER_UNEQUAL) && is_filter(cx, true))
        report(cx, comparison->span, "two literals are compared, so the test %s for every row",
               outcome(comparison->op, order));
}

static void check_comparison(RuleContext *cx, const Comparison *comparison) {
    if (comparison->op < OP_EQUAL || comparison->quantifier)
        return;
    check_self_comparison(cx, comparison);
    check_literals(cx, comparison);
    check_rownum(cx, bound_of(comparison), comparison->span);
}

static void check_between(RuleContext *cx, const Between *between) {
    if (between->symmetric)
        return;
    if (compare_literals(statement_arena(cx), between->low, between->high) != ORDER_GREATER) {
        if (!between->negated)
            check_rownum(cx, (Bound){between->operand, between->low, OP_GREATER_EQUAL}, between->span);
        return;
    }
    Finding *finding = report(cx, between->span, "the lower bound is above the upper one, so no value is between them");
    finding->help = "Write the lower bound first.";
    offer_fix(cx, finding, FIX_UNSAFE, "Swap the bounds");
    add_edit(cx, finding, between->low->span, "%.*s", TEXT_ARGS(source_text(cx, between->high->span)));
    add_edit(cx, finding, between->high->span, "%.*s", TEXT_ARGS(source_text(cx, between->low->span)));
}

// As in state = 'new' OR 'paid'.
static void check_bare_values(RuleContext *cx, const Logical *logical) {
    for (const Node *term = logical->op == OP_OR ? logical->terms.first : NULL; term && term->next; term = term->next) {
        const Literal *literal = as(Comparison, term) ? as(Literal, term->next) : NULL;
        Text text;
        if (literal && (literal->form == LITERAL_NUMBER ? !text_is_one_of(literal->text, "0 1")
                                                        : read_string(statement_arena(cx), term->next, &text)))
            report(cx, literal->span, "this value is compared with nothing, so as a test it never varies")->help =
                "List the values with IN (...).";
    }
}

static void check_logical(RuleContext *cx, const Logical *logical) {
    if (dialect_in(cx, IN(MYSQL) | IN(MARIADB) | IN(SQLITE)))
        check_bare_values(cx, logical);
    const Logical *parent = as(Logical, ancestor(cx, 1));
    if (parent && parent->op == logical->op)
        return;
    const ColumnRef *column = overconstrained_column(resolution_of(cx, logical), logical);
    if (!column)
        return;
    bool all = logical->op == OP_AND;
    report(cx, column->span,
           all ? "no value of %s passes all of its tests, so the condition never holds"
               : "every value of %s passes one of its tests, so the condition filters none out",
           name_text(cx, column->name))
        ->help = all ? "Check the values, and whether OR or IN was meant."
                     : "Check the values, and whether AND or NOT IN was meant.";
}

static Text spelling_of(RuleContext *cx, const Node *node) {
    return bare_spelling(statement_arena(cx), source_text(cx, node->span));
}

static void check_branch(RuleContext *cx, Map *seen, const Node *condition) {
    uint64_t hash = expression_hash(condition, SURELY_SAME);
    void **earlier = map_slot(seen, statement_arena(cx), NULL, (Text){(const char *)&hash, sizeof hash});
    // The tree leaves out some words, such as the types of IS OF.
    if (*earlier && text_equals(spelling_of(cx, *earlier), spelling_of(cx, condition))) {
        report(cx, condition->span, "an earlier branch of the CASE has the same test, so this one is never taken")
            ->help = "Correct the test, or remove the branch.";
    }
    *earlier = (void *)condition;
}

static void check_case(RuleContext *cx, const Case *expression) {
    Map seen = {0};
    if (expression->branches.first == expression->branches.last)
        return;
    for_each(const When *, branch, expression->branches)
        check_branch(cx, &seen, branch->condition);
}

static void check_case_statement(RuleContext *cx, const Conditional *stmt) {
    Map seen = {0};
    if (!stmt->is_case)
        return;
    for_each(const Branch *, branch, stmt->branches) {
        for_each(const Node *, condition, branch->conditions)
            check_branch(cx, &seen, condition);
    }
}

const Rule query_constant_condition = {
    .id = "query/constant-condition",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A condition has the same outcome for every row.",
    .help = "Check which column or value was meant, or remove the test.",
    .exempt = "The idioms 1 = 1, 1 = 0, true and false, bind parameters and placeholders.",
    .peers = "sqlfluff:ST10",
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice WHERE state <> 'paid' OR state <> 'void';",
                .good = "SELECT id FROM invoice WHERE state <> 'paid' AND state <> 'void';"},
    .handlers = HANDLERS(ON(comparison, check_comparison), ON(between, check_between), ON(logical, check_logical),
                         ON(case_expression, check_case), ON(conditional, check_case_statement)),
};
