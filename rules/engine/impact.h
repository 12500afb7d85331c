// Gives rules the impact of a statement, and the locks that its transaction has taken before it.
#pragma once

#include "rules/analysis/impact/impact.h"
#include "rules/analysis/impact/table_impact.h"
#include "rules/engine/context.h"

// Of the statement that the handler's node is, or is a clause of; NULL if that has none. Each effect names its action.
const Impact *current_impact(const RuleContext *cx);

// Work on a table that the statement itself names, and that others may be using.
static inline bool concerns_live_table(const Effect *effect) {
    return effect->in_use && !effect->indirect;
}

// The effect's table, for a message.
const char *table_text(RuleContext *cx, const Effect *effect);
// "reads and writes" or "writes".
const char *blocked_traffic(LockMode lock);

// So that one wait gives one finding, a rule claims an action, or a whole statement, before it reports on it.
// False if that, or its statement, is claimed already. `ON(impact)` handlers come before `AFTER(impact)` ones.
bool claim_wait(RuleContext *cx, const Node *part);
bool any_wait_claimed(const RuleContext *cx);

// ---- Locks that earlier statements have taken, and that block writes

// Equal for statements whose locks are released together: those of a transaction, or else of a DO block or routine.
uint64_t lock_scope(RuleContext *cx);
// LOCK_UNSTATED if there is none.
LockMode held_lock(RuleContext *cx, const Effect *on_table);

// On tables that are in use.
typedef struct {
    const Effect *newest; // on one that still exists; may be NULL
    size_t count;
} ExclusiveLocks;

ExclusiveLocks exclusive_locks(RuleContext *cx);
bool locks_table_exclusively(const Effect *effect);

// ---- For the engine

// NULL if the node, which is the newest frame, is no statement with an impact.
const Impact *begin_impact(RuleContext *cx, const Node *node);
// Once the rules have seen it.
void hold_locks(RuleContext *cx, const Impact *impact);
// Of the top-level statement that was last walked, with those that ran within it. Valid until the next statement.
ImpactList statement_impact(RuleContext *cx);
