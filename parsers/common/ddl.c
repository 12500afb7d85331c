// Small pieces of statements that each dialect puts together in its own way.
#include "parsers/common/grammar.h"

bool accept_cascade(Parser *p) {
    return !accept(p, KW_RESTRICT) && accept(p, KW_CASCADE);
}

ObjectRef *parse_object_ref(Parser *p) {
    ObjectRef *object = start_node(p, ObjectRef);
    object->name = parse_qualified_name(p);
    return finish_node(p, object);
}

Rename *parse_member_rename(Parser *p, ObjectKind object, size_t position) {
    Rename *rename = start_node_from(p, Rename, position);
    rename->object = object;
    rename->name = parse_name(p);
    expect(p, KW_TO);
    rename->new_name = parse_limited_name(p);
    return finish_node(p, rename);
}

AddColumn *parse_added_column(Parser *p, size_t position) {
    AddColumn *action = start_node_from(p, AddColumn, position);
    action->column = parse_column_def(p);
    return finish_node(p, action);
}

Execute *dynamic_sql(Parser *p, Node *text, size_t position, Node *(*parse_statement)(Parser *)) {
    Execute *execute = start_node_from(p, Execute, position);
    execute->text = text;
    execute->body = parse_embedded_statements(p, text, parse_statement, INVALID_DYNAMIC);
    return finish_node(p, execute);
}

DropColumn *parse_dropped_column(Parser *p, size_t position) {
    DropColumn *action = start_node_from(p, DropColumn, position);
    action->if_exists = accept_if_exists(p);
    action->name = parse_name(p);
    action->cascade = accept_cascade(p);
    return finish_node(p, action);
}

DropConstraint *parse_dropped_constraint(Parser *p, size_t position) {
    DropConstraint *action = start_node_from(p, DropConstraint, position);
    action->form = CONSTRAINT_OTHER;
    action->if_exists = accept_if_exists(p);
    action->name = parse_name(p);
    action->cascade = accept_cascade(p);
    return finish_node(p, action);
}

// The gap is scanned again, as the statement's own asides may already reach far ahead.
static bool gap_has_include(const Parser *p, const char *end) {
    Asides asides = {0};
    Lexer gap = p->lexer;
    gap.asides = &asides;
    gap.at = p->token[-1].start + p->token[-1].length;
    bool found = false;
    for (Token token; !found && (token.start = gap.at = skip_bytes(gap.at, BYTE_SPACE)) < end;) {
        if (p->dialect->lexicon.scan(&gap, &token) != TOKEN_TRIVIA)
            break;
        found = asides.count && asides.items[asides.count - 1].kind == ASIDE_INCLUDE;
    }
    vector_free(&asides);
    return found;
}

Node *included_statements(Parser *p, char mark) {
    const char *start = p->token[-1].start + p->token[-1].length, *end = p->token->start;
    if (!memchr(start, mark, (size_t)(end - start)) || !gap_has_include(p, end))
        return NULL;
    Command *include = new_node(p, NODE_Command, sizeof(Command), p->token[-1].span.end);
    include->label = TEXT("include");
    return finish_node(p, include);
}
