#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/constants.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

typedef struct {
    RuleContext *cx;
    const Resolution *names;
    const Scope *scope;
    const Node **wrapped; // by the position of a source, the first expression that hides a column of it
    bool *served;         // likewise, whether some predicate can use an index
} Filters;

// The columns of one scope that an expression reads.
typedef struct {
    const Filters *filters;
    const Binding *first;
    bool has_others;
} Reads;

static bool note_read(void *state, const Node *part) {
    Reads *reads = state;
    const Binding *binding = part->kind == NODE_ColumnRef ? find_binding(reads->filters->names, part) : NULL;
    if (!binding || binding->kind != BOUND_COLUMN || binding->source->scope != reads->filters->scope)
        return false;
    if (!reads->first)
        reads->first = binding;
    return reads->has_others = !is_same_column(reads->filters->names, reads->first->node, part);
}

static Reads reads_of(const Filters *filters, const Node *expression) {
    Reads reads = {filters, NULL, false};
    first_part(expression, OWN_LEVEL, note_read, &reads);
    return reads;
}

// ---- Indexes

static bool is_ordinary(const Index *index) {
    return !index->method.length || text_is_one_of(index->method, "btree hash brin bitmap clustered nonclustered");
}

static bool leads_index(const Column *column) {
    for (const Link *link = column ? column->users.first : NULL; link; link = link->next) {
        const Index *index = link->target;
        if (index->kind == OBJECT_INDEX && !index->dropped && index->part_count && index->parts[0].column == column &&
            is_ordinary(index))
            return true;
    }
    return false;
}

// Also one on a generated column, which MySQL and SQL Server match by its expression.
static bool has_expression_index(RuleContext *cx, const Table *table, const Node *expression) {
    // Of a table with more indexes than any engine plans well with, one is taken to fit.
    enum { MOST_INDEXES = 256 };
    if (table && table->indexes.count > MOST_INDEXES)
        return true;
    Text wanted = {0};
    for (const Index *index = table ? table->indexes.first : NULL; index; index = index->next) {
        for (const IndexPart *part = index->parts; part < index->parts + index->part_count; part++) {
            Text indexed = part->column ? part->column->generated_as : part->expression;
            if (indexed.length && !wanted.bytes)
                wanted = bare_spelling(statement_arena(cx), source_text(cx, expression->span));
            if (indexed.length && text_equals(bare_spelling(statement_arena(cx), indexed), wanted))
                return true;
        }
    }
    return false;
}

// ---- What the optimiser sees through

static bool is_harmless_cast(RuleContext *cx, const Cast *cast, const Column *column) {
    ColumnType to = resolve_type(schema_of(cx), cast->type);
    TypeFamily from = column->type.family;
    if (dialect_is(cx, TSQL))
        return (from == FAMILY_TIMESTAMP && to.family == FAMILY_DATE) || same_type(&to, &column->type) ||
               (from == FAMILY_INTEGER && to.family == FAMILY_INTEGER);
    return dialect_is(cx, POSTGRES) &&
           (same_type(&to, &column->type) || (text_is_one_of(column->type.name, "text varchar") &&
                                              text_is_one_of(to.name, "text varchar") && to.size == SIZE_UNSTATED));
}

static bool is_harmless_call(const RuleContext *cx, const Call *call, const Column *column) {
    Text name = call->name ? call->name->text : TEXT("");
    if (dialect_is(cx, MARIADB))
        return (text_is_one_of(name, "year date") && version_at_least(cx, ENGINE_VERSION(11, 1, 0))) ||
               (text_is_one_of(name, "upper ucase") && version_at_least(cx, ENGINE_VERSION(11, 3, 0))) ||
               (text_is_one_of(name, "left substr substring") && version_at_least(cx, ENGINE_VERSION(11, 8, 0)) &&
                (text_is(name, "left") || is_number_equal_to(call->arguments.first->next, 1)));
    if (dialect_is(cx, SQLITE))
        return text_is_one_of(name, "likely unlikely likelihood");
    return column->not_null && text_is(name, dialect_is(cx, TSQL) ? "isnull" : dialect_is(cx, ORACLE) ? "nvl" : "");
}

static bool is_seen_through(RuleContext *cx, const Node *wrapper, const Binding *binding) {
    const Cast *cast = as(Cast, wrapper);
    const Call *call = as(Call, wrapper);
    if (!binding->column)
        return false;
    return cast ? cast->operand == binding->node && is_harmless_cast(cx, cast, binding->column)
                : call && call->arguments.first == binding->node && is_harmless_call(cx, call, binding->column);
}

// Other operators, such as those of JSON, have indexes of their own kind.
static bool is_wrapper(const Node *node) {
    const Operation *operation = as(Operation, node);
    const Unary *unary = as(Unary, node);
    if (operation)
        return ((const OperationStep *)operation->steps.first)->op != OP_OTHER;
    return node->kind == NODE_Call || node->kind == NODE_Cast || (unary && unary->op == OP_SUBTRACT);
}

// ---- Predicates

// `side` is compared with `other`, which may be NULL. A branch of an OR cannot serve the whole filter.
static void note_side(Filters *filters, const Node *side, const Node *other, bool in_branch) {
    bool bare = side->kind == NODE_ColumnRef;
    Reads reads = bare || is_wrapper(side) ? reads_of(filters, side) : (Reads){0};
    const Binding *binding = reads.has_others ? NULL : reads.first;
    if (!binding || binding->source->kind != SOURCE_STORED || binding->variable)
        return;
    const Binding *opposite = reads_of(filters, other).first;
    uint32_t position = binding->source->position;
    if (opposite && opposite->source == binding->source)
        return;
    if (bare || is_seen_through(filters->cx, side, binding))
        filters->served[position] |= !in_branch && leads_index(binding->column);
    else if (has_expression_index(filters->cx, binding->source->table, side))
        filters->served[position] |= !in_branch;
    else if (!filters->wrapped[position] && (leads_index(binding->column) || !option_flag(filters->cx, "only_indexed")))
        filters->wrapped[position] = side;
}

