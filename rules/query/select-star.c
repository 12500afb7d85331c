#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// What takes the rows of the SELECT, and the INTO that stands at the end of its query.
static const Node *consumer(const RuleContext *cx, const Into **into) {
    const Node *node;
    for (size_t up = 1; (node = ancestor(cx, up)); up++) {
        const Query *query = as(Query, node);
        if (query && query->into)
            *into = query->into;
        if (!query && node->kind != NODE_SetOperation && node->kind != NODE_SetStep)
            break;
    }
    return node;
}

static bool returns_row_type(const RuleContext *cx, const Name *table) {
    const CreateRoutine *routine = enclosing(cx, CreateRoutine);
    const DataType *type = routine ? routine->returns : NULL;
    return type && type->name && text_equals_folded(type->name->text, table->text);
}

// Whether whole rows of one table go to another table, a file or a record, which then follows the table as it changes.
static bool takes_whole_rows(const RuleContext *cx, const Select *select, const Node *taker, const Into *into) {
    const Name *table = select->from.first == select->from.last ? table_name(select->from.first) : NULL;
    if (select->items.first != select->items.last)
        return false;
    if (into && into->form == INTO_VARIABLES)
        return into->targets.first == into->targets.last && !as(Variable, into->targets.first);
    if (as(Loop, taker) || (table && !as(Subquery, taker) && !as(DerivedTable, taker) && returns_row_type(cx, table)))
        return true;
    const SelectItem *item = as(SelectItem, select->items.first);
    const Star *star = item ? as(Star, item->value) : NULL;
    const Insert *insert = as(Insert, taker);
    bool one_table = table || (star && star->qualifier);
    return one_table && (into || as(CreateTable, taker) || as(Copy, taker) || (insert && !insert->columns.first));
}

// Whether the cursor's block has a record of the cursor's %ROWTYPE, or of its table's.
static bool fills_record(RuleContext *cx, const Declaration *cursor, const Name *table) {
    const Block *block = enclosing(cx, Block);
    if (!block || cursor->form != DECLARE_CURSOR)
        return false;
    void **indexed = statement_slot(cx, &block->declarations, TEXT(""));
    for (const Node *node = *indexed ? NULL : block->declarations.first; node; node = node->next) {
        const DataType *type = as(Declaration, node) ? as(Declaration, node)->type : NULL;
        if (type && type->name && type->anchor == ANCHOR_ROWTYPE)
            *statement_slot(cx, &block->declarations.last, type->name->text) = cx;
    }
    *statement_slot(cx, &block->declarations, TEXT("")) = cx;
    return *statement_slot(cx, &block->declarations.last, cursor->name->text) ||
           (table && *statement_slot(cx, &block->declarations.last, table->text));
}

static bool is_exempt(RuleContext *cx, const Select *select) {
    const Into *into = select->into;
    const Node *taker = consumer(cx, &into);
    const Subquery *subquery = as(Subquery, taker);
    if (as(Declaration, taker) && select->items.first == select->items.last)
        return fills_record(cx, (const Declaration *)taker, table_name(select->from.first)) ||
               takes_whole_rows(cx, select, taker, into);
    return (subquery && subquery->form == SUBQUERY_EXISTS) || takes_whole_rows(cx, select, taker, into) ||
           in_sqlc_file(cx);
}

// A star within a CTE or subquery gets a finding of its own, so one over it needs none.
static bool is_unlisted(RuleContext *cx, const Source *source) {
    if (source->kind == SOURCE_CTE || source->kind == SOURCE_DERIVED)
        return !option_flag(cx, "allow_over_explicit_columns");
    const Name *table = source->kind == SOURCE_STORED ? table_name(source->node) : NULL;
    return table && !text_is(table->text, "dual") && !is_temporary(cx, table);
}

static const Source *first_unlisted(RuleContext *cx, const Select *select, const Star *star) {
    if (star->qualifier) {
        const Source *named = binding_of(cx, star)->source;
        return named && is_unlisted(cx, named) ? named : NULL;
    }
    const Scope *scope = scope_of(cx, select);
    const Source *source = scope ? scope->sources.first : NULL;
    while (source && !is_unlisted(cx, source))
        source = source->next;
    return source;
}

static void report_star(RuleContext *cx, const Star *star, const Source *source) {
    const Name *name = table_name(source->node) ? table_name(source->node) : source_name(source->node);
    report(cx, star->span, "* selects every column of %s, so the result changes whenever they do",
           name ? name_text(cx, name) : "the subquery");
}

static void check_select(RuleContext *cx, const Select *select) {
    bool bare_star_seen = false;
    for_each(const SelectItem *, item, select->items) {
        const Star *star = item->kind == NODE_SelectItem ? as(Star, item->value) : NULL;
        if (!star || (!star->qualifier && bare_star_seen))
            continue;
        bare_star_seen |= !star->qualifier;
        const Source *source = is_exempt(cx, select) ? NULL : first_unlisted(cx, select, star);
        if (source)
            report_star(cx, star, source);
    }
}

static const RuleOption options[] = {
    {"allow_over_explicit_columns", OPTION_FLAG, "true", .summary = "Allow a star over a CTE or subquery."},
    {0},
};

const Rule query_select_star = {
    .id = "query/select-star",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS,
    .summary = "A select list uses * on a stored table.",
    .help = "List the columns that are needed.",
    .exempt = "EXISTS subqueries, COUNT(*), a star over a CTE or subquery that lists its columns, temporary tables, "
              "whole-table copies, rows that go to a record such as a %ROWTYPE, and sqlc queries.",
    .peers = "bytebase:STATEMENT_SELECT_NO_SELECT_ALL tsqllint:select-star sqlfluff:AM04",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT * FROM invoice WHERE id = 7;",
                .good = "SELECT id, total FROM invoice WHERE id = 7;"},
    .handlers = HANDLERS(ON(select, check_select)),
};
