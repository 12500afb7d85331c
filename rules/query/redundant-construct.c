#include "rules/analysis/queries/aggregates.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

#define KINDS "distinct-with-group-by distinct-parentheses else-null trivial-case self-alias unused-alias"

static bool wants(const RuleContext *cx, const char *kind) {
    return option_lists(cx, "kinds", text_of(kind));
}

// No fix is offered where a comment would be lost.
static void offer_removal(RuleContext *cx, Finding *finding, Span span, const char *title) {
    Text text = source_text(cx, span);
    if (memmem(text.bytes, text.length, "--", 2) || memmem(text.bytes, text.length, "/*", 2) ||
        memchr(text.bytes, '#', text.length))
        return;
    offer_fix(cx, finding, FIX_SAFE, title);
    add_edit(cx, finding, span, "%s", "");
}

// ---- DISTINCT

static void **slot_of(RuleContext *cx, Map *values, const Node *value) {
    const Binding *binding = binding_of(cx, value);
    uint64_t hash = expression_hash(value, binding->kind == BOUND_COLUMN ? MAYBE_SAME : SURELY_SAME);
    return map_slot(values, statement_arena(cx), binding->source, (Text){(const char *)&hash, sizeof hash});
}

// Rows that show every key are distinct already. ROLLUP and its kin match no item.
static bool selects_every_key(RuleContext *cx, const Select *select) {
    Map selected = {0};
    for_each(const SelectItem *, item, select->items) {
        if (item->kind == NODE_SelectItem)
            *slot_of(cx, &selected, item->value) = (void *)item;
    }
    for_each(const Node *, key, select->group_by) {
        if (!*slot_of(cx, &selected, key_expression(resolution_of(cx, select), select, key)))
            return false;
    }
    return !find_option(select->options, "rollup");
}

static void check_distinct(RuleContext *cx, const Select *select) {
    const SelectItem *first = as(SelectItem, select->items.first);
    if (select->group_by.first && wants(cx, "distinct-with-group-by") && selects_every_key(cx, select)) {
        report(cx, select->span, "GROUP BY already makes the rows distinct, so DISTINCT has no effect")->help =
            "Remove DISTINCT.";
    }
    if (first && !select->top && first->value->parenthesized && !as(Subquery, first->value) &&
        wants(cx, "distinct-parentheses")) {
        report(cx, first->value->span, "DISTINCT is written like a function, but applies to the whole select list")
            ->help = "Remove the parentheses.";
    }
}

static void check_aggregate(RuleContext *cx, const Call *call) {
    const Node *argument = call->distinct ? call->arguments.first : NULL;
    if (as(ColumnRef, argument) && argument->parenthesized && wants(cx, "distinct-parentheses"))
        report(cx, argument->span, "DISTINCT is written like a function, but is none")->help =
            "Remove the parentheses.";
}

// ---- CASE

static bool is_literal(const Node *node, LiteralKind form) {
    return as(Literal, node) && ((const Literal *)node)->form == form;
}

static bool is_same(const Node *a, const Node *b) {
    return expression_hash(a, SURELY_SAME) == expression_hash(b, SURELY_SAME);
}

// What a CASE of one branch amounts to; or NULL.
static const char *plainer_form(const Case *expression) {
    const When *branch = as(When, expression->branches.first);
    if (!branch || branch->next || expression->subject)
        return NULL;
    const Node *result = branch->result, *otherwise = expression->otherwise;
    if ((is_literal(result, LITERAL_TRUE) && is_literal(otherwise, LITERAL_FALSE)) ||
        (is_literal(result, LITERAL_FALSE) && is_literal(otherwise, LITERAL_TRUE)))
        return "Use the test itself, with IS TRUE or IS NOT TRUE if it can be NULL.";
    const Test *test = as(Test, branch->condition);
    if (test && test->test == TEST_NULL && is_same(test->operand, test->negated ? result : otherwise))
        return "Use COALESCE, or the value itself.";
    return NULL;
}

static void check_case(RuleContext *cx, const Case *expression) {
    const char *plainer = wants(cx, "trivial-case") ? plainer_form(expression) : NULL;
    if (plainer) {
        report(cx, expression->span, "the CASE only restates its test")->help = plainer;
    } else if (is_literal(expression->otherwise, LITERAL_NULL) && wants(cx, "else-null")) {
        Finding *finding =
            report(cx, expression->otherwise->span, "ELSE NULL has no effect, as a CASE gives NULL without it");
        finding->help = "Remove ELSE NULL.";
        offer_removal(cx, finding, (Span){expression->branches.last->span.end, expression->otherwise->span.end},
                      "Remove ELSE NULL");
    }
}

