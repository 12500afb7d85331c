#include "base/buffer.h"
#include "base/scan.h"
#include "base/vector.h"
#include "parsers/core/walk.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"

enum { MOST_NAMES_LISTED = 8 };

// One SELECT of a subquery, which UNION ALL may join to others.
typedef struct {
    const Select *select;
    const Query *query; // whose ORDER BY it has, or NULL
    const Outputs *outputs;
} Operand;

typedef struct {
    RuleContext *cx;
    const Resolution *names;
    const Outputs *outputs;
    VECTOR(Operand) operands;
    bool *needed; // by position
    bool by_position;
} Pruning;

// ---- Which columns are needed

// False if the query's columns cannot be told apart.
static bool add_operands(Pruning *pruning, const Node *node, const Query *query) {
    const Outputs *outputs = find_outputs(pruning->names, node);
    if (!outputs || outputs->count != pruning->outputs->count || (outputs->open && outputs != pruning->outputs))
        return false;
    pruning->by_position |= outputs->by_position;
    for (size_t i = 0; i < outputs->count; i++)
        pruning->needed[i] |= outputs->items[i]->used || outputs->items[i]->definition.shapes_rows;
    if (node->kind == NODE_Query)
        return add_operands(pruning, ((const Query *)node)->body, (const Query *)node);
    if (node->kind == NODE_Select)
        vector_push(&pruning->operands, (Operand){(const Select *)node, query, outputs});
    const SetOperation *operation = as(SetOperation, node);
    if (!operation)
        return node->kind == NODE_Select;
    bool fits = add_operands(pruning, operation->first, NULL);
    for_each(const SetStep *, step, operation->steps)
        fits = fits && add_operands(pruning, step->operand, NULL);
    return fits;
}

typedef struct {
    Visitor visitor;
    RuleContext *cx;
    const Select *select;
} KeySearch;

// A key is known by its text, and a column in it by its name too.
static bool note_key(Visitor *visitor, const Node *node) {
    KeySearch *search = (KeySearch *)visitor;
    if (node->kind == NODE_ColumnRef)
        *statement_slot(search->cx, search->select, ((const ColumnRef *)node)->name->text) = search->cx;
    bool is_value =
        node->kind == NODE_Call || node->kind == NODE_Operation || node->kind == NODE_Cast || node->kind == NODE_Case;
    if (is_value)
        *statement_slot(search->cx, search->select, source_text(search->cx, node->span)) = search->cx;
    return !is_value && node->kind != NODE_Query;
}

static void note_keys(KeySearch *search, NodeList keys) {
    for_each(const Node *, key, keys)
        walk(key, &search->visitor);
}

static void keep_keys(Pruning *pruning, const Operand *operand) {
    const Select *select = operand->select;
    NodeList order = operand->query ? operand->query->order_by : (NodeList){0};
    if (!select->group_by.first && !select->having && !select->distinct_on.first && !order.first)
        return;
    KeySearch search = {{note_key, NULL}, pruning->cx, select};
    note_keys(&search, select->group_by);
    note_keys(&search, select->distinct_on);
    note_keys(&search, order);
    walk(select->having, &search.visitor);
    for (size_t i = 0; i < operand->outputs->count; i++) {
        const Output *output = operand->outputs->items[i];
        const ColumnRef *reference = as(ColumnRef, output->value);
        Text key = reference       ? reference->name->text
                   : output->value ? source_text(pruning->cx, output->value->span)
                                   : output->name;
        pruning->needed[i] = pruning->needed[i] || *statement_slot(pruning->cx, select, key);
    }
}

static void keep_exempt_columns(Pruning *pruning) {
    bool expands_stars = option_flag(pruning->cx, "expand_star");
    for_each_item(const Operand *, operand, pruning->operands) {
        keep_keys(pruning, operand);
        for (size_t i = 0; i < operand->outputs->count; i++) {
            const Output *output = operand->outputs->items[i];
            pruning->needed[i] |= !output->item || (!output->value && (!expands_stars || operand->outputs->open));
        }
    }
}

static size_t count_unneeded(const Pruning *pruning) {
    size_t count = 0;
    for (size_t i = 0; i < pruning->outputs->count; i++)
        count += !pruning->needed[i];
    return count;
}

// ---- The fix

static bool needs_quotes(const RuleContext *cx, Text name) {
    const DialectInfo *dialect = parse_options(cx)->dialect;
    for (size_t i = 0; i < name.length; i++) {
        char c = name.bytes[i], lower = ascii_lower(c);
        bool is_plain = (lower >= 'a' && lower <= 'z') || (i && c >= '0' && c <= '9') ||
                        (c == '_' && (i || dialect->folding != FOLD_UPPER));
        if (!is_plain || (dialect->folding == FOLD_LOWER && c != lower) ||
            (dialect->folding == FOLD_UPPER && c != ascii_upper(c)))
            return true;
    }
    return is_reserved_word(dialect, name);
}

