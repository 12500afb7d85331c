// Walks an expression, binding its columns and resolving its subqueries.
#include "rules/analysis/names/functions.h"
#include "rules/analysis/names/resolver.h"

void bind_list(Resolver *r, NodeList expressions) {
    for_each(const Node *, expression, expressions) {
        if (expression->kind != NODE_Literal)
            bind_expression(r, expression);
    }
}

void bind_leniently(Resolver *r, NodeList expressions) {
    r->lenient++;
    bind_list(r, expressions);
    r->lenient--;
}

void bind_children_leniently(Resolver *r, const void *node) {
    r->lenient++;
    if (node)
        walk_children(node, &r->visitor);
    r->lenient--;
}

// Bind parameters stand for one value, but these for any text.
bool is_placeholder(const Node *node) {
    static WordList openings = {.words = "${* $(* {* &*"};
    const Parameter *parameter = as(Parameter, node);
    const ColumnRef *reference = as(ColumnRef, node);
    return parameter ? lists_word(&openings, parameter->text) : reference && reference->name->placeholder;
}

size_t row_width(const Resolver *r, const Node *node) {
    const Subquery *subquery = as(Subquery, node);
    const Row *row = as(Row, node);
    if (!row) {
        bool scalar = subquery && subquery->form == SUBQUERY_SCALAR;
        const Outputs *outputs = find_outputs(r->names, scalar ? subquery->query : as(Query, node));
        return outputs && !outputs->open ? outputs->count : 0;
    }
    size_t width = 0;
    for_each(const Node *, item, row->items) {
        const Field *field = as(Field, item);
        if (item->kind != NODE_Literal && (item->kind == NODE_Star || (field && !field->name) || is_placeholder(item)))
            return 0;
        width++;
    }
    return width;
}

// A value that is not written as a row may still be of a row type, except against a subquery.
static void compare_widths(Resolver *r, const Node *left, const Node *right) {
    bool left_is_row = left->kind == NODE_Row || left->kind == NODE_Subquery;
    bool right_is_query = right->kind == NODE_Query || right->kind == NODE_Subquery;
    if (!right_is_query && !(left_is_row && right->kind == NODE_Row))
        return;
    size_t expected = left_is_row ? row_width(r, left) : 1, found = row_width(r, right);
    bool may_be_row_value = r->facts->whole_rows && left->kind == NODE_Subquery && expected == 1 && !right_is_query;
    if (expected && found && !may_be_row_value && !is_placeholder(left) && left->kind != NODE_Star)
        expect_count(r, CLASH_COMPARED_ROWS, right, expected, found);
}

static void bind_comparison(Resolver *r, const Comparison *comparison) {
    bind_expression(r, comparison->left);
    bind_expression(r, comparison->right);
    if (comparison->left && comparison->right &&
        (comparison->quantifier == QUANTIFIER_NONE || comparison->right->kind == NODE_Subquery))
        compare_widths(r, comparison->left, comparison->right);
}

static void bind_in(Resolver *r, const In *in) {
    walk_children(in, &r->visitor);
    if (in->query)
        compare_widths(r, in->operand, (const Node *)in->query);
    for (const Node *item = as(Row, in->operand) ? in->items.first : NULL; item; item = item->next)
        compare_widths(r, in->operand, item);
}

static void bind_subquery(Resolver *r, const Node *statement, bool only_rows) {
    Definition *user = r->user;
    Outputs *outputs = resolve_statement(r, statement);
    r->user = user;
    link_definitions(r, user, &outputs->rows);
    if (!only_rows)
        use_all_outputs(r, user, outputs);
}

// What qualifies a call may be the column whose method it is. It may as well be a schema, so only a known one counts.
static void bind_method_owner(Resolver *r, const Name *qualifier) {
    ColumnUse *uses = r->names->column_uses;
    r->lenient++;
    Binding *binding = bind_reference(r, qualifier, qualifier);
    r->lenient--;
    if (!binding->column && !binding->output) {
        r->names->column_uses = uses;
        r->names->bindings = binding->next;
    }
}

static void bind_call(Resolver *r, const Call *call) {
    const Name *qualifier = call->name ? call->name->qualifier : NULL;
    NodeList arguments = call->arguments;
    // The arguments of sqlc's macros are names of parameters, or of a source.
    bool is_macro = qualifier && text_is(qualifier->text, "sqlc");
    if (is_macro && !text_is(call->name->text, "embed"))
        return;
    if (qualifier && r->facts->dotted_fields)
        bind_method_owner(r, qualifier);
    if (call->name && as(ColumnRef, arguments.first) && lists_word(r->facts->keyword_functions, call->name->text))
        arguments.first = arguments.first->next;
    // Its arguments decide how many rows there are, whether or not its value is used.
    if (r->level && r->user != r->level->rows && returns_rows(r->schema, call)) {
        link_definitions(r, r->level->rows, r->user);
        r->user->shapes_rows = true;
    }
    bind_expression(r, call->receiver);
    bool is_loose = is_macro || (call->name && lists_word(r->facts->loose_functions, call->name->text));
    (is_loose ? bind_leniently : bind_list)(r, arguments);
    bind_list(r, call->order_by);
    bind_expression(r, call->filter);
    bind_expression(r, call->over);
    bind_leniently(r, call->options);
}

