#include "parsers/core/walk.h"
#include "rules/analysis/names/enclosure.h"
#include "rules/analysis/names/facts.h"
#include "rules/analysis/queries/aggregates.h"
#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/dependence.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/analysis/queries/sql_mode.h"
#include "rules/engine/resolution.h"

// Any other function may be an aggregate that the database defines.
static WordList scalar_functions = {
    .words = "coalesce nullif ifnull isnull nvl nvl2 decode if iif greatest least lower upper initcap length len "
             "char_length trim ltrim rtrim lpad rpad substr substring left right replace concat concat_ws format "
             "instr position split_part abs round floor ceil ceiling trunc mod power sqrt sign year month day "
             "hour date extract date_trunc date_part datepart datename dateadd datediff date_format strftime "
             "to_char to_date to_number regexp_* reverse translate charindex strpos md5 log ln exp add_months "
             "last_day eomonth date_add date_sub age julianday datetime quarter week minute json_extract "
             "json_value stuff str quotename patindex datetrunc datalength hashbytes to_timestamp months_between "
             "from_unixtime unix_timestamp substring_index jsonb_extract_path_text"};

// ---- Aggregates and window calls in WHERE

// The statement whose WHERE or ON the handler's node is in, with no subquery between; or NULL.
static const Node *filtered_block(const RuleContext *cx, const char **clause) {
    const Node *child = ancestor(cx, 0), *parent;
    for (size_t up = 1; (parent = ancestor(cx, up)); up++, child = parent) {
        if (parent->kind == NODE_JoinStep && child == ((const JoinStep *)parent)->on)
            *clause = "ON";
        if (child == where_of(parent))
            *clause = "WHERE";
        if (parent->kind == NODE_Select || is_resolved_whole(parent->kind))
            return *clause ? parent : NULL;
    }
    return NULL;
}

static void check_call(RuleContext *cx, const Call *call) {
    const char *clause = NULL;
    const Node *block = call->name ? filtered_block(cx, &clause) : NULL;
    if (block && call->over) {
        report(cx, call->span, "the window call %.*s() stands in %s, so the statement fails",
               TEXT_ARGS(call->name->text), clause)
            ->help = "Compute it in a subquery, and filter on its result outside.";
    } else if (block && is_surely_aggregate(schema_of(cx), (const Node *)call) &&
               aggregates_own_rows(resolution_of(cx, block), scope_of(cx, block), (const Node *)call)) {
        report(cx, call->span, "the aggregate %.*s() stands in %s, so the statement fails", TEXT_ARGS(call->name->text),
               clause)
            ->help = "Test it in HAVING, or compute it in a subquery.";
    }
}

// ---- Ungrouped columns

typedef struct {
    Visitor visitor;
    RuleContext *cx;
    const Resolution *names;
    const Select *select;
    const Scope *scope;
    Dependence *keys;
    Map expressions; // the hashes of the keys that are not columns
    Map bare_keys;   // the unqualified names among the keys, which may be aliases
    Map aliases;     // of the outputs, once HAVING and ORDER BY are checked
    unsigned extremes;
    bool undecidable, followed, reported;
} Grouping;

static Text key_of(const uint64_t *hash) {
    return (Text){(const char *)hash, sizeof *hash};
}

static void add_key(Grouping *g, const Node *written);

static void add_keys(Grouping *g, NodeList keys) {
    for_each(const Node *, key, keys)
        add_key(g, key);
}

static void add_key(Grouping *g, const Node *written) {
    const Output *output = output_named_by(g->names, g->select, written);
    const Node *key = output && output->value ? output->value : written;
    const ColumnRef *reference = as(ColumnRef, key);
    Arena *arena = statement_arena(g->cx);
    if (key->kind == NODE_Construct) {
        add_keys(g, ((const Construct *)key)->parts);
    } else if (key->kind == NODE_Row) {
        add_keys(g, ((const Row *)key)->items);
    } else if (output && !output->value) {
        fix_column(g->keys, output->source, output->name);
    } else if (reference) {
        const Binding *binding = binding_of(g->cx, key);
        g->undecidable |=
            reference->name->placeholder || binding->kind == BOUND_WHOLE_ROW || binding->kind >= BOUND_NO_COLUMN;
        fix_value(g->keys, key);
        if (!reference->name->qualifier && !binding->column && !binding->output)
            *map_slot(&g->bare_keys, arena, NULL, reference->name->text) = g;
    } else {
        // A position past a star that could not be expanded, a placeholder, or a row.
        g->undecidable |= !output && (key->kind == NODE_Parameter || key->kind == NODE_Star ||
                                      (key->kind == NODE_Literal && find_outputs(g->names, g->select)->open));
        uint64_t hash = expression_hash(key, MAYBE_SAME);
        *map_slot(&g->expressions, arena, NULL, key_of(&hash)) = g;
    }
}