static bool has_prefix(RuleContext *cx, const Like *like) {
    Text pattern = as_string(like->pattern) ? string_value(statement_arena(cx), as_string(like->pattern)) : TEXT("?");
    return pattern.length && pattern.bytes[0] != '%' && pattern.bytes[0] != '_';
}

// Negated tests are left out, as they could not search an index anyway.
static void note_predicate(Filters *filters, const Node *term, bool in_branch) {
    const Comparison *comparison = as(Comparison, term);
    const Between *between = as(Between, term);
    const In *in = as(In, term);
    const Like *like = as(Like, term);
    const Test *test = as(Test, term);
    if (comparison && comparison->op >= OP_EQUAL && comparison->op != OP_NOT_EQUAL && comparison->op != OP_DISTINCT) {
        note_side(filters, comparison->left, comparison->right, in_branch);
        if (!comparison->quantifier)
            note_side(filters, comparison->right, comparison->left, in_branch);
    } else if (between && !between->negated) {
        note_side(filters, between->operand, between->low, in_branch);
    } else if (in && !in->negated) {
        note_side(filters, in->operand, NULL, in_branch);
    } else if (like && !like->negated && like->form == LIKE_PLAIN && has_prefix(filters->cx, like)) {
        note_side(filters, like->operand, like->pattern, in_branch);
    } else if (test && test->test == TEST_NULL && !test->negated && as(ColumnRef, test->operand)) {
        note_side(filters, test->operand, NULL, in_branch);
    } else if (term->kind == NODE_Logical) {
        for_each(const Node *, branch, ((const Logical *)term)->terms)
            note_predicate(filters, branch, true);
    }
}

static bool has_indexed_source(const Scope *scope) {
    for_each(const Source *, source, scope->sources) {
        if (source->table && source->table->indexes.count)
            return true;
    }
    return false;
}

static bool holds_wrapper(const Node *term) {
    switch (term->kind) {
    case NODE_Comparison:
        return is_wrapper(((const Comparison *)term)->left) || is_wrapper(((const Comparison *)term)->right);
    case NODE_Between: return is_wrapper(((const Between *)term)->operand);
    case NODE_In: return is_wrapper(((const In *)term)->operand);
    case NODE_Like: return is_wrapper(((const Like *)term)->operand);
    default: return term->kind == NODE_Logical;
    }
}

static void check_block(RuleContext *cx, const Node *block) {
    const Scope *scope = scope_of(cx, block);
    if (!scope || (!has_indexed_source(scope) && option_flag(cx, "only_indexed")))
        return;
    Arena *arena = statement_arena(cx);
    Conjuncts conjuncts = filters_of(arena, block);
    const Conjunct *suspect = conjuncts.first;
    while (suspect && !holds_wrapper(suspect->term))
        suspect = suspect->next;
    if (!suspect)
        return;
    Filters filters = {cx, resolution_of(cx, block), scope, arena_allocate(arena, scope->source_count * sizeof(Node *)),
                       arena_allocate(arena, scope->source_count * sizeof(bool))};
    for_each(const Conjunct *, conjunct, conjuncts)
        note_predicate(&filters, conjunct->term, false);
    for (uint32_t position = 0; position < scope->source_count; position++) {
        const Node *wrapper = filters.served[position] ? NULL : filters.wrapped[position];
        if (wrapper) {
            report(cx, wrapper->span, "%s is wrapped in %s, so an index on it cannot be searched",
                   name_text(cx, reads_of(&filters, wrapper).first->name),
                   as(Call, wrapper)   ? "a function"
                   : as(Cast, wrapper) ? "a cast"
                                       : "a calculation");
        }
    }
}

static void check_select(RuleContext *cx, const Select *select) {
    check_block(cx, (const Node *)select);
}

static void check_update(RuleContext *cx, const Update *stmt) {
    check_block(cx, (const Node *)stmt);
}

static void check_delete(RuleContext *cx, const Delete *stmt) {
    check_block(cx, (const Node *)stmt);
}

static void check_merge(RuleContext *cx, const Merge *stmt) {
    check_block(cx, (const Node *)stmt);
}

static const RuleOption options[] = {
    {"only_indexed", OPTION_FLAG, "true", .summary = "Report only columns that are known to lead an index."},
    {0},
};

const Rule query_non_sargable = {
    .id = "query/non-sargable",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS,
    .summary = "A filter wraps an indexed column in a function, a cast or arithmetic.",
    .help = "Compare the bare column, with a range if need be, or index the expression.",
    .exempt = "Expressions that an index matches, forms that the optimiser sees through, and tables on which another "
              "predicate can use an index.",
    .peers = "bytebase:STATEMENT_WHERE_DISALLOW_FUNCTIONS_AND_CALCULATIONS tsqllint:non-sargable tsqllint:upper-lower",
    .options = options,
    .example = {DIALECT_POSTGRES,
                .schema =
                    "CREATE TABLE invoice (id int PRIMARY KEY, sent_at timestamp);\nCREATE INDEX ON invoice (sent_at);",
                .bad = "SELECT id FROM invoice WHERE sent_at::date = '2024-03-01';",
                .good = "SELECT id FROM invoice WHERE sent_at >= '2024-03-01' AND sent_at < '2024-03-02';"},
    .handlers =
        HANDLERS(ON(select, check_select), ON(update, check_update), ON(delete, check_delete), ON(merge, check_merge)),
};
