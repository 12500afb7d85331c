// The grammar that dialects share. A parse_ function fails unless its construct stands at the current token; an
// accept_ function gives NULL or false. A pattern calls parse_x() as <x>.
#pragma once

#include "parsers/core/parser.h"

// ---- names.c

static inline bool is_name(const Parser *p, TokenKind kind) {
    if (is_word(kind))
        return !has_class(p, kind, WORD_RESERVED);
    return kind == TOKEN_QUOTED_NAME || kind == TOKEN_PLACEHOLDER ||
           (kind == TOKEN_STRING && p->dialect->names.strings_as_names);
}

static inline bool at_name(const Parser *p) {
    return is_name(p, p->token->kind);
}

// The current token as a name, whatever it is.
Name *take_name(Parser *p, Name *qualifier);
// A name that is not in the source as one token, such as "double precision". It spans from that position.
Name *make_name(Parser *p, const char *text, size_t position);
Name *parse_name(Parser *p);
// A name, or any reserved word.
Name *parse_word(Parser *p);
// Reads {. name} after the first part. It stops before .*
Name *continue_name(Parser *p, Name *name);
Name *parse_dotted_name(Parser *p);
// With no more parts than a table's name may have.
Name *parse_qualified_name(Parser *p);
// One that the schema will keep, which has a limit of length.
Name *parse_limited_name(Parser *p);
void parse_names_in_parentheses(Parser *p, NodeList *names);
// [AS] alias, of a select item and of a source.
Name *accept_label(Parser *p);
Alias *accept_alias(Parser *p, bool with_columns);
bool accept_if_exists(Parser *p);
bool accept_if_not_exists(Parser *p);

// ---- literals.c. A placeholder may stand for any of these.

// The current token as a Literal or Parameter.
Node *take_literal(Parser *p);
Node *parse_string(Parser *p);
Node *parse_integer(Parser *p);
Node *parse_number(Parser *p);
Node *parse_signed_integer(Parser *p);
Node *parse_signed_number(Parser *p);
Node *parse_variable(Parser *p);

// ---- expression.c

Node *parse_expression(Parser *p);
// As after WHERE.
Node *parse_condition(Parser *p);
Node *parse_expression_or_default(Parser *p);
// With only the operators of those levels outside parentheses.
Node *parse_levels(Parser *p, Levels levels);
// The same, as the operand of an infix operator, which needs no count of nesting.
Node *parse_right_operand(Parser *p, Levels levels);
// The operator at the current token, and its operand.
Node *parse_unary(Parser *p, Levels levels);
// Reads the right operand of the operator that has just been read from that position on.
Node *finish_binary(Parser *p, Node *left, Operator op, size_t position, Levels right);
Operator operator_of(TokenKind kind);
// For `precedence_here`: at NOT, the level of the predicate that it negates, or none.
Precedence precedence_of_not(Parser *p);

// ---- predicate.c

// IS, IN, BETWEEN, LIKE and its kin, with their NOT.
Node *parse_predicate(Parser *p, Node *left, Levels right);
// ISNULL, or any other one word for IS NOT NULL.
Node *parse_null_test_word(Parser *p, Node *left);
// The pattern and ESCAPE, after the operator's words.
Node *finish_like(Parser *p, Node *left, LikeKind form, bool negated, Levels right);
Node *finish_comparison(Parser *p, Node *left, Operator op, Levels right);
bool at_quantifier(Parser *p);

// ---- operand.c

// An expression with no operator outside parentheses.
Node *parse_operand(Parser *p);
// The same, or a prefix operator with its operand.
Node *parse_prefixed(Parser *p, Levels levels);
// A column, t.* or a call, whose name's first part has been read.
Node *continue_reference(Parser *p, Name *first);
ColumnRef *column_ref_to(Parser *p, Name *name);
Star *parse_star(Parser *p, Name *qualifier);
// The word, then ( query )
Node *parse_prefixed_subquery(Parser *p, SubqueryKind form);
// The word, then ( value AS type )
Node *parse_cast(Parser *p);
Node *parse_case(Parser *p, When *(*parse_branch)(Parser *, bool has_subject));
DataType *parse_data_type(Parser *p);
// A Subquery, an expression in parentheses or, if `rows`, a Row.
Node *parse_parenthesized(Parser *p, bool rows);
// After an opening parenthesis: a Query, or an expression that is not one.
Node *parse_query_or_expression(Parser *p);
Construct *start_construct(Parser *p, const char *label);

// ---- call.c

// From the opening parenthesis.
Call *parse_call(Parser *p, Name *name);
// A call with a syntax of its own: start_call() reads the word and the parenthesis; finish_call() reads the closing
// one, and finish_aggregate() also what may follow an aggregate's.
Call *start_call(Parser *p);
Node *finish_call(Parser *p, Call *call);
Call *finish_aggregate(Parser *p, Call *call);
Node *parse_argument(Parser *p);
Window *parse_window_definition(Parser *p);

// ---- query.c

bool at_query(Parser *p);
Query *parse_query(Parser *p);
Query *parse_query_in_parentheses(Parser *p);
With *accept_with(Parser *p);
Query *parse_query_after_with(Parser *p, With *with);
// From after the first SELECT's clauses.
Query *finish_query(Parser *p, With *with, Node *first);
// Whether a query in parentheses goes on here, with a set operation, ORDER BY or the like; and that rest.
bool at_query_continuation(Parser *p);
Query *continue_query(Parser *p, Query *first);
// A Query with that body and nothing else.
Query *query_of(Parser *p, void *body);
SortKey *parse_sort_key(Parser *p);
bool accept_order_by(Parser *p, NodeList *keys);
NullsOrder accept_nulls_order(Parser *p);
// [OFFSET n {ROW | ROWS}] [FETCH {FIRST | NEXT} [n [PERCENT]] {ROW | ROWS} {ONLY | WITH TIES}]
Limit *accept_offset_fetch(Parser *p);
void parse_fetch(Parser *p, Limit *limit, Node *(*parse_count)(Parser *));