static void add_name(const RuleContext *cx, Buffer *list, Text name) {
    if (!needs_quotes(cx, name)) {
        buffer_add(list, name);
        return;
    }
    const char *quotes = dialect_is(cx, TSQL) ? "[]" : dialect_in(cx, IN(MYSQL) | IN(MARIADB)) ? "``" : "\"\"";
    buffer_add_byte(list, quotes[0]);
    for (size_t i = 0; i < name.length; i++) {
        if (name.bytes[i] == quotes[1])
            buffer_add_byte(list, quotes[1]);
        buffer_add_byte(list, name.bytes[i]);
    }
    buffer_add_byte(list, quotes[1]);
}

static Text name_in_source(const Output *output) {
    return output->column ? output->column->name : output->input->name;
}

static void add_star_column(const RuleContext *cx, Buffer *list, const Output *output) {
    const Name *qualifier = output->source->scope->source_count > 1 ? source_name(output->source->node) : NULL;
    if (list->length)
        buffer_add_string(list, ", ");
    if (qualifier) {
        buffer_add(list, source_text(cx, qualifier->span));
        buffer_add_byte(list, '.');
    }
    add_name(cx, list, name_in_source(output));
}

// Takes runs of items out of a list with commas, of which at least one item stays.
typedef struct {
    RuleContext *cx;
    Finding *finding;
    uint32_t kept_end; // of the last item that stays; 0 before the first
    Span removed;      // the present run
} ListEditor;

static void pass_item(ListEditor *editor, Span item, bool stays) {
    if (!stays) {
        editor->removed = (Span){editor->removed.end ? editor->removed.start : item.start, item.end};
        return;
    }
    if (editor->removed.end)
        add_edit(editor->cx, editor->finding, (Span){editor->removed.start, item.start}, "%s", "");
    editor->removed = (Span){0};
    editor->kept_end = item.end;
}

static void end_list(const ListEditor *editor) {
    if (editor->removed.end)
        add_edit(editor->cx, editor->finding, (Span){editor->kept_end, editor->removed.end}, "%s", "");
}

static void prune_select(const Pruning *pruning, Finding *finding, const Outputs *outputs, const Select *select) {
    ListEditor editor = {.cx = pruning->cx, .finding = finding};
    size_t position = 0;
    for_each(const SelectItem *, item, select->items) {
        Buffer kept = {0};
        bool any_kept = false, all_kept = true;
        for (; position < outputs->count && outputs->items[position]->item == item; position++) {
            any_kept |= pruning->needed[position];
            all_kept &= pruning->needed[position];
            if (pruning->needed[position] && !outputs->items[position]->value)
                add_star_column(pruning->cx, &kept, outputs->items[position]);
        }
        pass_item(&editor, item->span, any_kept || all_kept);
        // SELECT*FROM needs the spaces that its star does without.
        if (any_kept && !all_kept) {
            Text sql = file_text(pruning->cx);
            bool before = !strchr(" \t\r\n,", sql.bytes[item->span.start - 1]),
                 after = !strchr(" \t\r\n,", sql.bytes[item->span.end]);
            add_edit(pruning->cx, finding, item->span, "%s%s%s", before ? " " : "", buffer_text(&kept).bytes,
                     after ? " " : "");
        }
        buffer_free(&kept);
    }
    end_list(&editor);
}

static void prune_aliases(const Pruning *pruning, Finding *finding, NodeList aliases) {
    ListEditor editor = {.cx = pruning->cx, .finding = finding};
    size_t position = 0;
    for_each(const Node *, alias, aliases)
        pass_item(&editor, alias->span, pruning->needed[position++]);
    end_list(&editor);
}

typedef struct {
    Visitor visitor;
    bool aggregates, has_effects;
} ValueSearch;

static bool inspect_value(Visitor *visitor, const Node *node) {
    ValueSearch *search = (ValueSearch *)visitor;
    bool is_aggregating = node->kind == NODE_Call && is_aggregate((const Call *)node);
    search->aggregates |= is_aggregating;
    search->has_effects |= (node->kind == NODE_Call && !is_aggregating) || node->kind == NODE_Parameter ||
                           node->kind == NODE_Query || node->kind == NODE_Assignment || node->kind == NODE_Construct ||
                           node->kind == NODE_Variable;
    return node->kind != NODE_Query;
}

static bool may_hold_comment(const RuleContext *cx, NodeList list) {
    Text text = list.first ? source_text(cx, (Span){list.first->span.start, list.last->span.end}) : TEXT("");
    return find_pair(text, '-', '-') || find_pair(text, '/', '*') || memchr(text.bytes, '#', text.length);
}

// False if there is no right edit. A call or a parameter that goes makes the edit unsafe.
static bool can_prune(const Pruning *pruning, const Operand *operand, FixSafety *safety) {
    ValueSearch kept = {.visitor = {inspect_value, NULL}}, removed = kept;
    for (size_t i = 0; i < operand->outputs->count; i++) {
        const Output *output = operand->outputs->items[i];
        walk(output->value, pruning->needed[i] ? &kept.visitor : &removed.visitor);
        if (output->value || !output->item)
            continue;
        // TABLE t has no star to replace, and a source without a name cannot qualify its columns.
        bool is_written = text_ends_with(source_text(pruning->cx, output->item->span), "*");
        bool is_nameable =
            name_in_source(output).length && !(output->input && output->input->namesake) &&
            (output->source->scope->source_count == 1 || !output->source->node || source_name(output->source->node));
        if (!is_written || (pruning->needed[i] && !is_nameable))
            return false;
    }
    if (removed.has_effects)
        *safety = FIX_UNSAFE;
    // Without its last aggregate, a query would yield a row for each that it reads.
    return !removed.aggregates || kept.aggregates || operand->select->group_by.first;
}

