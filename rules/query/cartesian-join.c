#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/dependence.h"
#include "rules/analysis/truth.h"
#include "rules/engine/resolution.h"

// The sources of a scope in disjoint sets, by position. One more position stands for the rows of outer queries.
typedef struct {
    RuleContext *cx;
    const Resolution *names;
    const Scope *scope;
    uint32_t *parents;
    uint32_t set_count; // of those that hold a source
    bool undecidable;
    // Of the condition at hand.
    uint32_t anchor, references;
    bool has_unattributed;
} Links;

enum { NO_POSITION = INT32_MAX };

static uint32_t root_of(const Links *links, uint32_t position) {
    while (links->parents[position] != position)
        position = links->parents[position] = links->parents[links->parents[position]];
    return position;
}

// The lower position becomes the root, so that the outer rows are one only while they stand alone.
static void link_positions(Links *links, uint32_t a, uint32_t b) {
    a = root_of(links, a);
    b = root_of(links, b);
    if (a == b)
        return;
    links->set_count -= (a > b ? a : b) < links->scope->source_count;
    links->parents[a > b ? a : b] = a > b ? b : a;
}

static void link_to_anchor(Links *links, uint32_t position) {
    if (links->anchor == NO_POSITION)
        links->anchor = position;
    link_positions(links, links->anchor, position);
}

static bool is_within(const Scope *scope, const Scope *outer) {
    return scope->node && scope->node->span.start >= outer->node->span.start &&
           scope->node->span.end <= outer->node->span.end;
}

static bool link_part(void *state, const Node *part) {
    Links *links = state;
    // A graph pattern names its tables in its own way.
    links->undecidable |= part->kind == NODE_Construct;
    const Binding *binding =
        part->kind == NODE_ColumnRef || part->kind == NODE_Star ? find_binding(links->names, part) : NULL;
    if (!binding || binding->kind == BOUND_VARIABLE || (binding->kind == BOUND_BUILT_IN && !binding->name->qualifier))
        return false;
    const Source *source = binding->kind == BOUND_COLUMN || binding->kind == BOUND_WHOLE_ROW ? binding->source : NULL;
    links->references++;
    links->undecidable |= binding->name->placeholder;
    if (!source || source->kind == SOURCE_JOIN)
        links->has_unattributed = true;
    else if (source->scope == links->scope)
        link_to_anchor(links, source->position);
    else if (!is_within(source->scope, links->scope))
        link_to_anchor(links, links->scope->source_count);
    return false;
}

// Links all that the condition reads, and the source at `anchor` with them.
static void link_by(Links *links, const void *condition, uint32_t anchor) {
    links->anchor = anchor;
    links->references = anchor != NO_POSITION;
    links->has_unattributed = false;
    first_part(condition, INTO_SUBQUERIES, link_part, links);
    links->undecidable |= links->has_unattributed && links->references > 1;
}

static const Source *first_leaf(const Links *links, const Node *source) {
    while (as(Join, source))
        source = ((const Join *)source)->first;
    return find_resolved_source(links->names, source);
}

static void link_explicit_steps(void *state, const Join *join) {
    Links *links = state;
    links->undecidable |= join->alias != NULL;
    for_each(const JoinStep *, step, join->steps) {
        const Source *right = first_leaf(links, step->source);
        if (right && right->position > 0 &&
            (step->form == JOIN_CROSS || step->natural || step->using_columns.first || step->lateral ||
             (step->on && constant_truth(step->on) != TRUTH_VARIES)))
            link_positions(links, right->position - 1, right->position);
    }
}

// Two columns that equal one variable equal each other.
static void link_by_variable(Links *links, const Node *term) {
    const Comparison *comparison = as(Comparison, term);
    if (!comparison || comparison->op != OP_EQUAL || links->anchor == NO_POSITION)
        return;
    for (const Node *side = comparison->left; side; side = side == comparison->left ? comparison->right : NULL) {
        Text spelling = source_text(links->cx, side->span);
        if (!as(Variable, side) && !(as(Parameter, side) && spelling.length > 1) &&
            binding_of(links->cx, side)->kind != BOUND_VARIABLE)
            continue;
        void **first = statement_slot(links->cx, links->parents, spelling);
        if (!*first)
            *first = links->parents + links->anchor;
        link_positions(links, (uint32_t)((uint32_t *)*first - links->parents), links->anchor);
    }
}

static bool is_settled(const Links *links) {
    return links->set_count == 1 || links->undecidable;
}

static void link_sources(Links *links, const Node *block) {
    each_join(block, link_explicit_steps, links);
    Conjuncts filters = filters_of(statement_arena(links->cx), block);
    for (const Conjunct *conjunct = filters.first; conjunct && !is_settled(links); conjunct = conjunct->next) {
        // A placeholder may stand for any condition.
        links->undecidable |= conjunct->term->kind == NODE_Parameter;
        link_by(links, conjunct->term, NO_POSITION);
        link_by_variable(links, conjunct->term);
    }
    for (const Source *source = links->scope->sources.first; source && !is_settled(links); source = source->next) {
        links->undecidable |= source->node->kind == NODE_Reshape;
        if (source->lateral)
            link_by(links, source->node, source->position);
    }
    const Select *select = as(Select, block);
    if (select && !is_settled(links)) {
        link_by(links, select->having, NO_POSITION);
        links->undecidable |= find_option(select->options, "connect-by") != NULL;
    }
}

static void report_unlinked(const Links *links) {
    Dependence *dependence = new_dependence(links->names, links->scope, PRESUME_ID_IS_KEY);
    follow_equalities(dependence);
    const Source *first = NULL;
    for_each(const Source *, source, links->scope->sources) {
        if (source->lateral || source->kind == SOURCE_FUNCTION || source_is_fixed(dependence, source))
            continue;
        first = first ? first : source;
        if (root_of(links, source->position) == root_of(links, first->position))
            continue;
        Text name = source->name.length ? source->name : TEXT("the subquery");
        Text other = first->name.length ? first->name : TEXT("the subquery before it");
        report(links->cx, source->node->span,
               "no condition links %.*s to %.*s, so every row of one is paired with every row of the other",
               TEXT_ARGS(name), TEXT_ARGS(other));
        return;
    }
}

static void check_block(RuleContext *cx, const Node *block) {
    const Scope *scope = scope_of(cx, block);
    if (!scope || scope->source_count < 2)
        return;
    Links links = {cx, resolution_of(cx, block), scope, .set_count = scope->source_count};
    links.parents = arena_allocate(statement_arena(cx), (scope->source_count + 1) * sizeof *links.parents);
    for (uint32_t position = 0; position <= scope->source_count; position++)
        links.parents[position] = position;
    link_sources(&links, block);
    if (!is_settled(&links))
        report_unlinked(&links);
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

const Rule query_cartesian_join = {
    .id = "query/cartesian-join",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "No condition links an item of FROM to the others.",
    .help = "Add the condition that joins them. If every pair is meant, say so with CROSS JOIN.",
    .exempt = "CROSS JOIN and ON true, lateral items, table functions, sources with at most one row, and conditions "
              "whose columns cannot be attributed.",
    .peers = "sqlfluff:AM08",
    .example = {DIALECT_POSTGRES, .bad = "SELECT c.name, i.total FROM customer c, invoice i WHERE i.total > 100;",
                .good = "SELECT c.name, i.total FROM customer c JOIN invoice i ON i.customer_id = c.id;"},
    .handlers = HANDLERS(ON(select, check_select), ON(update, check_update), ON(delete, check_delete)),
};
