#include "rules/engine/safe_steps.h"

typedef struct {
    Work work;
    const char *operation, *title;
} Maintenance;

static const Maintenance kinds[] = {
    {WORK_REINDEX, "reindex", "REINDEX"},
    {WORK_VACUUM_FULL, "vacuum-full", "VACUUM FULL"},
    {WORK_CLUSTER, "cluster", "CLUSTER"},
    {WORK_REFRESH_VIEW, "refresh-view", "REFRESH MATERIALIZED VIEW"},
    {WORK_REBUILD, "rebuild", "an offline rebuild"},
};

static const Maintenance *reported_kind(const RuleContext *cx, const Effect *effect) {
    if (!concerns_live_table(effect) || !blocks_writes(effect->lock) ||
        (effect->work == WORK_REBUILD && !option_flag(cx, "online_edition")))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i].work == effect->work && option_lists(cx, "operations", text_of(kinds[i].operation)))
            return &kinds[i];
    }
    return NULL;
}

static void mend_reindex(RuleContext *cx, Finding *finding, const Command *command) {
    if (!version_at_least(cx, ENGINE_VERSION(12, 0, 0))) {
        finding->help =
            "Build a second index with CREATE INDEX CONCURRENTLY, drop the old one, and rename the new one.";
        return;
    }
    finding->help = "Use REINDEX with CONCURRENTLY, outside a transaction.";
    const Option *index = find_option(command->parts, "index"),
                 *named = index ? index : find_option(command->parts, "table");
    if (named && !find_option(command->parts, "concurrently") &&
        offer_steps(cx, finding, ONE_STEP, "Reindex concurrently"))
        add_edit(cx, finding, start_of(named->span), "CONCURRENTLY ");
}

static bool has_plain_unique_index(const Table *view) {
    for_each(const Index *, index, view->indexes) {
        size_t columns = 0;
        while (columns < index->part_count && index->parts[columns].column)
            columns++;
        if (index->unique && !index->predicate.length && columns == index->part_count)
            return true;
    }
    return false;
}

static void mend_refresh(RuleContext *cx, Finding *finding, const Command *command, const Table *view) {
    finding->help = "Use REFRESH MATERIALIZED VIEW CONCURRENTLY, which needs a unique index on the view.";
    if (!view || !has_plain_unique_index(view) || ancestor(cx, 1))
        return;
    offer_fix(cx, finding, FIX_UNSAFE, "Refresh the view concurrently");
    add_edit(cx, finding, start_of(find_option(command->parts, "name")->span), "CONCURRENTLY ");
}

static void mend(RuleContext *cx, Finding *finding, const Effect *effect) {
    if (effect->work == WORK_REINDEX)
        mend_reindex(cx, finding, as(Command, effect->action));
    else if (effect->work == WORK_REFRESH_VIEW)
        mend_refresh(cx, finding, as(Command, effect->action), effect->known);
    else if (effect->work == WORK_REBUILD)
        finding->help = dialect_is(cx, TSQL) ? "Add WITH (ONLINE = ON), or use REORGANIZE." : "Add ONLINE.";
    else if (parse_options(cx)->version >= ENGINE_VERSION(19, 0, 0))
        finding->help = "Use REPACK with CONCURRENTLY.";
    else
        finding->help =
            "Run it in a maintenance window, or use the pg_repack extension. A plain VACUUM blocks nothing.";
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    for_each(const Effect *, effect, impact->effects) {
        const Maintenance *kind = reported_kind(cx, effect);
        if (!kind || !claim_wait(cx, impact->statement))
            continue;
        // Planning a query locks every index of its table, so REINDEX holds up reads too.
        const char *traffic =
            effect->work == WORK_REINDEX ? "writes and nearly all reads" : blocked_traffic(effect->lock);
        mend(cx,
             report(cx, impact->statement->span, "%s blocks %s to %s until it is done", kind->title, traffic,
                    table_text(cx, effect)),
             effect);
    }
}

static const RuleOption options[] = {
    {"operations", OPTION_LIST, "reindex vacuum-full cluster refresh-view rebuild",
     .summary = "The operations to report.", .choices = "reindex vacuum-full cluster refresh-view rebuild"},
    {"online_edition", OPTION_FLAG, "false",
     .summary = "The SQL Server or Oracle edition can rebuild and move online. Without it they get no finding."},
    {0},
};

const Rule migration_blocking_maintenance = {
    .id = "migration/blocking-maintenance",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(TSQL) | IN(ORACLE),
    .summary = "Maintenance blocks traffic until it ends.",
    .help = "Use its CONCURRENTLY or ONLINE form, or run it in a maintenance window.",
    .exempt = "Objects created in the same change.",
    .peers = "squawk:require-concurrent-reindex squawk:prefer-repack eugene:E10 sqlfluff:PG01 "
             "pgls:requireConcurrentReindex pgls:banVacuumFull pgls:requireConcurrentRefreshMatview",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "REINDEX TABLE invoice;", .good = "REINDEX TABLE CONCURRENTLY invoice;"},
    .handlers = HANDLERS(ON(impact, check_impact)),
};
