#include "rules/engine/entities.h"
#include "rules/engine/impact.h"

static const char *lock_word(LockMode lock) {
    return blocks_reads(lock) ? "EXCLUSIVE" : blocks_writes(lock) ? "SHARED" : "NONE";
}

static const Option *clause(const Node *stmt, const char *label) {
    return find_option(as(AlterTable, stmt)    ? as(AlterTable, stmt)->actions
                       : as(CreateIndex, stmt) ? as(CreateIndex, stmt)->options
                                               : as(Drop, stmt)->options,
                       label);
}

// The clause that the server will refuse, or NULL.
static const char *refused_clause(RuleContext *cx, Method stated, Method best) {
    if (stated.algorithm && stated.algorithm < best.algorithm)
        return arena_format(statement_arena(cx), "ALGORITHM=%s", algorithm_name(stated.algorithm));
    if (stated.lock && stated.lock < best.lock)
        return arena_format(statement_arena(cx), "LOCK=%s", lock_word(stated.lock));
    return dialect_is(cx, MYSQL) && stated.algorithm == ALGORITHM_INSTANT && stated.lock
               ? "a LOCK beside ALGORITHM=INSTANT"
               : NULL;
}

static void report_refusal(RuleContext *cx, const Impact *impact, const char *refused) {
    Method best = impact->best;
    Finding *finding = report(cx, impact->statement->span, "the server refuses %s for this change of %s", refused,
                              table_text(cx, impact->effects.first));
    finding->help =
        best.algorithm == ALGORITHM_INSTANT
            ? "Leave out the LOCK clause."
            : arena_format(statement_arena(cx),
                           "The best that it allows is ALGORITHM=%s, LOCK=%s. State that, or split the actions.",
                           algorithm_name(best.algorithm), lock_word(best.lock));
}

static void report_needless(RuleContext *cx, const Impact *impact, bool copies) {
    const Node *stmt = impact->statement;
    Method stated = impact->stated;
    const char *table = table_text(cx, impact->effects.first);
    Finding *finding =
        copies ? report(cx, stmt->span,
                        "ALGORITHM=COPY copies every row of %s, though this change can be made in place", table)
               : report(cx, stmt->span, "LOCK=%s blocks %s to %s, though this change can be made online",
                        lock_word(stated.lock), blocked_traffic(stated.lock), table);
    Algorithm algorithm =
        impact->best.algorithm == ALGORITHM_INSTANT && stated.lock ? ALGORITHM_INPLACE : impact->best.algorithm;
    finding->help =
        copies ? arena_format(statement_arena(cx), "Use ALGORITHM=%s.", algorithm_name(algorithm)) : "Use LOCK=NONE.";
    offer_fix(cx, finding, FIX_UNSAFE, "Ask for the online method");
    if (copies)
        add_edit(cx, finding, clause(stmt, "algorithm")->span, "%s", algorithm_name(algorithm));
    if (blocks_writes(stated.lock))
        add_edit(cx, finding, clause(stmt, "lock")->span, "NONE");
}

static bool is_left_to_version_rule(const RuleContext *cx, Method stated) {
    return stated.algorithm == ALGORITHM_INSTANT && dialect_is(cx, MYSQL) &&
           !version_at_least(cx, ENGINE_VERSION(8, 0, 0)) && rule_is_on(cx, "migration/unsupported-by-version");
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    Method stated = impact->stated, best = impact->best;
    if ((!stated.algorithm && !stated.lock) || is_left_to_version_rule(cx, stated))
        return;
    const char *refused = refused_clause(cx, stated, best);
    bool copies = stated.algorithm == ALGORITHM_COPY && best.algorithm < ALGORITHM_COPY;
    bool needless = impact->effects.first->in_use && is_surely_online(impact) && (copies || blocks_writes(stated.lock));
    if ((!refused && !needless) || !claim_wait(cx, impact->statement))
        return;
    if (refused)
        report_refusal(cx, impact, refused);
    else
        report_needless(cx, impact, copies);
}

const Rule migration_blocking_online_clause = {
    .id = "migration/blocking-online-clause",
    .severity = SEVERITY_WARNING,
    .dialects = IN(MYSQL) | IN(MARIADB),
    .summary = "ALGORITHM or LOCK asks for a worse method than the change needs, or for one that it does not support.",
    .help = "State the best method that the change supports.",
    .exempt = "A blocking method on a table created in the same change, and changes whose cost is not known.",
    .peers = "strong_migrations:copy_algorithm strong_migrations:lock_option",
    .example = {DIALECT_MYSQL, .bad = "ALTER TABLE invoice ADD INDEX invoice_due (due_on), ALGORITHM=COPY;",
                .good = "ALTER TABLE invoice ADD INDEX invoice_due (due_on), ALGORITHM=INPLACE, LOCK=NONE;"},
    .handlers = HANDLERS(ON(impact, check_impact)),
};