// PostgreSQL knows only that a table's columns depend on its primary key.
static bool may_depend_on_primary_key(const Grouping *g, const Source *source) {
    const Table *table = source ? source->table : NULL;
    if (source && (source->kind != SOURCE_STORED || (table && table->kind == OBJECT_VIEW)))
        return false;
    if (!table || !knows_keys(g->names->schema, table))
        return has_fixed_column(g->keys, source);
    for (size_t i = 0; table->primary_key && i < table->primary_key->columns.count; i++) {
        if (!column_is_fixed(g->keys, source, table->primary_key->columns.items[i]->name))
            return false;
    }
    return table->primary_key != NULL;
}

static bool may_be_grouped(Grouping *g, const Source *source, Text name) {
    if (column_is_fixed(g->keys, source, name))
        return true;
    if (dialect_in(g->cx, IN(POSTGRES) | IN(TSQL) | IN(ORACLE)))
        return dialect_is(g->cx, POSTGRES) && may_depend_on_primary_key(g, source);
    if (!g->followed)
        follow_equalities(g->keys);
    g->followed = true;
    return column_is_fixed(g->keys, source, name) ||
           (source && source->node ? source_is_fixed(g->keys, source) : has_fixed_column(g->keys, NULL));
}

static bool count_extremes(void *state, const Node *part) {
    const Call *call = as(Call, part);
    ((Grouping *)state)->extremes += call && is_aggregate(call) && text_is_one_of(call->name->text, "min max");
    return false;
}

// Beside a single min() or max(), SQLite takes the other columns from the row that has that value.
static bool picks_extreme_row(Grouping *g) {
    for_each(const Node *, item, g->select->items)
        first_part(item, OWN_LEVEL, count_extremes, g);
    if (!g->extremes)
        first_part(g->select->having, OWN_LEVEL, count_extremes, g);
    return g->extremes == 1;
}

// One finding stands for the query, as one mend usually does.
static void check_column(Grouping *g, const Source *source, Text name, Span span) {
    RuleContext *cx = g->cx;
    if (g->reported || may_be_grouped(g, source, name))
        return;
    g->reported = true;
    if (dialect_is(cx, SQLITE) && picks_extreme_row(g))
        return;
    bool tolerated =
        dialect_in(cx, IN(SQLITE) | IN(MARIADB)) || (dialect_is(cx, MYSQL) && !mode_needs_full_group_by(schema_of(cx)));
    Finding *finding = report(cx, span, "%.*s is neither grouped nor aggregated, so %s", TEXT_ARGS(name),
                              tolerated ? "it comes from an arbitrary row of its group" : "the statement fails");
    if (tolerated && finding->severity > SEVERITY_WARNING)
        finding->severity = SEVERITY_WARNING;
}

static bool is_own_column(const Grouping *g, const Binding *binding) {
    if (!binding->name || binding->variable || binding->partial || binding->name->placeholder)
        return false;
    // SQLite reads a quoted name that is no column's as a string.
    if (binding->name->quoted && !binding->column && !binding->output && dialect_is(g->cx, SQLITE))
        return false;
    if (binding->kind == BOUND_COLUMN)
        return binding->source->scope == g->scope;
    const Enclosure *enclosure = g->names->enclosure;
    return binding->kind == BOUND_UNDECIDED && !g->scope->outer && !(enclosure && enclosure->has_unseen_variables);
}

static bool is_scalar(const Grouping *g, const Call *call) {
    return call->name && !is_aggregate(call) && !call->options.first &&
           (call->over || lists_word(&scalar_functions, call->name->text) ||
            find_routines(g->names->schema, call->name));
}

// The first step that no key covers: GROUP BY a + b covers the start of a + b + c. NULL if the operation is a key.
static const Node *first_ungrouped_step(const Grouping *g, const Operation *operation, bool *covers_start) {
    const Node *rest = operation->steps.first;
    uint64_t hash = expression_hash(operation->first, MAYBE_SAME);
    for_each(const OperationStep *, step, operation->steps) {
        hash = extend_hash(hash, step, MAYBE_SAME);
        if (map_get(&g->expressions, NULL, key_of(&hash))) {
            rest = step->next;
            *covers_start = true;
        }
    }
    return rest;
}

// False if the keys cover the expression; what they leave of it has then been checked.
static bool is_uncovered(Grouping *g, const Node *node) {
    if (node->kind != NODE_Operation) {
        uint64_t hash = expression_hash(node, MAYBE_SAME);
        return !map_get(&g->expressions, NULL, key_of(&hash));
    }
    bool covers_start = false;
    const Node *rest = first_ungrouped_step(g, (const Operation *)node, &covers_start);
    for (; covers_start && rest; rest = rest->next)
        walk(rest, &g->visitor);
    return !covers_start;
}

