#include "rules/engine/impact.h"

static bool changes_partitions(const AlterTable *stmt) {
    return as(PartitionChange, stmt->actions.last) || has_label(stmt->actions, "partition-by") ||
           has_label(stmt->actions, "remove-partitioning");
}

static bool can_be_mended(const RuleContext *cx, const Impact *impact, NodeList clauses) {
    bool says_default = (!impact->stated.algorithm && find_option(clauses, "algorithm")) ||
                        (!impact->stated.lock && find_option(clauses, "lock"));
    return !says_default && is_surely_online(impact) && impact->stated.algorithm != ALGORITHM_COPY &&
           !enclosing(cx, Embedded);
}

static void mend(RuleContext *cx, Finding *finding, const Impact *impact, bool lacks_algorithm, bool lacks_lock) {
    const char *separator = as(AlterTable, impact->statement) ? ", " : " ";
    Span end = end_of(impact->statement->span);
    // MySQL refuses INSTANT beside a LOCK.
    bool instant = impact->best.algorithm == ALGORITHM_INSTANT && !impact->stated.lock;
    Algorithm algorithm =
        instant || impact->best.algorithm > ALGORITHM_INSTANT ? impact->best.algorithm : ALGORITHM_INPLACE;
    offer_fix(cx, finding, FIX_UNSAFE, "State the online method");
    if (lacks_algorithm)
        add_edit(cx, finding, end, "%sALGORITHM=%s", separator, algorithm_name(algorithm));
    if (lacks_lock && !(lacks_algorithm && instant))
        add_edit(cx, finding, end, "%sLOCK=NONE", separator);
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    const AlterTable *alter = as(AlterTable, impact->statement);
    const CreateIndex *index = as(CreateIndex, impact->statement);
    const Effect *effect = impact->effects.first;
    if ((!alter && !index) || !impact->best.algorithm || !effect->in_use)
        return;
    // MariaDB's grammar has no place for the clauses beside a change of partitions.
    if (alter && (!alter->actions.first || (dialect_is(cx, MARIADB) && as(PartitionChange, alter->actions.last))))
        return;
    bool lacks_algorithm = option_flag(cx, "algorithm") && !impact->stated.algorithm;
    bool lacks_lock = option_flag(cx, "lock") && !impact->stated.lock && impact->stated.algorithm != ALGORITHM_INSTANT;
    if (!lacks_algorithm && !lacks_lock)
        return;
    Finding *finding =
        report(cx, impact->statement->span, "with no %s, the server may pick a method that blocks writes to %s",
               !lacks_lock       ? "ALGORITHM"
               : lacks_algorithm ? "ALGORITHM or LOCK"
                                 : "LOCK",
               table_text(cx, effect));
    if (!(alter && changes_partitions(alter)) && can_be_mended(cx, impact, alter ? alter->actions : index->options))
        mend(cx, finding, impact, lacks_algorithm, lacks_lock);
}

static const RuleOption options[] = {
    {"algorithm", OPTION_FLAG, "true", .summary = "Ask for ALGORITHM."},
    {"lock", OPTION_FLAG, "true", .summary = "Ask for LOCK."},
    {0},
};

const Rule migration_require_online_clause = {
    .id = "migration/require-online-clause",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(MYSQL) | IN(MARIADB),
    .summary = "ALTER TABLE or CREATE INDEX leaves the server free to pick a blocking method.",
    .help = "State ALGORITHM and LOCK, so that the statement fails if it cannot run that way.",
    .exempt = "Tables created in the same change. ALGORITHM=INSTANT needs no LOCK.",
    .peers = "bytebase:STATEMENT_REQUIRE_ALGORITHM_OPTION bytebase:STATEMENT_REQUIRE_LOCK_OPTION",
    .options = options,
    .example = {DIALECT_MYSQL, .bad = "ALTER TABLE invoice ADD INDEX invoice_due (due_on);",
                .good = "ALTER TABLE invoice ADD INDEX invoice_due (due_on), ALGORITHM=INPLACE, LOCK=NONE;"},
    .handlers = HANDLERS(ON(impact, check_impact)),
};
