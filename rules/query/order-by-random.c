#include "rules/analysis/queries/aggregates.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

enum { DEEPEST_SUBQUERY = 3, MOST_SOURCES = 8 };

static bool is_random_part(void *unused, const Node *part) {
    (void)unused;
    return is_random(part);
}

// Whether a query or write reads a stored table whole. Only its first sources are looked at.
static bool reads_whole_table(RuleContext *cx, const Node *block, unsigned depth) {
    const Scope *scope =
        depth <= DEEPEST_SUBQUERY ? scope_of(cx, as(Query, block) ? (const Node *)leading_select(block) : block) : NULL;
    for (const Source *source = scope ? scope->sources.first : NULL; source && source->position < MOST_SOURCES;
         source = source->next) {
        const TableRef *table = source->kind == SOURCE_STORED ? as(TableRef, source->node) : NULL;
        const Query *query = as(Query, query_of_source(source));
        if (table ? !is_temporary(cx, table->name) && !find_option(table->options, "sample") &&
                        !text_is(table->name->text, "dual")
                  : query && !row_cap(query) && reads_whole_table(cx, (const Node *)query, depth + 1))
            return true;
    }
    return false;
}

static void check_key(RuleContext *cx, const SortKey *key) {
    const Node *block = as(Window, ancestor(cx, 1)) ? (const Node *)enclosing(cx, Select) : ancestor(cx, 1);
    if (!as(Query, block) && !as(Select, block) && !as(Update, block) && !as(Delete, block))
        return;
    const Binding *binding = binding_of(cx, key->value);
    const Node *value = binding->kind == BOUND_OUTPUT ? binding->output->value : key->value;
    const Select *select = as(Literal, value) ? sole_select(block) : NULL;
    const Output *numbered = select ? output_named_by(resolution_of(cx, select), select, value) : NULL;
    if (first_part(numbered ? numbered->value : value, OWN_LEVEL, is_random_part, NULL) &&
        (enclosing(cx, Insert) || !option_flag(cx, "only_insert")) && reads_whole_table(cx, block, 0))
        report(cx, key->span, "rows are sorted by a random value, so the whole input is read and sorted");
}

static const RuleOption options[] = {
    {"only_insert", OPTION_FLAG, "false", .summary = "Report only a sort that feeds an INSERT."},
    {0},
};

const Rule query_order_by_random = {
    .id = "query/order-by-random",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "Rows are sorted by a random function.",
    .help = "Sample the table first, or start from a random value of an indexed key.",
    .exempt = "VALUES lists, temporary tables and sampled sources.",
    .peers = "bytebase:STATEMENT_INSERT_DISALLOW_ORDER_BY_RAND",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice ORDER BY random() LIMIT 10;",
                .good = "SELECT id FROM invoice TABLESAMPLE SYSTEM (1) ORDER BY random() LIMIT 10;"},
    .handlers = HANDLERS(ON(sort_key, check_key)),
};
