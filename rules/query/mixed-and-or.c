#include "rules/engine/context.h"

static bool is_bare_and(const Node *term) {
    const Logical *logical = as(Logical, term);
    return logical && logical->op == OP_AND && !logical->parenthesized;
}

static void check_logical(RuleContext *cx, const Logical *logical) {
    if (logical->op != OP_OR)
        return;
    Finding *finding = NULL;
    for_each(const Node *, term, logical->terms) {
        if (!is_bare_and(term))
            continue;
        if (!finding) {
            finding = report(cx, logical->span,
                             "AND and OR meet without parentheses, and AND binds first whatever the layout suggests");
            offer_fix(cx, finding, FIX_SAFE, "Show the grouping with parentheses");
        }
        add_edit(cx, finding, start_of(term->span), "(");
        add_edit(cx, finding, end_of(term->span), ")");
    }
}

const Rule query_mixed_and_or = {
    .id = "query/mixed-and-or",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "AND and OR meet at one level of a condition.",
    .help = "Put parentheses around the terms that belong together.",
    .exempt = "The AND of BETWEEN.",
    .example = {DIALECT_POSTGRES,
                .bad = "SELECT id FROM invoice WHERE state = 'open' OR state = 'held' AND total > 100;",
                .good = "SELECT id FROM invoice WHERE (state = 'open' OR state = 'held') AND total > 100;"},
    .handlers = HANDLERS(ON(logical, check_logical)),
};