static void use_named_window(Resolver *r, const Window *window) {
    Definition *base =
        window->base && r->level ? map_get(&r->level->windows, NULL, stored_name(r->schema, window->base)) : NULL;
    if (base)
        link_definitions(r, r->user, base);
}

// ROW(t.*) is expanded; elsewhere a star is the whole row.
static void bind_inner_star(Resolver *r, const Star *star, bool expands) {
    Source *source = star->qualifier ? bind_star_qualifier(r, star) : NULL;
    if (source && !expands) {
        use_whole_row(r, r->user, source);
        return;
    }
    Outputs *columns = new_outputs(r);
    if (source)
        expand_source(r, columns, source);
    else if (!star->qualifier && r->level)
        expand_sources(r, columns, r->level->first);
    use_all_outputs(r, r->user, columns);
}

static void bind_row(Resolver *r, const Row *row) {
    for_each(const Node *, item, row->items) {
        if (item->kind == NODE_Star)
            bind_inner_star(r, (const Star *)item, true);
        else if (item->kind != NODE_Literal)
            bind_expression(r, item);
    }
}

static Name *name_within(Resolver *r, const Variable *variable, Text text, Name *qualifier) {
    Name *name = arena_new(r->arena, Name);
    bool quoted = text.length > 2 && text.bytes[0] == '"';
    *name = (Name){.kind = NODE_Name, .span = variable->span, .qualifier = qualifier, .quoted = quoted};
    name->text = quoted ? (Text){text.bytes + 1, text.length - 2} : text;
    return name;
}

// Oracle writes a column of a trigger's row as :new.total.
static void bind_row_variable(Resolver *r, const Variable *variable) {
    if (!r->names->enclosure || !r->names->enclosure->has_rows || !may_be_row_column((const Node *)variable))
        return;
    const char *start = variable->text.bytes, *dot = memchr(start, '.', variable->text.length);
    Name *row = name_within(r, variable, text_between(start + 1, dot), NULL);
    Name *column = name_within(r, variable, text_between(dot + 1, start + variable->text.length), row);
    Binding *binding = bind_reference(r, variable, column);
    if (binding->kind == BOUND_NO_SOURCE)
        binding->kind = BOUND_VARIABLE;
}

// (t).a means t.a. False for a field of anything else.
static bool bind_field_of_row(Resolver *r, const Field *field) {
    Name *source = field->name ? source_of_field(r, field) : NULL;
    if (!source)
        return false;
    Name *column = memcpy(arena_new(r->arena, Name), field->name, sizeof(Name));
    column->qualifier = source;
    bind_reference(r, field, column);
    return true;
}

bool visit_expression(Visitor *visitor, const Node *node) {
    Resolver *r = (Resolver *)visitor;
    switch (node->kind) {
    case NODE_Literal:
    case NODE_Name:
    case NODE_DataType: return false;
    case NODE_ColumnRef: bind_reference(r, node, ((const ColumnRef *)node)->name); return false;
    case NODE_Star: bind_inner_star(r, (const Star *)node, false); return false;
    case NODE_Field: return !bind_field_of_row(r, (const Field *)node);
    case NODE_Row: bind_row(r, (const Row *)node); return false;
    case NODE_Variable: bind_row_variable(r, (const Variable *)node); return false;
    case NODE_Comparison: bind_comparison(r, (const Comparison *)node); return false;
    case NODE_In: bind_in(r, (const In *)node); return false;
    case NODE_Call: bind_call(r, (const Call *)node); return false;
    case NODE_Window: use_named_window(r, (const Window *)node); return true;
    case NODE_Subquery:
        bind_subquery(r, (const Node *)((const Subquery *)node)->query,
                      ((const Subquery *)node)->form == SUBQUERY_EXISTS);
        return false;
    case NODE_Unary:
        // sqlc's @name reads as PostgreSQL's absolute value.
        if (!text_is(((const Unary *)node)->symbol, "@"))
            return true;
        bind_children_leniently(r, node);
        return false;
    case NODE_Option:
    case NODE_Construct: bind_children_leniently(r, node); return false;
    default:
        if (!is_resolved_whole(node->kind))
            return true;
        bind_subquery(r, node, false);
        return false;
    }
}
