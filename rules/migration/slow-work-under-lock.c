#include "rules/analysis/transactions/engines.h"
#include "rules/engine/impact.h"
#include "rules/engine/transactions.h"

#include <inttypes.h>

// The last lock scopes that got each finding, as a transaction gets it once.
typedef struct {
    uint64_t slow, wide;
} Reported;

static const char *slow_work(const Effect *effect) {
    if (!concerns_live_table(effect) || effect->assumed)
        return NULL;
    switch (effect->work) {
    case WORK_BACKFILL: return "this backfill";
    case WORK_BUILD_INDEX:
    case WORK_BUILD_KEY:
    case WORK_REINDEX:
    case WORK_REBUILD: return "this index build";
    case WORK_VERIFY_CHECK:
    case WORK_VERIFY_FOREIGN_KEY:
    case WORK_VERIFY_NOT_NULL:
    case WORK_VERIFY_BOUND:
    case WORK_VALIDATE: return "this validation";
    case WORK_CONVERT_COLUMN:
    case WORK_FILL_COLUMN:
    case WORK_COPY_TABLE:
    case WORK_CLUSTER:
    case WORK_REFRESH_VIEW: return "this rewrite";
    default: return NULL;
    }
}

// `effect` is the slow one, or NULL.
static void report_slow(RuleContext *cx, const Node *stmt, const Effect *effect) {
    const Effect *locked = effect && blocks_reads(held_lock(cx, effect)) ? effect : exclusive_locks(cx).newest;
    Reported *reported = rule_state(cx, Reported);
    if (!locked || reported->slow == lock_scope(cx))
        return;
    reported->slow = lock_scope(cx);
    const char *work = !effect ? "this statement"
                       : effect == locked
                           ? slow_work(effect)
                           : arena_format(statement_arena(cx), "%s of %s", slow_work(effect), table_text(cx, effect));
    Finding *finding = report(cx, stmt->span, "the transaction has locked %s, so its reads and writes also wait for %s",
                              table_text(cx, locked), work);
    if (step_opener(cx) == OPENED_BY_TOOL || step_opener(cx) == OPENED_BY_QUERY)
        finding->help = "Move it to a migration of its own, so that the lock is released first.";
}

// Whether it does more than work on new tables, or change rows by their key.
static bool is_other_work(const Impact *impact) {
    for_each(const Effect *, effect, impact->effects) {
        if (concerns_live_table(effect) &&
            (effect->lock != LOCK_ROW_EXCLUSIVE || effect->work != WORK_NONE || as(Insert, impact->statement)))
            return true;
    }
    return !impact->effects.first;
}

static void check_width(RuleContext *cx, const Impact *impact) {
    int64_t most = option_number(cx, "max_locked_tables");
    size_t held = exclusive_locks(cx).count, count = held;
    Reported *reported = rule_state(cx, Reported);
    if (!most || (!held && !in_transaction(cx)) || reported->wide == lock_scope(cx))
        return;
    for_each(const Effect *, effect, impact->effects) {
        if (!locks_table_exclusively(effect) || !effect->table.length || blocks_reads(held_lock(cx, effect)))
            continue;
        void **counted = statement_slot(cx, effect->known ? (const void *)effect->known : impact, TEXT("counted"));
        count += !effect->known || *counted != impact;
        *counted = (void *)impact;
    }
    if (count == held || count <= (size_t)most)
        return;
    reported->wide = lock_scope(cx);
    report(cx, impact->statement->span,
           "this transaction now locks %zu tables exclusively, above the %" PRId64
           " allowed, and each stays blocked until it commits",
           count, most)
        ->help = "Change each table in a transaction of its own.";
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    check_width(cx, impact);
    // A statement that the transaction refuses does no work at all.
    if (!exclusive_locks(cx).newest || any_wait_claimed(cx) ||
        is_refused_in_transaction(parse_options(cx), impact->statement))
        return;
    for_each(const Effect *, effect, impact->effects) {
        if (slow_work(effect)) {
            report_slow(cx, impact->statement, effect);
            return;
        }
    }
    if (option_flag(cx, "any_statement") && is_other_work(impact))
        report_slow(cx, impact->statement, NULL);
}

static void check_call(RuleContext *cx, const CallStatement *stmt) {
    if (option_flag(cx, "any_statement"))
        report_slow(cx, (const Node *)stmt, NULL);
}

static const RuleOption options[] = {
    {"any_statement", OPTION_FLAG, "false", .summary = "Report any statement under the lock, and not only slow ones."},
    {"max_locked_tables", OPTION_NUMBER, "0",
     .summary = "How many tables a transaction may lock exclusively; 0 is no limit."},
    {0},
};

const Rule migration_slow_work_under_lock = {
    .id = "migration/slow-work-under-lock",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(TSQL),
    .summary = "A transaction goes on to slow work while it holds an exclusive lock.",
    .help = "Commit before it, so that the lock is released first.",
    .exempt = "Work on tables created in the same change, and writes that are pinned to a key. A transaction gets one "
              "finding.",
    .peers = "eugene:E4 pgls:runningStatementWhileHoldingAccessExclusive pgls:avoidWideLockWindow",
    .options = options,
    .example = {DIALECT_POSTGRES,
                .bad = "BEGIN;\nALTER TABLE invoice ADD COLUMN currency text;\nUPDATE invoice SET currency = 'EUR' "
                       "WHERE currency IS NULL;\nCOMMIT;",
                .good = "ALTER TABLE invoice ADD COLUMN currency text;\nUPDATE invoice SET currency = 'EUR' WHERE "
                        "currency IS NULL;"},
    .handlers = HANDLERS(AFTER(impact, check_impact), ON(call_statement, check_call)),
};
