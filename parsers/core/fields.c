// The node table as data, for whatever shows a tree.
#include "parsers/core/walk.h"

#define V(constant, name) name,
#define CHOICE(Type, values) static const char *const Type##_names[] = {values};
#include "parsers/core/choices.def"

#define FIELD(field, type, choices) {#field, type, offsetof(Self, field), choices},
#define CHILD(Type, field) FIELD(field, FIELD_CHILD, NULL)
#define LIST(field) FIELD(field, FIELD_LIST, NULL)
#define FLAG(field) FIELD(field, FIELD_FLAG, NULL)
#define HINT(field)
#define ENUM(Type, field) FIELD(field, FIELD_ENUM, Type##_names)
#define STRING(field) FIELD(field, FIELD_STRING, NULL)
#define COUNT(field) FIELD(field, FIELD_COUNT, NULL)
#define SPAN(field) FIELD(field, FIELD_SPAN, NULL)
#define NODE(Type, name, fields)                                                                                       \
    case NODE_##Type: {                                                                                                \
        typedef Type Self;                                                                                             \
        static const NodeField table[] = {fields{0}};                                                                  \
        return table;                                                                                                  \
    }

const NodeField *node_fields(NodeKind kind) {
    switch (kind) {
#include "parsers/core/nodes.def"
    default: return NULL;
    }
}
