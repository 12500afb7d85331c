// Runs the rules over one file. Only review.c and the engine's own files include this; rules include context.h.
#pragma once

#include "base/buffer.h"
#include "parsers/core/walk.h"
#include "rules/analysis/transactions/tracker.h"
#include "rules/engine/context.h"
#include "rules/engine/edits.h"
#include "rules/engine/findings.h"
#include "rules/engine/listeners.h"
#include "rules/engine/schedule.h"

typedef struct {
    const Node *node;
    uint64_t text_hash; // 0 until a finding needs it
} Frame;

// What one rule keeps during one change.
typedef struct RuleMemory {
    struct RuleMemory *next;
    size_t rule;
    void *state;
    SuspicionList suspicions;
} RuleMemory;

// The file, or a down part or a routine's body within it.
typedef struct Change {
    struct Change *outer;
    RuleMemory *memories;
    struct HeldLocks *held_locks;
} Change;

// What a file is reviewed in.
typedef struct {
    const ReviewRequest *request;
    const Database *database;
    Schema *schema;                // NULL when no rule needs analysis
    bool continues_in_transaction; // which the request's context has begun
} Surroundings;

// A top-level statement that is bound at the end of the file.
typedef struct {
    Span span;
    const Node *tree; // NULL where it must be parsed again
} LateDefinition;

// What late_binding.c keeps for a file.
typedef struct {
    bool is_wanted; // by a rule that is on
    VECTOR(LateDefinition) definitions;
    Arena trees;
    size_t kept_bytes;
    uint32_t last_rename; // its offset
    bool at_end;
    bool enabled[RULE_COUNT]; // at the end, when the context has every rule off
} LateBinding;

struct RuleContext {
    Visitor visitor;
    Surroundings surroundings;
    const Migration *migration;
    const SourceFile *file;
    Schema *schema; // NULL when no rule needs analysis
    Findings *findings;
    bool enabled[RULE_COUNT];
    uint8_t attention[NODE_KIND_COUNT]; // whether anything happens as a node of that kind is entered or left
    size_t shortest_name;               // that a rule wants to see
    bool wants_impact_of_reads;

    Edits edits;
    Findings unheard; // takes the findings on statements that the base revision had
    bool has_new_statement;

    Change file_change, down_change, *change;
    Arena change_arena;

    const Part *step;
    Opener step_opener;
    const void *scanned_for_marker; // the step or migration that `marker_would_break` is about
    bool marker_would_break;
    Transactions transactions;

    const Statement *statement;
    VECTOR(Frame) frames; // from the top-level statement down to the handler's node
    size_t branch_depth;
    Arena statement_arena;
    Map statement_notes;
    struct StatementImpacts *impacts;
    size_t indirect_tables_listed;            // in the file's report
    const struct Resolution *last_resolution; // which is asked for again and again
    LateBinding late;

    size_t rule;    // whose handler is running
    Finding newest; // which that handler may still adjust; its `rule` is NULL if there is none
    Buffer newest_message;
};

// Goes through those whose rules are on, and makes each one's rule the present one.
#define for_each_listener(listener, cx, listeners)                                                                     \
    for (const Listener *listener = (listeners).items, *const listener##_end = listener + (listeners).count;           \
         listener < listener##_end; listener++)                                                                        \
        if ((cx)->enabled[(cx)->rule = listener->rule])

// Whether any rule but the syntax/* ones is on.
bool needs_analysis(const Settings *settings);

void engine_begin(RuleContext *cx, const Migration *migration, Surroundings surroundings, Findings *findings);
// A down part leaves no trace in the schema when it ends.
void engine_begin_step(RuleContext *cx, const Part *step);
void engine_check(RuleContext *cx, const Statement *statement);
void engine_end_step(RuleContext *cx);
// Ends the change, and frees what the context holds. Other files of the change may have run since the last step.
void engine_end(RuleContext *cx);

// From now on the walk stops only where the analysis needs it to.
void attend_to_no_rule(RuleContext *cx);
// Forgets all that was worked out about the last top-level statement.
void focus_on_statement(RuleContext *cx, const Statement *statement);

// In reporting.c: pass on the newest finding, and the change's suspicions that still stand.
void commit_newest_finding(RuleContext *cx);
void commit_suspicions(RuleContext *cx);
// In waiving.c: sets the file's waived findings aside, once all are in.
void settle_waivers(RuleContext *cx);
// In late_binding.c: these call the `resolved` handlers, as a node is entered or when the file ends.
bool late_binding_concerns(NodeKind kind);
void late_binding_enter(RuleContext *cx, const Node *node);
void late_binding_end(RuleContext *cx);
