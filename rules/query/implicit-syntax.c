#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

#define KINDS                                                                                                          \
    "comma-join natural-join plus-outer-join bare-union ordinal unqualified-column unnamed-expression "                \
    "alias-in-own-window"

static bool wants(const RuleContext *cx, const char *kind) {
    return option_lists(cx, "kinds", text_of(kind));
}

// ---- Joins

static bool is_lateral(const Node *source) {
    while (as(Join, source))
        source = ((const Join *)source)->first;
    return as(TableFunction, source) || (as(DerivedTable, source) && ((const DerivedTable *)source)->lateral);
}

static void check_commas(RuleContext *cx, NodeList from) {
    const Node *item = from.first ? from.first->next : NULL;
    while (item && is_lateral(item))
        item = item->next;
    if (item && wants(cx, "comma-join")) {
        report(cx, item->span, "tables are joined by a comma, so a missing condition goes unnoticed")->help =
            "Write JOIN ... ON, or CROSS JOIN.";
    }
}

static void check_update(RuleContext *cx, const Update *stmt) {
    check_commas(cx, stmt->targets);
    check_commas(cx, stmt->from);
}

static void check_delete(RuleContext *cx, const Delete *stmt) {
    check_commas(cx, stmt->from);
}

static void check_join_step(RuleContext *cx, const JoinStep *step) {
    if (step->natural && wants(cx, "natural-join")) {
        report(cx, step->span, "NATURAL joins on all columns of the same name, so a new column can change the result")
            ->help = "Name the columns with ON or USING.";
    } else if (step->form == JOIN_INNER && !step->natural && !step->on && !step->using_columns.first &&
               !step->lateral && !is_lateral(step->source) && wants(cx, "comma-join")) {
        report(cx, step->span, "JOIN has no ON, so it acts like a comma")->help = "Write JOIN ... ON, or CROSS JOIN.";
    }
}

static void check_set_step(RuleContext *cx, const SetStep *step) {
    if (step->op != SET_UNION || !step->bare || !wants(cx, "bare-union"))
        return;
    // The others have no UNION DISTINCT.
    bool can_say_distinct = dialect_in(cx, IN(POSTGRES) | IN(MYSQL) | IN(MARIADB));
    Finding *finding = report(cx, step->span, "UNION without ALL removes duplicate rows, which may not be meant");
    finding->help =
        can_say_distinct ? "Write UNION ALL or UNION DISTINCT." : "Write UNION ALL, unless duplicates must go.";
    if (can_say_distinct && text_starts_with(source_text(cx, step->span), "union")) {
        offer_fix(cx, finding, FIX_SAFE, "Write UNION DISTINCT");
        uint32_t after = step->span.start + (uint32_t)strlen("union");
        add_edit(cx, finding, (Span){after, after}, " DISTINCT");
    }
}

// ---- Columns

static void check_ordinals(RuleContext *cx, NodeList keys, const char *clause) {
    for_each(const Node *, key, keys) {
        const Literal *literal = as(Literal, as(SortKey, key) ? ((const SortKey *)key)->value : key);
        if (literal && literal->form == LITERAL_NUMBER && wants(cx, "ordinal")) {
            report(cx, literal->span, "%s names a column by its position, which changes with the select list", clause)
                ->help = "Write the column's name or alias.";
            return;
        }
    }
}

static void check_query(RuleContext *cx, const Query *query) {
    check_ordinals(cx, query->order_by, "ORDER BY");
}

// The scope of their slots.
static const char merged_names;

// The names that USING merges must stay unqualified.
static void note_merged_columns(void *cx, const Join *join) {
    for_each(const JoinStep *, step, join->steps) {
        for_each(const Node *, column, step->using_columns) {
            const Name *name = as(Name, column) ? (const Name *)column : assigned_column(column);
            *statement_slot(cx, &merged_names, name->text) = cx;
        }
    }
}

static bool has_several_tables(RuleContext *cx, const Scope *scope) {
    void **known = statement_slot(cx, scope, TEXT("tables"));
    if (!*known) {
        size_t *count = *known = arena_new(statement_arena(cx), size_t);
        for_each(const Source *, source, scope->sources)
            *count += source->kind != SOURCE_FUNCTION;
        each_join(scope->node, note_merged_columns, cx);
    }
    return *(const size_t *)*known > 1;
}

