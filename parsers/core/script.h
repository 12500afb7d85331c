// Reads a script one statement at a time. This is the parsers' whole interface.
#pragma once

#include "parsers/core/dialect_info.h"
#include "parsers/core/tree.h"

enum { DEFAULT_NESTING_LIMIT = 1000 };
// A thread that parses or walks needs this much stack for each level of the nesting limit, sanitizers included.
enum { STACK_BYTES_PER_LEVEL = 32 * 1024 };

typedef struct {
    Text name, value;
} PlaceholderValue;

typedef struct {
    const DialectInfo *dialect;
    EngineVersion version;  // 0 is the newest
    uint32_t nesting_limit; // 0 is the default
    const char *sql_mode;   // MySQL's, as comma-separated names; NULL is the server's default
    const PlaceholderValue *placeholders;
    size_t placeholder_count;
} ParseOptions;

typedef enum {
    ASIDE_COMMENT,
    ASIDE_INCLUDE,        // a client command that reads another file; `text` is the path as written
    ASIDE_BATCH_END,      // GO
    ASIDE_CLIENT_COMMAND, // any other
} AsideKind;

// Text that is no part of any statement's tree.
typedef struct {
    AsideKind kind;
    Span span;
    Text text;
} Aside;

// Valid until the next call on its script.
typedef struct {
    const Node *tree;    // an Invalid node if it does not parse; NULL after the last statement
    Span span;           // from its first token through its semicolon
    const Aside *asides; // those before and within it, or after the last statement, in order
    size_t aside_count;
    bool has_invalid; // the tree is an Invalid node, or may hold one in an Embedded or in a routine's body
    Arena *arena;     // holds the tree, which outlives the script if that is adopted; NULL where it cannot
} Statement;

typedef struct Script Script;

// The byte after `sql` must be readable and NUL. `sql`, which is under 4 GB, and `options` must outlive the script.
Script *script_open(Text sql, const ParseOptions *options);
// Reads only that part of `sql`, which has a NUL at the part's end. Spans still count from the start of `sql`.
Script *script_open_part(Text sql, Span part, const ParseOptions *options);
Statement script_next(Script *script);
void script_close(Script *script);

// What a script has set that changes how later text is read, such as a delimiter or a mode of quoting.
typedef struct ScriptSession ScriptSession;
const ScriptSession *script_session(const Script *script, Arena *arena);
// Before the first statement: reads on as that script would. NULL, or one of another dialect, changes nothing.
void script_resume(Script *script, const ScriptSession *session);