static void offer_pruning(const Pruning *pruning, Finding *finding, NodeList aliases) {
    FixSafety safety = FIX_SAFE;
    if (pruning->by_position || may_hold_comment(pruning->cx, aliases) ||
        (aliases.first && list_length(aliases) != pruning->outputs->count))
        return;
    for_each_item(const Operand *, operand, pruning->operands) {
        if (may_hold_comment(pruning->cx, operand->select->items) || !can_prune(pruning, operand, &safety))
            return;
    }
    offer_fix(pruning->cx, finding, safety, "List only the needed columns");
    prune_aliases(pruning, finding, aliases);
    for_each_item(const Operand *, operand, pruning->operands)
        prune_select(pruning, finding, operand->outputs, operand->select);
}

// ---- The finding

static void report_unneeded(const Pruning *pruning, const char *kind, const Name *name, NodeList aliases) {
    RuleContext *cx = pruning->cx;
    const Operand *first = &pruning->operands.items[0];
    const SelectItem *marked = NULL;
    size_t count = count_unneeded(pruning), listed = 0;
    Buffer list = {0};
    for (size_t i = 0; i < pruning->outputs->count && listed < MOST_NAMES_LISTED; i++) {
        if (pruning->needed[i])
            continue;
        marked = marked ? marked : first->outputs->items[i]->item;
        Text column = pruning->outputs->items[i]->name;
        buffer_add_string(&list, listed++ ? ", " : "");
        if (column.length)
            buffer_add(&list, column);
        else
            buffer_format(&list, "column %zu", i + 1);
    }
    if (count > listed)
        buffer_format(&list, " and %zu more", count - listed);
    Text own_name = name ? name->text : TEXT("");
    Finding *finding = report(cx, marked ? marked->span : first->select->span,
                              "the %s%s%.*s selects %s, which nothing outside it needs", kind, name ? " " : "",
                              TEXT_ARGS(own_name), buffer_text(&list).bytes);
    buffer_free(&list);
    offer_pruning(pruning, finding, aliases);
}

static bool is_inside_exists(const RuleContext *cx) {
    const Subquery *subquery = enclosing(cx, Subquery);
    return subquery && subquery->form == SUBQUERY_EXISTS;
}

static void check_query(RuleContext *cx, const Node *query, const Outputs *outputs, const char *kind, const Name *name,
                        NodeList aliases) {
    Pruning pruning = {.cx = cx, .names = resolution_of(cx, query), .outputs = outputs};
    if (!as(Query, query) || outputs->whole || outputs != find_outputs(pruning.names, query) ||
        pruning.names->abandoned)
        return;
    pruning.needed = arena_allocate(statement_arena(cx), outputs->count * sizeof(bool));
    if (add_operands(&pruning, query, NULL) && count_unneeded(&pruning) && !is_inside_exists(cx)) {
        keep_exempt_columns(&pruning);
        // A select list cannot be empty.
        if (count_unneeded(&pruning) == outputs->count && !outputs->open)
            pruning.needed[0] = true;
        if (count_unneeded(&pruning))
            report_unneeded(&pruning, kind, name, aliases);
    }
    vector_free(&pruning.operands);
}

static void check_derived_table(RuleContext *cx, const DerivedTable *derived) {
    const Source *source = source_of(cx, derived);
    const Alias *alias = derived->alias;
    if (source && !source->target)
        check_query(cx, derived->query, source->outputs, "subquery", alias ? alias->name : NULL,
                    alias ? alias->columns : (NodeList){0});
}

static void check_cte(RuleContext *cx, const Cte *node) {
    const CommonTable *cte = find_common_table(resolution_of(cx, node), node);
    if (cte && cte->referenced)
        check_query(cx, node->statement, cte->outputs, "CTE", node->name, node->columns);
}

static const RuleOption options[] = {
    {"expand_star", OPTION_FLAG, "true", .summary = "Judge the columns of a star too, where the schema has them."},
    {0},
};

const Rule query_unused_columns = {
    .id = "query/unused-columns",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS,
    .summary = "A subquery or CTE selects columns that nothing outside it needs.",
    .help = "List only the needed columns, so that the query does not depend on the others.",
    .exempt = "Columns that shape DISTINCT, a set operation other than UNION ALL, recursion, PIVOT or the query's own "
              "grouping, HAVING and ordering; set-returning calls; columns that an outer star, whole-row reference or "
              "NATURAL join consumes; and whatever is inside EXISTS.",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT i.id FROM (SELECT id, total FROM invoice) AS i;",
                .good = "SELECT i.id FROM (SELECT id FROM invoice) AS i;"},
    .handlers = HANDLERS(ON(derived_table, check_derived_table), ON(cte, check_cte)),
};