static void check_reference(RuleContext *cx, const ColumnRef *reference) {
    if (reference->outer_join_mark && wants(cx, "plus-outer-join")) {
        report(cx, reference->span, "(+) makes an outer join that one unmarked condition undoes")->help =
            "Write LEFT JOIN ... ON.";
    }
    if (reference->name->qualifier || reference->name->placeholder || !wants(cx, "unqualified-column"))
        return;
    const Binding *binding = binding_of(cx, reference);
    if ((binding->kind != BOUND_COLUMN && binding->kind != BOUND_UNDECIDED) || binding->written || binding->variable ||
        !binding->scope || binding->scope->source_count < 2 ||
        (binding->source && binding->source->kind == SOURCE_FUNCTION) || !has_several_tables(cx, binding->scope) ||
        *statement_slot(cx, &merged_names, reference->name->text))
        return;
    report(cx, reference->span, "%s is unqualified among several tables, so a new column can make it ambiguous",
           name_text(cx, reference->name))
        ->help = "Qualify it with its table or alias.";
}

// Whether anything goes by the names of the SELECT's outputs.
static bool names_matter(const RuleContext *cx, const Select *select) {
    size_t up = 1;
    while (as(Query, ancestor(cx, up)) || as(SetOperation, ancestor(cx, up)))
        up++;
    const Node *taker = ancestor(cx, up);
    const Cte *cte = as(Cte, taker);
    const CreateView *view = as(CreateView, taker);
    const Alias *alias = source_alias(taker);
    return !as(SetStep, taker) && !as(Subquery, taker) && !as(In, taker) && !as(Insert, taker) &&
           !(cte && cte->columns.first) && !(view && view->columns.first) && !(alias && alias->columns.first) &&
           !(select->into && select->into->form != INTO_TABLE);
}

static bool is_unnamed(const SelectItem *item) {
    NodeKind kind = item->value->kind;
    return !item->alias && !item->assigns && kind != NODE_ColumnRef && kind != NODE_Star && kind != NODE_Field;
}

typedef struct {
    const Name *alias;
    const Node *window;
} AliasSearch;

static bool repeats_alias(void *state, const Node *part) {
    AliasSearch *search = state;
    const ColumnRef *reference = as(ColumnRef, part);
    if (part->kind == NODE_Window)
        search->window = part;
    return reference && search->window && part->span.start >= search->window->span.start &&
           part->span.end <= search->window->span.end && !reference->name->qualifier &&
           text_equals_folded(reference->name->text, search->alias->text);
}

static void check_select(RuleContext *cx, const Select *select) {
    check_commas(cx, select->from);
    check_ordinals(cx, select->group_by, "GROUP BY");
    bool needs_names = wants(cx, "unnamed-expression") && names_matter(cx, select);
    bool checks_windows = wants(cx, "alias-in-own-window");
    for_each(const SelectItem *, item, select->items) {
        if (item->kind != NODE_SelectItem)
            continue;
        if (needs_names && is_unnamed(item))
            report(cx, item->span, "the expression has no alias, so the engine makes up its name")->help =
                "Name it with AS.";
        const Node *echo = checks_windows && item->alias
                               ? first_part(item->value, OWN_LEVEL, repeats_alias, &(AliasSearch){item->alias, NULL})
                               : NULL;
        if (echo) {
            report(cx, echo->span,
                   "%s in the window is also the alias of its result, and engines differ on which is meant",
                   name_text(cx, item->alias))
                ->help = "Qualify the column, or choose another alias.";
        }
    }
}

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, KINDS, .summary = "The forms to report.", .choices = KINDS},
    {0},
};

const Rule query_implicit_syntax = {
    .id = "query/implicit-syntax",
    .severity = SEVERITY_INFO,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A query leaves its intent implicit.",
    .help = "Write the explicit form.",
    .exempt = "Lateral items and table functions, for the join kinds; single-table queries, for unqualified columns; "
              "and expressions whose names nothing reads.",
    .peers = "tsqllint:join-keyword tsqllint:multi-table-alias sqlfluff:CV12 sqlfluff:AM02 sqlfluff:AM06 sqlfluff:AL03 "
             "sqlfluff:RF02 sqlfluff:RF07",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT i.id FROM invoice i, customer c WHERE c.id = i.customer_id;",
                .good = "SELECT i.id FROM invoice i JOIN customer c ON c.id = i.customer_id;"},
    .handlers =
        HANDLERS(ON(query, check_query), ON(select, check_select), ON(update, check_update), ON(delete, check_delete),
                 ON(join_step, check_join_step), ON(set_step, check_set_step), ON(column_ref, check_reference)),
};
