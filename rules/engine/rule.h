// A rule's descriptor: all that the engine, the command line, the API and the manual know of it.
#pragma once

#include "parsers/core/dialect_info.h"
#include "parsers/core/tree.h"

typedef enum { SEVERITY_OFF, SEVERITY_INFO, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

// Which presets turn a rule on.
typedef enum { RULE_RECOMMENDED, RULE_OPTIONAL, RULE_ALWAYS_ON } RuleStanding;

typedef unsigned DialectSet;
#define IN(dialect) (1U << DIALECT_##dialect)
#define ALL_DIALECTS ((1U << DIALECT_COUNT) - 1)

typedef enum {
    OPTION_FLAG,
    OPTION_NUMBER,
    OPTION_WORD,
    OPTION_LIST,
    OPTION_PATTERN, // a regular expression, or "none"
    OPTION_NUMBER_MAP,
} OptionType;

typedef struct {
    const char *name;
    OptionType type;
    const char *default_value; // "false", "10", "none"; a list's items are separated by spaces
    const char *summary;
    const char *choices; // if not NULL, the allowed words, items or keys, separated by spaces
} RuleOption;

// `bad` gets the rule's finding and `good` gets none. The other fields are set where the example needs them.
typedef struct {
    DialectId dialect;
    const char *bad, *good;
    const char *schema, *queries, *engine_version, *file;
    const char *options; // a JSON object
} RuleExample;

typedef struct RuleContext RuleContext;
typedef struct Impact Impact;
struct Resolution;

// Each member is named after its event.
typedef union {
#define NODE(Type, name, fields) void (*name)(RuleContext * cx, const Type *node);
#include "parsers/core/nodes.def"
#undef NODE
    // For each statement, also within blocks and bodies, before its other handlers. Only for ON.
    void (*statement)(RuleContext *cx, const Node *statement);
    // For each statement that locks tables, also within blocks. `AFTER(impact)` follows at once; see impact.h.
    void (*impact)(RuleContext *cx, const Impact *impact);
    // For each query, write, view and trigger row's column. One that the engine binds only when it runs, as in most
    // routines, comes at the end of the change, on the schema as it then is. Only for ON.
    void (*resolved)(RuleContext *cx, const struct Resolution *names);
    void (*end_of_change)(RuleContext *cx);   // also at the end of a routine's body, which is a change of its own
    void (*waivers_settled)(RuleContext *cx); // last of all, in a file that has waivers
    void (*end_of_step)(RuleContext *cx);     // of a file, or of a part that its tool runs apart, such as a changeset
} HandlerFunction;

// That of a node has the value of its kind.
typedef enum {
#define NODE(Type, name, fields) EVENT_##name,
#include "parsers/core/nodes.def"
#undef NODE
    EVENT_statement,
    EVENT_impact,
    EVENT_resolved,
    EVENT_end_of_change,
    EVENT_waivers_settled,
    EVENT_end_of_step,
    EVENT_COUNT
} Event;

typedef struct {
    HandlerFunction call;
    Event event;
    bool after;
} RuleHandler;

// They are a list, as a slot for every event in every rule would fill sixty pages that each start must relocate.
#define HANDLERS(...) ((const RuleHandler[]){__VA_ARGS__, {.event = EVENT_COUNT}})
// Before a node's children, with the schema as it is before the statement.
#define ON(name, function)                                                                                             \
    { .call.name = (function), .event = EVENT_##name }
// After them; a statement has changed the schema by then.
#define AFTER(name, function)                                                                                          \
    { .call.name = (function), .event = EVENT_##name, .after = true }

typedef struct {
    const char *id;
    Severity severity; // when it is on
    RuleStanding standing;
    DialectSet dialects;
    const char *summary;
    const char *help;
    const char *exempt;        // what it leaves alone, as a sentence; may be NULL
    const char *peers;         // other tools' rules that it replaces, as in "squawk:ban-drop-table atlas:DS102"
    const RuleOption *options; // ended by one with no name; may be NULL
    RuleExample example;
    size_t shortest_name; // its `name` handlers may be spared names of fewer bytes
    bool sees_reads;      // its `impact` handlers need queries that only read, even where no lock is held
    const RuleHandler *handlers;
} Rule;
