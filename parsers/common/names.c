#include "parsers/common/grammar.h"

// Fields of fields make a name long, but not this long.
enum { MOST_NAME_PARTS = 32 };
// A name that the schema keeps may be quoted in a finding for each later statement.
enum { MOST_NAME_BYTES = 4096 };

static Text unquote(Parser *p, Text quoted) {
    const char *open = quoted.bytes;
    while (!strchr("\"`['", *open))
        open++;
    const char close = (char)(*open == '[' ? ']' : *open);
    const char *start = open + 1, *last = quoted.bytes + quoted.length - 1;
    const char *end = memchr(start, close, (size_t)(last - start));
    if (!end)
        return text_between(start, last);
    char *copy = arena_allocate(p->arena, quoted.length);
    size_t length = 0;
    for (const char *at = start; *at != close || (at < last && *++at == close); at++)
        copy[length++] = *at;
    return (Text){copy, length};
}

// Kept out of line, so that taking a plain word saves few registers.
__attribute__((noinline)) static void read_other_than_word(Parser *p, Name *name) {
    const Token *token = p->token;
    name->placeholder = token->kind == TOKEN_PLACEHOLDER;
    name->quoted = token->kind == TOKEN_QUOTED_NAME || token->kind == TOKEN_STRING;
    if (token->kind == TOKEN_QUOTED_NAME)
        name->text = unquote(p, name->text);
    else if (token->kind == TOKEN_STRING)
        name->text =
            string_value(p->arena, &(Literal){.text = name->text, .form = LITERAL_STRING, .quoting = token->detail});
}

Name *take_name(Parser *p, Name *qualifier) {
    Name *name = start_node(p, Name);
    const Token *token = p->token;
    name->span = (Span){qualifier ? qualifier->span.start : token->span.start, token->span.end};
    name->qualifier = qualifier;
    name->text = token_text(token);
    if (is_word(token->kind))
        name->without_capitals = token->detail == WORD_WITHOUT_CAPITALS;
    else
        read_other_than_word(p, name);
    advance(p);
    return name;
}

Name *make_name(Parser *p, const char *text, size_t position) {
    Name *name = start_node_from(p, Name, position);
    name->text = text_of(text);
    return finish_node(p, name);
}

Name *parse_name(Parser *p) {
    if (!at_name(p))
        fail_expected(p, "a name");
    return take_name(p, NULL);
}

Name *parse_word(Parser *p) {
    return is_word(p->token->kind) ? take_name(p, NULL) : parse_name(p);
}

Name *continue_name(Parser *p, Name *name) {
    const NameGrammar *names = &p->dialect->names;
    for (int parts = 1; at(p, TOKEN_DOT) ? peek(p, 1) != TOKEN_STAR : at(p, TOKEN_DOT_DOT) && names->empty_parts;
         parts++) {
        if (parts > MOST_NAME_PARTS)
            fail(p, "this name has more than %d parts", MOST_NAME_PARTS);
        advance(p);
        for (bool gap = p->token[-1].kind == TOKEN_DOT_DOT; gap || (names->empty_parts && accept(p, TOKEN_DOT));
             gap = false) {
            Name *empty = start_node_at(p, Name, name);
            empty->qualifier = name;
            name = finish_node(p, empty);
            if (++parts > MOST_NAME_PARTS)
                break;
        }
        if (!at_name(p) && !(is_word(p->token->kind) && names->any_word_after_dot))
            fail_expected(p, "a name");
        name = take_name(p, name);
    }
    return name;
}

Name *parse_dotted_name(Parser *p) {
    return continue_name(p, parse_name(p));
}

static void refuse_long_name(Parser *p, const Name *name) {
    if (name->text.length > MOST_NAME_BYTES) {
        p->token--;
        fail(p, "this name is longer than the limit of %d bytes", MOST_NAME_BYTES);
    }
}

Name *parse_limited_name(Parser *p) {
    Name *name = parse_name(p);
    refuse_long_name(p, name);
    return name;
}

Name *parse_qualified_name(Parser *p) {
    Name *name = parse_dotted_name(p);
    int parts = 0;
    for (const Name *part = name; part; part = part->qualifier, parts++)
        refuse_long_name(p, part);
    if (parts > p->dialect->names.most_parts) {
        p->token--;
        fail(p, "expected a name of at most %d parts, found one of %d", p->dialect->names.most_parts, parts);
    }
    return name;
}

void parse_names_in_parentheses(Parser *p, NodeList *names) {
    parse_list_in_parentheses(p, names, parse_name);
}

// A placeholder here more likely stands for a clause, as in DELETE FROM t ${filter}, than for an alias.
static bool at_bare_alias(const Parser *p) {
    return at_name(p) && !at(p, TOKEN_PLACEHOLDER) && !has_class(p, p->token->kind, WORD_NOT_ALIAS);
}

Name *accept_label(Parser *p) {
    const NameGrammar *names = &p->dialect->names;
    bool after_as = accept(p, KW_AS);
    TokenKind kind = p->token->kind;
    if (kind == TOKEN_STRING && names->strings_as_labels)
        return take_name(p, NULL);
    if (after_as)
        return names->reserved_labels ? parse_word(p) : parse_name(p);
    bool is_label = at_bare_alias(p) || (is_word(kind) && names->reserved_labels);
    return is_label && !has_class(p, kind, WORD_NOT_LABEL) ? take_name(p, NULL) : NULL;
}

Alias *accept_alias(Parser *p, bool with_columns) {
    bool after_as = !p->dialect->names.no_as_for_tables && accept(p, KW_AS);
    if (!after_as && !at_bare_alias(p))
        return NULL;
    Alias *alias = start_node(p, Alias);
    alias->name = parse_name(p);
    if (with_columns && at(p, TOKEN_OPEN))
        parse_names_in_parentheses(p, &alias->columns);
    return finish_node(p, alias);
}

bool accept_if_exists(Parser *p) {
    return accept_all(p, KW_IF, KW_EXISTS);
}

bool accept_if_not_exists(Parser *p) {
    if (!accept_all(p, KW_IF, KW_NOT))
        return false;
    expect(p, KW_EXISTS);
    return true;
}
