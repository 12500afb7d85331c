#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"

static bool could_be_online(const RuleContext *cx, const CreateIndex *stmt) {
    if (dialect_is(cx, POSTGRES))
        return !stmt->table->only;
    return option_flag(cx, "online_edition") && !text_is_one_of(stmt->method, "fulltext spatial xml");
}

static void mend_in_postgres(RuleContext *cx, Finding *finding, const CreateIndex *stmt, const Table *table) {
    if (table && table->partitioned) {
        finding->help =
            "A partitioned table cannot be indexed concurrently. Create the index ON ONLY the parent, build one "
            "CONCURRENTLY on each partition, and attach each with ALTER INDEX ... ATTACH PARTITION.";
        return;
    }
    finding->help = "Use CREATE INDEX CONCURRENTLY, outside a transaction.";
    if (offer_steps(cx, finding, ONE_STEP, "Build the index concurrently"))
        add_edit(cx, finding, end_of(locate_word(cx, stmt->span, "index")), " CONCURRENTLY");
}

static void mend_in_tsql(RuleContext *cx, Finding *finding, const CreateIndex *stmt) {
    finding->help = "Add WITH (ONLINE = ON).";
    // Only where it can go last: with no options yet, and no filegroup.
    Span tail = {stmt->table->span.end, stmt->span.end};
    if (enclosing(cx, Embedded) || locate_word(cx, tail, "with").end || locate_word(cx, tail, "on").end)
        return;
    offer_fix(cx, finding, FIX_UNSAFE, "Build the index online");
    add_edit(cx, finding, end_of(stmt->span), " WITH (ONLINE = ON)");
}

static void mend_in_oracle(RuleContext *cx, Finding *finding, const CreateIndex *stmt) {
    finding->help = "Add ONLINE.";
    if (enclosing(cx, Embedded))
        return;
    offer_fix(cx, finding, FIX_UNSAFE, "Build the index online");
    add_edit(cx, finding, end_of(stmt->span), " ONLINE");
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    const CreateIndex *stmt = as(CreateIndex, impact->statement);
    const Effect *effect = impact->effects.first;
    if (!stmt || !effect || effect->work != WORK_BUILD_INDEX || !blocks_writes(effect->lock) || !effect->in_use ||
        !could_be_online(cx, stmt) || !claim_wait(cx, impact->statement))
        return;
    LockMode held = held_lock(cx, effect);
    Finding *finding =
        report(cx, stmt->span, "building %s blocks %s to %s until it is done",
               stmt->name ? name_text(cx, stmt->name) : "this index",
               blocked_traffic(held > effect->lock ? held : effect->lock), name_text(cx, stmt->table->name));
    if (dialect_is(cx, POSTGRES))
        mend_in_postgres(cx, finding, stmt, effect->known);
    else if (dialect_is(cx, TSQL))
        mend_in_tsql(cx, finding, stmt);
    else
        mend_in_oracle(cx, finding, stmt);
}

static const RuleOption options[] = {
    {"online_edition", OPTION_FLAG, "false",
     .summary = "The SQL Server or Oracle edition can build indexes online. Without it they get no finding."},
    {0},
};

const Rule migration_index_not_concurrent = {
    .id = "migration/index-not-concurrent",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(TSQL) | IN(ORACLE),
    .summary = "An index is built in a way that makes writes wait.",
    .help = "Build it with CONCURRENTLY in PostgreSQL, or ONLINE in SQL Server and Oracle.",
    .exempt = "Temporary tables, tables created earlier in the same change, and CREATE INDEX ON ONLY.",
    .peers = "bytebase:INDEX_CREATE_CONCURRENTLY squawk:require-concurrent-index-creation atlas:PG101 eugene:E6 "
             "strong_migrations:add_index sqlfluff:PG01 pgls:requireConcurrentIndexCreation",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE INDEX invoice_due ON invoice (due_on);",
                .good = "CREATE INDEX CONCURRENTLY invoice_due ON invoice (due_on);"},
    .handlers = HANDLERS(ON(impact, check_impact)),
};
