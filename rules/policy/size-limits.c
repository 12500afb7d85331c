#include "rules/analysis/shapes.h"
#include "rules/engine/transactions.h"

typedef struct {
    bool file_seen;
    uint32_t transaction;
    size_t statements;
} Progress;

static void judge(RuleContext *cx, Span span, const char *option, size_t amount, const char *subject,
                  const char *units) {
    const int64_t limit = option_number(cx, option);
    if (limit && amount > (size_t)limit)
        report(cx, span, "the %s has %zu %s, over the limit of %lld", subject, amount, units, (long long)limit);
}

static void check_statement(RuleContext *cx, const Node *statement) {
    Progress *progress = rule_state(cx, Progress);
    if (!progress->file_seen && statement == current_statement(cx)->tree)
        judge(cx, start_of(statement->span), "file_bytes", file_text(cx).length, "file", "bytes");
    progress->file_seen = true;
    if (!in_transaction(cx) || statement->kind == NODE_Transaction)
        return;
    if (progress->transaction != transaction_number(cx))
        *progress = (Progress){true, transaction_number(cx), 0};
    if (++progress->statements - 1 == (size_t)option_number(cx, "statements_per_transaction"))
        judge(cx, statement->span, "statements_per_transaction", progress->statements, "transaction",
              "statements by here");
}

static void check_values(RuleContext *cx, const Values *values) {
    judge(cx, values->span, "values_rows", list_length(values->rows), "VALUES list", "rows");
}

static size_t count_alternatives(const Node *condition) {
    const Logical *chain = as(Logical, condition);
    if (!chain || chain->op != OP_OR)
        return 1;
    size_t count = 0;
    for_each(const Node *, term, chain->terms)
        count += count_alternatives(term);
    return count;
}

static void check_logical(RuleContext *cx, const Logical *chain) {
    const Logical *parent = as(Logical, ancestor(cx, 1));
    if (chain->op == OP_OR && !(parent && parent->op == OP_OR))
        judge(cx, chain->span, "or_terms", count_alternatives((const Node *)chain), "OR chain", "terms");
}

static void check_in(RuleContext *cx, const In *in) {
    judge(cx, in->span, "in_list_items", list_length(in->items), "IN list", "items");
}

static bool count_source(void *count, const Node *source) {
    (void)source;
    ++*(size_t *)count;
    return false;
}

// `count` is of the tables that are joined without being listed.
static void check_sources(RuleContext *cx, NodeList from, size_t count) {
    first_source(from, count_source, &count);
    if (count > 1)
        judge(cx, (Span){from.first->span.start, from.last->span.end}, "joined_tables", count, "join", "tables");
}

static void check_select(RuleContext *cx, const Select *select) {
    check_sources(cx, select->from, 0);
}

static void check_update(RuleContext *cx, const Update *stmt) {
    check_sources(cx, stmt->from.first ? stmt->from : stmt->targets, stmt->from.first && !dialect_is(cx, TSQL));
}

static void check_delete(RuleContext *cx, const Delete *stmt) {
    check_sources(cx, stmt->from, dialect_in(cx, IN(POSTGRES) | IN(ORACLE)));
}

static const RuleOption options[] = {
    {"file_bytes", OPTION_NUMBER, "2097152", .summary = "Bytes in a file."},
    {"statements_per_transaction", OPTION_NUMBER, "0", .summary = "Statements in a transaction."},
    {"values_rows", OPTION_NUMBER, "1000", .summary = "Rows in a VALUES list."},
    {"or_terms", OPTION_NUMBER, "10", .summary = "Terms in an OR chain."},
    {"in_list_items", OPTION_NUMBER, "0", .summary = "Items in an IN list."},
    {"joined_tables", OPTION_NUMBER, "0", .summary = "Tables in one FROM."},
    {0},
};

const Rule policy_size_limits = {
    .id = "policy/size-limits",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A file, transaction, VALUES list, OR chain, IN list or join is larger than its limit.",
    .help = "Split it up. A limit of 0 is none, and an oversized file is still reviewed in full.",
    .peers = "bytebase:BUILTIN_STATEMENT_MAXIMUM_SQL_SIZE bytebase:STATEMENT_MAXIMUM_STATEMENTS_IN_TRANSACTION "
             "bytebase:STATEMENT_INSERT_ROW_LIMIT bytebase:STATEMENT_WHERE_MAXIMUM_LOGICAL_OPERATOR_COUNT",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT name FROM colour WHERE id = 1 OR id = 2 OR id = 3;",
                .good = "SELECT name FROM colour WHERE id IN (1, 2, 3);", .options = "{\"or_terms\": 2}"},
    .handlers =
        HANDLERS(ON(statement, check_statement), ON(values, check_values), ON(logical, check_logical), ON(in, check_in),
                 ON(select, check_select), ON(update, check_update), ON(delete, check_delete)),
};