// ---- Aliases

static bool is_spelt_alike(const Name *a, const Name *b) {
    return a && b && a->quoted == b->quoted && text_equals(a->text, b->text);
}

static void check_item(RuleContext *cx, const SelectItem *item) {
    const ColumnRef *column = as(ColumnRef, item->value);
    if (!column || !is_spelt_alike(column->name, item->alias) || !wants(cx, "self-alias"))
        return;
    Finding *finding =
        report(cx, item->alias->span, "%s is given its own name as an alias", name_text(cx, item->alias));
    // SQLite promises a result column's name only with AS.
    if (item->alias->span.start >= column->span.end && !dialect_is(cx, SQLITE))
        offer_removal(cx, finding, (Span){column->span.end, item->alias->span.end}, "Remove the alias");
}

// The scope of their slots.
static const char mentioned_names;

// Every qualifier in the top-level statement, and every bare name, which may be a whole row or a hint's operand.
static bool note_names(void *cx, const Node *part) {
    const ColumnRef *reference = as(ColumnRef, part);
    const Star *star = as(Star, part);
    const Locking *locking = as(Locking, part);
    const Call *call = as(Call, part);
    const Name *name = reference ? reference->name : star ? star->qualifier : call ? call->name : NULL;
    for (const Node *target = locking ? locking->targets.first : NULL; target; target = target->next) {
        const Name *locked = as(Name, target) ? (const Name *)target : table_name(target);
        if (locked)
            *statement_slot(cx, &mentioned_names, locked->text) = cx;
    }
    for (; name; name = name->qualifier)
        *statement_slot(cx, &mentioned_names, name->text) = cx;
    return false;
}

static bool is_mentioned(RuleContext *cx, const Name *alias) {
    void **indexed = statement_slot(cx, &mentioned_names, TEXT(""));
    if (!*indexed)
        first_part(current_statement(cx)->tree, INTO_SUBQUERIES, note_names, cx);
    *indexed = cx;
    return *statement_slot(cx, &mentioned_names, alias->text) != NULL;
}

static void check_table_aliases(RuleContext *cx, const Select *select) {
    const Scope *scope = scope_of(cx, select);
    Map tables = {.ignores_case = true};
    for (const Source *source = scope ? scope->sources.first : NULL; source; source = source->next) {
        if (table_name(source->node)) {
            void **slot = map_slot(&tables, statement_arena(cx), NULL, table_name(source->node)->text);
            *slot = *slot ? &tables : (void *)source;
        }
    }
    for (const Source *source = scope ? scope->sources.first : NULL; source; source = source->next) {
        const TableRef *table = as(TableRef, source->node);
        const Name *alias = table && table->alias && !table->alias->columns.first ? table->alias->name : NULL;
        // A table that is read twice needs its aliases.
        if (!alias || map_get(&tables, NULL, table->name->text) != source)
            continue;
        if (is_spelt_alike(alias, table->name) && !table->name->qualifier && wants(cx, "self-alias"))
            report(cx, alias->span, "%s is given its own name as an alias", name_text(cx, alias));
        else if (wants(cx, "unused-alias") && !is_mentioned(cx, alias))
            report(cx, alias->span, "the alias %s of %s is never used", name_text(cx, alias),
                   name_text(cx, table->name));
    }
}

static void check_select(RuleContext *cx, const Select *select) {
    if (select->distinct && !select->distinct_on.first)
        check_distinct(cx, select);
    check_table_aliases(cx, select);
}

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, KINDS, .summary = "The constructs to report.", .choices = KINDS},
    {0},
};

const Rule query_redundant_construct = {
    .id = "query/redundant-construct",
    .severity = SEVERITY_INFO,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A construct has no effect, or only seems to have one.",
    .help = "Remove it.",
    .exempt = "DISTINCT ON, and the aliases of a table that one query reads twice.",
    .peers = "sqlfluff:AM01 sqlfluff:ST08 sqlfluff:ST01 sqlfluff:ST02 sqlfluff:AL09 sqlfluff:AL05",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT DISTINCT state FROM invoice GROUP BY state;",
                .good = "SELECT state FROM invoice GROUP BY state;"},
    .handlers = HANDLERS(ON(select, check_select), ON(select_item, check_item), ON(case_expression, check_case),
                         ON(call, check_aggregate)),
};