static bool check_part(Visitor *visitor, const Node *node) {
    Grouping *g = (Grouping *)visitor;
    switch (node->kind) {
    case NODE_ColumnRef: {
        const Binding *binding = binding_of(g->cx, node);
        if (is_own_column(g, binding) && !map_get(&g->aliases, NULL, binding->name->text))
            check_column(g, binding->source, stored_name(g->names->schema, binding->name), node->span);
        return false;
    }
    case NODE_Literal:
    case NODE_Query:
    case NODE_Construct:
    case NODE_Option: return false;
    case NODE_Unary:
        // sqlc's @name reads as an operator.
        if (((const Unary *)node)->op == OP_OTHER)
            return false;
        break;
    case NODE_Call:
        if (!is_scalar(g, (const Call *)node))
            return false;
        break;
    default: break;
    }
    return !g->reported && (!g->expressions.count || is_uncovered(g, node));
}

// Where the tables' columns are not known, a key may as well name an output.
static void add_possible_aliases(Grouping *g, const Outputs *outputs) {
    for (size_t i = 0; i < outputs->count && g->bare_keys.count && !dialect_is(g->cx, TSQL); i++) {
        const Output *output = outputs->items[i];
        if (output->value && output->item->alias && map_get(&g->bare_keys, NULL, output->item->alias->text))
            add_key(g, output->value);
    }
}

// Only PostgreSQL expands the star of EXISTS (SELECT * ...).
static bool ignores_stars(const RuleContext *cx) {
    const Subquery *subquery = as(Subquery, ancestor(cx, 2));
    return subquery && subquery->form == SUBQUERY_EXISTS && !dialect_is(cx, POSTGRES);
}

static void check_later_clauses(Grouping *g) {
    const Query *query = as(Query, ancestor(g->cx, 1));
    const Node *order = query ? query->order_by.first : NULL;
    if (g->undecidable || (!order && !g->select->having) || !dialect_in(g->cx, IN(POSTGRES) | IN(TSQL) | IN(ORACLE)))
        return;
    g->aliases.ignores_case = true;
    for_each(const SelectItem *, item, g->select->items) {
        if (item->kind == NODE_SelectItem && item->alias)
            *map_slot(&g->aliases, statement_arena(g->cx), NULL, item->alias->text) = g;
    }
    if (g->select->having)
        walk(g->select->having, &g->visitor);
    // Oracle ignores the order of a single row.
    for (; order && (g->select->group_by.first || !dialect_is(g->cx, ORACLE)); order = order->next)
        walk(order, &g->visitor);
}

static void check_select(RuleContext *cx, const Select *select) {
    if (!select->from.first || find_option(select->options, "group-by-all") || find_option(select->options, "model"))
        return;
    const Resolution *names = resolution_of(cx, select);
    const Scope *scope = find_scope(names, select);
    const Outputs *outputs = find_outputs(names, select);
    if (!scope || !outputs || !is_grouped(names, select))
        return;
    Grouping g = {{check_part, NULL}, cx, names, select, scope, .bare_keys.ignores_case = true};
    g.keys = new_dependence(names, scope, dialect_is(cx, SQLITE) ? PRESUME_ID_IS_KEY : PRESUME_ANY_IS_KEY);
    if (dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
        group_nulls_together(g.keys);
    add_keys(&g, select->group_by);
    add_possible_aliases(&g, outputs);
    for (size_t i = 0; i < outputs->count && !g.undecidable; i++) {
        const Output *output = outputs->items[i];
        if (output->value)
            walk(output->value, &g.visitor);
        else if (output->item && output->source && output->source->scope == scope && !ignores_stars(cx))
            check_column(&g, output->source, output->name, output->item->span);
    }
    check_later_clauses(&g);
}

const Rule query_invalid_grouping = {
    .id = "query/invalid-grouping",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A grouped query outputs an ungrouped column, or an aggregate or window call stands in WHERE.",
    .help = "Add the column to GROUP BY, or put it in an aggregate.",
    .exempt =
        "Columns that may depend on a grouped key, as far as the engine follows keys and equalities, and SQLite's "
        "columns beside a single min or max. Where the engine takes an arbitrary row, this is a warning.",
    .example = {DIALECT_POSTGRES, .bad = "SELECT customer_id, sum(total) FROM invoice;",
                .good = "SELECT customer_id, sum(total) FROM invoice GROUP BY customer_id;"},
    .handlers = HANDLERS(ON(select, check_select), ON(call, check_call)),
};
