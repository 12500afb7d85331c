#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// The column, if the term reads like an assignment to one.
static const ColumnRef *would_assign(const Node *term) {
    const Comparison *comparison = term->parenthesized ? NULL : as(Comparison, term);
    return comparison && comparison->op == OP_EQUAL ? as(ColumnRef, comparison->left) : NULL;
}

static bool is_boolean(const Column *column) {
    const ColumnType *type = column ? &column->type : NULL;
    return type && (text_is(type->name, "boolean") || (text_is(type->name, "tinyint") && type->size == 1) ||
                    (text_is(type->name, "bit") && type->size <= 1));
}

// As in SET overdue = due_on < now() AND paid = 0, where nothing could be the value of a first assignment.
static bool is_predicate(const Node *term) {
    return term->kind == NODE_Comparison || term->kind == NODE_Test || term->kind == NODE_Between ||
           term->kind == NODE_In || term->kind == NODE_Like;
}

static void offer_commas(RuleContext *cx, Finding *finding, const Logical *value) {
    for (const Node *term = value->terms.first; term->next; term = term->next) {
        Text between = source_text(cx, (Span){term->span.end, term->next->span.start});
        if (!would_assign(term->next) || strspn(between.bytes, " \t\r\nANDand&") < between.length)
            return;
    }
    offer_fix(cx, finding, FIX_UNSAFE, "Separate the assignments with commas");
    for (const Node *term = value->terms.first; term->next; term = term->next)
        add_edit(cx, finding, (Span){term->span.end, term->next->span.start}, ", ");
}

static void check_assignment(RuleContext *cx, const Assignment *assignment) {
    const Logical *value = as(Logical, assignment->value);
    if (!value || value->op != OP_AND || value->parenthesized || !as(ColumnRef, assignment->target))
        return;
    const Node *parent = ancestor(cx, 1), *first = value->terms.first;
    const ColumnRef *skipped = NULL;
    for (const Node *term = first->next; term && !skipped; term = term->next)
        skipped = would_assign(term);
    if (!skipped || is_predicate(first) || !(as(Update, parent) || as(OnConflict, parent) || as(Insert, parent)) ||
        is_boolean(column_of(cx, assignment->target)))
        return;
    Finding *finding = report(cx, assignment->span, "AND makes this one assignment: %s gets 0 or 1, and %s is not set",
                              name_text(cx, assigned_column(assignment->target)), name_text(cx, skipped->name));
    offer_commas(cx, finding, value);
}

const Rule dml_assignment_with_and = {
    .id = "dml/assignment-with-and",
    .severity = SEVERITY_WARNING,
    .dialects = IN(MYSQL) | IN(MARIADB) | IN(SQLITE),
    .summary = "A SET list has AND where a comma was meant.",
    .help = "Separate assignments with commas. If a truth value is meant, put it in parentheses.",
    .exempt = "Expressions in parentheses or that start with a test, and targets known to be boolean.",
    .example = {DIALECT_SQLITE, .bad = "UPDATE invoice SET total = 0 AND state = 'void' WHERE id = 7;",
                .good = "UPDATE invoice SET total = 0, state = 'void' WHERE id = 7;"},
    .handlers = HANDLERS(ON(assignment, check_assignment)),
};
