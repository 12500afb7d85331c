#include "rules/engine/safe_steps.h"
#include "rules/engine/time_limits.h"

static void note_statement(RuleContext *cx, const Node *stmt) {
    follow_statement(cx, rule_state(cx, TimeLimit), "lock_timeout", stmt);
}

static void note_call(RuleContext *cx, const Call *call) {
    follow_call(cx, rule_state(cx, TimeLimit), "lock_timeout", call);
}

// An index that is not known may well be on the table that the transaction has locked.
static bool is_locked_already(RuleContext *cx, const Effect *effect) {
    return effect->known ? blocks_reads(held_lock(cx, effect)) : exclusive_locks(cx).count > 0;
}

static bool is_exempt(RuleContext *cx, const Effect *effect) {
    const Index *index = find_index(schema_of(cx), NULL, ((const ObjectRef *)effect->action)->name);
    return !concerns_live_table(effect) || made_in_change(schema_of(cx), index) ||
           (effect->known && effect->known->partitioned) || is_locked_already(cx, effect);
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    const Drop *stmt = as(Drop, impact->statement);
    if (!stmt || stmt->object != OBJECT_INDEX || stmt->online || limit_in_force(cx, rule_state(cx, TimeLimit)).is_set)
        return;
    const Effect *effect = impact->effects.first;
    while (effect && is_exempt(cx, effect))
        effect = effect->next;
    if (!effect)
        return;
    Finding *finding =
        report(cx, stmt->span, "dropping %.*s waits for an exclusive lock on %s, and all traffic queues behind it",
               TEXT_ARGS(effect->subject), effect->known ? table_text(cx, effect) : "its table");
    if (stmt->cascade || stmt->objects.first != stmt->objects.last)
        finding->help =
            "Drop each index by itself with CONCURRENTLY, which takes no CASCADE; or set lock_timeout first.";
    else if (offer_steps(cx, finding, ONE_STEP, "Drop the index concurrently"))
        add_edit(cx, finding, end_of(locate_word(cx, stmt->span, "index")), " CONCURRENTLY");
}

const Rule migration_drop_index_not_concurrent = {
    .id = "migration/drop-index-not-concurrent",
    .severity = SEVERITY_INFO,
    .dialects = IN(POSTGRES),
    .summary = "An index is dropped under an exclusive lock on its table.",
    .help = "Set lock_timeout first, or use DROP INDEX CONCURRENTLY outside a transaction.",
    .exempt = "An index or table created in the same change, a partitioned table, a table that is exclusively locked "
              "already, and a drop under a lock_timeout.",
    .peers = "bytebase:INDEX_CREATE_CONCURRENTLY squawk:require-concurrent-index-deletion atlas:PG102 "
             "strong_migrations:remove_index sqlfluff:PG01 pgls:requireConcurrentIndexDeletion",
    .example = {DIALECT_POSTGRES, .bad = "DROP INDEX invoice_due;", .good = "DROP INDEX CONCURRENTLY invoice_due;"},
    .handlers = HANDLERS(ON(statement, note_statement), ON(call, note_call), ON(impact, check_impact)),
};
