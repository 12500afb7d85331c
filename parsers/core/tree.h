// The syntax tree, made from nodes.def and choices.def.
#pragma once

#include "base/arena.h"
#include "parsers/core/span.h"

#define CHOICE(Type, values) typedef enum __attribute__((packed)) { values } Type;
#define V(constant, name) constant,
#include "parsers/core/choices.def"
#undef V
#undef CHOICE

typedef enum __attribute__((packed)) {
#define NODE(Type, name, fields) NODE_##Type,
#include "parsers/core/nodes.def"
#undef NODE
    NODE_KIND_COUNT
} NodeKind;

typedef struct Node Node;

// A node is in at most one list, which links it through `next`. A span includes parentheses around the node.
#define NODE_HEADER                                                                                                    \
    Node *next;                                                                                                        \
    Span span;                                                                                                         \
    NodeKind kind;                                                                                                     \
    bool parenthesized;

// Every node is read through this type as well as its own.
struct __attribute__((may_alias)) Node {
    NODE_HEADER
};

typedef struct {
    Node *first, *last;
} NodeList;

#define NODE(Type, name, fields) typedef struct Type Type;
#include "parsers/core/nodes.def"
#undef NODE

#define NODE(Type, name, fields)                                                                                       \
    struct Type {                                                                                                      \
        NODE_HEADER fields                                                                                             \
    };
#define CHILD(Type, field) Type *field;
#define LIST(field) NodeList field;
#define FLAG(field) bool field;
#define HINT(field) bool field;
#define ENUM(Type, field) Type field;
#define STRING(field) Text field;
#define COUNT(field) uint32_t field;
#define SPAN(field) Span field;
#include "parsers/core/nodes.def"
#undef NODE
#undef CHILD
#undef LIST
#undef FLAG
#undef HINT
#undef ENUM
#undef STRING
#undef COUNT
#undef SPAN

static inline void *node_of_kind(const void *node, NodeKind kind) {
    return node && ((const Node *)node)->kind == kind ? (void *)node : NULL;
}

// The node as that type, or NULL if it is NULL or of another kind.
#define as(Type, node) ((Type *)node_of_kind(node, NODE_##Type))

// for_each(const TableRef *, table, stmt->tables)
#define for_each(Pointer, item, list) for (Pointer item = (Pointer)(list).first; item; item = (Pointer)item->next)

// Adds nothing for NULL.
static inline void append(NodeList *list, void *node) {
    if (!node)
        return;
    if (list->last)
        list->last->next = node;
    else
        list->first = node;
    list->last = node;
}

void append_all(NodeList *list, NodeList more);
size_t list_length(NodeList list);
// The first Option with that label, or NULL.
Option *find_option(NodeList list, const char *label);

// As in "CreateIndex".
const char *node_kind_name(NodeKind kind);
// Whether nodes of that kind can be statements.
bool may_be_statement(NodeKind kind);
// As in "create-index". The text lives as long as the process.
const char *statement_kind(const Node *statement);
// As in "materialized-view".
const char *object_kind_name(ObjectKind object);

// What a string literal stands for, with its quotes and escapes resolved; the text of any other literal.
Text string_value(Arena *arena, const Literal *literal);
