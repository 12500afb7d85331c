// The elements of a table, and keys.
#include "parsers/common/grammar.h"

ColumnDef *parse_untyped_column(Parser *p) {
    ColumnDef *column = start_node(p, ColumnDef);
    column->name = parse_name(p);
    return finish_node(p, column);
}

ColumnDef *parse_typed_column(Parser *p) {
    ColumnDef *column = parse_untyped_column(p);
    column->type = parse_data_type(p);
    return finish_node(p, column);
}

Constraint *start_column_constraint(Parser *p, ColumnDef *column, ConstraintKind form) {
    Constraint *constraint = start_node(p, Constraint);
    constraint->form = form;
    append(&column->constraints, constraint);
    return constraint;
}

// attributes := {constraint | COLLATE name}
void parse_column_attributes(Parser *p, ColumnDef *column) {
    const TableGrammar *grammar = &p->dialect->tables;
    while (!at_any(p, TOKEN_COMMA, TOKEN_CLOSE)) {
        if (grammar->column_attribute && grammar->column_attribute(p, column))
            continue;
        if (accept(p, KW_COLLATE)) {
            column->collation = parse_dotted_name(p);
            continue;
        }
        Constraint *constraint = accept_constraint(p, column);
        if (!constraint)
            break;
        append(&column->constraints, constraint);
    }
    finish_node(p, column);
}

// column := name type attributes
ColumnDef *parse_column_def(Parser *p) {
    const TableGrammar *grammar = &p->dialect->tables;
    ColumnDef *column = start_node(p, ColumnDef);
    if (!at_name(p))
        fail_expected(p, "a column name");
    column->name = parse_limited_name(p);
    if (grammar->column_type)
        grammar->column_type(p, column);
    else
        column->type = parse_data_type(p);
    parse_column_attributes(p, column);
    return column;
}

Node *parse_table_element(Parser *p) {
    const TableGrammar *grammar = &p->dialect->tables;
    Node *element = grammar->element ? grammar->element(p) : NULL;
    if (!element)
        element = (Node *)accept_constraint(p, NULL);
    return element ? element : (Node *)parse_column_def(p);
}

void parse_table_elements(Parser *p, NodeList *elements) {
    if (!p->dialect->tables.empty_table || !accept_all(p, TOKEN_OPEN, TOKEN_CLOSE))
        parse_list_in_parentheses(p, elements, parse_table_element);
}

bool accept_direction(Parser *p) {
    return !accept(p, KW_ASC) && accept(p, KW_DESC);
}

IndexKey *parse_column_key(Parser *p) {
    IndexKey *key = start_node(p, IndexKey);
    key->column = parse_name(p);
    return finish_node(p, key);
}

IndexKey *index_key_of(Parser *p, Node *value) {
    IndexKey *key = start_node_at(p, IndexKey, value);
    const Collate *collate = as(Collate, value);
    if (collate) {
        key->collation = collate->collation;
        value = collate->operand;
    }
    const ColumnRef *column = as(ColumnRef, value);
    if (column)
        key->column = column->name;
    else
        key->expression = value;
    return finish_node(p, key);
}
