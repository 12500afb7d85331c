#include "rules/analysis/queries/clauses.h"
#include "rules/engine/resolution.h"

// The only output of its SELECT, unqualified, and bound to an outer row though the SELECT has tables of its own.
static bool escapes_its_select(const Binding *binding) {
    if (binding->kind != BOUND_COLUMN || !is_correlated(binding) || binding->name->qualifier || binding->variable ||
        !binding->scope)
        return false;
    const Select *select = as(Select, binding->scope->node);
    const SelectItem *item =
        select && select->items.first == select->items.last ? as(SelectItem, select->items.first) : NULL;
    const Source *first = binding->scope->sources.first;
    return item && item->value == binding->node && first && !text_is(first->name, "dual");
}

static void check_operand(RuleContext *cx, const Node *query) {
    const SetOperation *operation = as(SetOperation, query);
    const Select *select = as(Select, query);
    const SelectItem *item = select ? as(SelectItem, select->items.first) : NULL;
    const Binding *binding = binding_of(cx, item ? item->value : NULL);
    if (as(Query, query)) {
        check_operand(cx, ((const Query *)query)->body);
    } else if (operation) {
        check_operand(cx, operation->first);
        for_each(const SetStep *, step, operation->steps)
            check_operand(cx, step->operand);
    } else if (item && escapes_its_select(binding)) {
        report(cx, item->span,
               "no table of the subquery has %.*s, so it is that of the outer row in %.*s and the test ignores the "
               "subquery's values",
               TEXT_ARGS(binding->name->text), TEXT_ARGS(binding->source->name));
    }
}

static bool check_part(void *cx, const Node *part) {
    const In *in = as(In, part);
    const Comparison *comparison = as(Comparison, part);
    const Subquery *quantified = comparison && comparison->quantifier ? as(Subquery, comparison->right) : NULL;
    if (in || quantified)
        check_operand(cx, (const Node *)(in ? in->query : quantified->query));
    return false;
}

// The tree is searched only if some binding looks the part.
static void check_statement(RuleContext *cx, const Resolution *names) {
    const Binding *binding = names->bindings;
    while (binding && !escapes_its_select(binding))
        binding = binding->next;
    if (binding)
        first_part(names->statement, INTO_SUBQUERIES, check_part, cx);
}

const Rule query_accidental_correlation = {
    .id = "query/accidental-correlation",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "An IN subquery selects a column that only the outer query has.",
    .help = "Select the subquery's own column, and qualify it with its table so that a wrong name is an error.",
    .exempt = "Qualified references, and subqueries without FROM.",
    .example = {DIALECT_POSTGRES,
                .schema =
                    "CREATE TABLE invoice (invoice_id int PRIMARY KEY);\nCREATE TABLE voided (id int PRIMARY KEY);",
                .bad = "DELETE FROM invoice WHERE invoice_id IN (SELECT invoice_id FROM voided);",
                .good = "DELETE FROM invoice WHERE invoice_id IN (SELECT v.id FROM voided v);"},
    .handlers = HANDLERS(ON(resolved, check_statement)),
};
