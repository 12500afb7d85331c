#include "parsers/core/walk.h"

static void descend(const void *node, Visitor *visitor) {
    walk_children(node, visitor);
    if (visitor->leave)
        visitor->leave(visitor, node);
}

static inline void walk_child(const void *child, Visitor *visitor) {
    if (child && visitor->enter(visitor, child))
        descend(child, visitor);
}

void walk(const void *node, Visitor *visitor) {
    walk_child(node, visitor);
}

static void walk_list(const Node *first, Visitor *visitor) {
    for (const Node *item = first; item; item = item->next)
        walk_child(item, visitor);
}

#define CHILD(Type, field)                                                                                             \
    if (self->field)                                                                                                   \
        walk(self->field, visitor);
#define LIST(field)                                                                                                    \
    if (self->field.first)                                                                                             \
        walk_list(self->field.first, visitor);
#define FLAG(field)
#define HINT(field)
#define ENUM(Type, field)
#define STRING(field)
#define COUNT(field)
#define SPAN(field)
#define NODE(Type, name, fields)                                                                                       \
    case NODE_##Type: {                                                                                                \
        __attribute__((unused)) const Type *self = node;                                                               \
        fields break;                                                                                                  \
    }

void walk_children(const void *node, Visitor *visitor) {
    switch (((const Node *)node)->kind) {
#include "parsers/core/nodes.def"
    default: break;
    }
}
