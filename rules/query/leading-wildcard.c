#include "rules/analysis/names/facts.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// The literal that a pattern starts with, as in '%' || word and CONCAT('%', word).
static const Literal *leading_string(const Node *pattern) {
    const Operation *operation = as(Operation, pattern);
    const Call *call = as(Call, pattern);
    const Cast *cast = as(Cast, pattern);
    if (call && call->name && text_is_one_of(call->name->text, "concat lower upper"))
        return leading_string(call->arguments.first);
    return operation ? leading_string(operation->first) : cast ? leading_string(cast->operand) : as_string(pattern);
}

static bool starts_with_wildcard(RuleContext *cx, const Like *like) {
    const Literal *literal = leading_string(like->pattern), *escape = as_string(like->escape);
    Text start = literal ? string_value(statement_arena(cx), literal) : TEXT("");
    start.length = start.length > 0;
    return text_is_one_of(start, "% _") && !(escape && text_equals(string_value(statement_arena(cx), escape), start));
}

static bool is_in_filter(const RuleContext *cx) {
    const Node *child = ancestor(cx, 0), *parent;
    for (size_t up = 1; (parent = ancestor(cx, up)) && child->kind != NODE_Select; up++, child = parent) {
        if (is_filter_of(parent, child))
            return true;
    }
    return false;
}

static bool has_trigram_index(RuleContext *cx, const Column *column, const Node *operand) {
    Text wanted = bare_spelling(statement_arena(cx), source_text(cx, operand->span));
    for_each(const Index *, index, column->table->indexes) {
        for (const IndexPart *part = index->parts; part < index->parts + index->part_count; part++) {
            if ((text_ends_with(part->operator_class, "trgm_ops") ||
                 text_ends_with(part->operator_class, "bigm_ops")) &&
                (part->column ? part->column == column
                              : text_equals(bare_spelling(statement_arena(cx), part->expression), wanted)))
                return true;
        }
    }
    return false;
}

static bool is_catalog(const RuleContext *cx, const Source *source) {
    const Name *table = source ? table_name(source->node) : NULL;
    return table && !source->table && is_system_table(schema_of(cx), table);
}

static bool is_reference(void *unused, const Node *part) {
    (void)unused;
    return part->kind == NODE_ColumnRef;
}

static void check_like(RuleContext *cx, const Like *like) {
    if (like->form == LIKE_OTHER || !starts_with_wildcard(cx, like) || !is_in_filter(cx))
        return;
    const Binding *binding = binding_of(cx, first_part(like->operand, OWN_LEVEL, is_reference, NULL));
    if (!binding->scope || (binding->kind != BOUND_COLUMN && binding->kind != BOUND_UNDECIDED))
        return;
    const Column *column = origin_of(binding);
    if (is_catalog(cx, binding->source ? binding->source : binding->scope->sources.first) ||
        (column && has_trigram_index(cx, column, like->operand)))
        return;
    Finding *finding = report(cx, like->pattern->span,
                              "the pattern starts with a wildcard, so an ordinary index on %s cannot be searched",
                              name_text(cx, binding->name));
    if (dialect_is(cx, POSTGRES))
        finding->help = "Anchor the pattern at its start, or add a trigram index (pg_trgm) on the column.";
}

const Rule query_leading_wildcard = {
    .id = "query/leading-wildcard",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A LIKE pattern starts with a wildcard.",
    .help = "Anchor the pattern at its start, or search through a full-text index.",
    .exempt = "Columns with a trigram index, system catalogs, and uses outside WHERE and ON.",
    .peers = "bytebase:STATEMENT_WHERE_NO_LEADING_WILDCARD_LIKE",
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM customer WHERE name LIKE '%son';",
                .good = "SELECT id FROM customer WHERE name LIKE 'John%';"},
    .handlers = HANDLERS(ON(like, check_like)),
};