// ---- select.c

Select *parse_select(Parser *p);
// From after the word SELECT.
Select *continue_select(Parser *p, Select *select);
Node *parse_select_item(Parser *p);
Node *accept_where(Parser *p);
bool accept_group_by(Parser *p, Select *select);
bool accept_windows(Parser *p, Select *select);
// VALUES row {, row}
Values *parse_values(Parser *p);
// ( value {, value} ), where a value may be DEFAULT.
Row *parse_values_row(Parser *p);
// TABLE name
Select *parse_explicit_table(Parser *p);

// ---- source.c, join.c

// A table, subquery or function with the joins that follow it.
Node *parse_source(Parser *p);
// source {, source}, and the same from after the first.
void parse_sources(Parser *p, NodeList *sources);
void continue_sources(Parser *p, Node *first, NodeList *sources);
Node *parse_single_source(Parser *p);
Node *continue_joins(Parser *p, Node *first);
TableRef *table_ref_to(Parser *p, Name *name);
// A qualified name, with no alias.
TableRef *parse_table(Parser *p);
// What follows the name of a table that is read: `after_name`, the alias and `after_alias`.
Node *finish_table_source(Parser *p, TableRef *table);
// A function that declares its columns, such as JSON_TABLE. `syntax` describes it from its name on, and its
// unlabelled ColumnDef nodes are those columns.
void parse_declared_columns(Parser *p, TableFunction *function, Clause syntax);
// A TableFunction of that call, and its alias.
TableFunction *finish_table_function(Parser *p, void *call);

// ---- write.c, merge.c. `with` may be NULL; the current token is the statement's own first word.

#define start_write(p, Type, with) ((with) ? start_node_at(p, Type, with) : start_node(p, Type))

Node *parse_insert(Parser *p, With *with);
Node *parse_update(Parser *p, With *with);
Node *parse_delete(Parser *p, With *with);
Node *parse_merge(Parser *p, With *with);
Node *parse_written_column(Parser *p);
Node *parse_assignment(Parser *p);
// WHERE condition, or WHERE CURRENT OF cursor.
Node *accept_write_where(Parser *p);
// ON CONFLICT [target] DO ..., where `parse_key` reads one of the target's keys.
OnConflict *accept_on_conflict(Parser *p, IndexKey *(*parse_key)(Parser *));
// RETURNING select_list
Returning *accept_returning(Parser *p);
Returning *accept_output(Parser *p);
// The dialect's `returning` and `tail`.
void parse_write_ending(Parser *p, Returning **returning, NodeList *options);

// ---- data_statement.c

// A query or a write, with its WITH.
Node *parse_data_statement(Parser *p);

// ---- table.c, constraint.c

// ( element {, element} )
void parse_table_elements(Parser *p, NodeList *elements);
Node *parse_table_element(Parser *p);
ColumnDef *parse_column_def(Parser *p);
void parse_column_attributes(Parser *p, ColumnDef *column);
// name, and name type
ColumnDef *parse_untyped_column(Parser *p);
ColumnDef *parse_typed_column(Parser *p);
// Starts a constraint of the column at the current token; the caller finishes it.
Constraint *start_column_constraint(Parser *p, ColumnDef *column, ConstraintKind form);
// `column` is NULL for a table's constraint.
Constraint *accept_constraint(Parser *p, const ColumnDef *column);
Constraint *parse_table_constraint(Parser *p);
// From the word REFERENCES.
void parse_references(Parser *p, Constraint *constraint);
// ( condition ) and ( expression )
Node *parse_condition_in_parentheses(Parser *p);
Node *parse_expression_in_parentheses(Parser *p);
IndexKey *parse_column_key(Parser *p);
// A key of that value, which may be a column, in parentheses or not, with a COLLATE around it.
IndexKey *index_key_of(Parser *p, Node *value);
// [ASC | DESC]; true for DESC.
bool accept_direction(Parser *p);

// ---- ddl.c

// [CASCADE | RESTRICT]; true for CASCADE.
bool accept_cascade(Parser *p);
ObjectRef *parse_object_ref(Parser *p);
// After RENAME [COLUMN | CONSTRAINT | INDEX], which began at that position: name TO name
Rename *parse_member_rename(Parser *p, ObjectKind object, size_t position);
// The column's definition, after ADD [COLUMN], which began at that position.
AddColumn *parse_added_column(Parser *p, size_t position);
// After DROP COLUMN and DROP CONSTRAINT: [IF EXISTS] name [CASCADE | RESTRICT]
DropColumn *parse_dropped_column(Parser *p, size_t position);
DropConstraint *parse_dropped_constraint(Parser *p, size_t position);
// An Execute of the text that has just been read, from that position, with its body if the text is a constant.
Execute *dynamic_sql(Parser *p, Node *text, size_t position, Node *(*parse_statement)(Parser *));
// A Command for the client's include just before the current token, which may bring any statements; or NULL.
// `mark` is the byte that an include starts with.
Node *included_statements(Parser *p, char mark);
