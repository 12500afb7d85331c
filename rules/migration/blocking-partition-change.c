#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"

static void check_detach(RuleContext *cx, const Effect *parent, const PartitionChange *action) {
    if (action->online || !version_at_least(cx, ENGINE_VERSION(14, 0, 0)) || default_partition(parent->known) ||
        is_new_or_temporary(cx, action->table) || !claim_wait(cx, parent->action))
        return;
    Finding *finding = report(cx, action->span, "detaching %s blocks reads and writes to all of %s",
                              name_text(cx, action->table), table_text(cx, parent));
    // There is no fix, as the schema that results is not the same.
    finding->help = "Use DETACH PARTITION ... CONCURRENTLY, outside a transaction. It leaves the table a CHECK of its "
                    "former bounds.";
    advise_on_transaction(cx, finding, ONE_STEP);
}

static void report_attach(RuleContext *cx, const Effect *child) {
    report(cx, child->action->span,
           "attaching %s blocks reads and writes to it while every row is checked against the bounds",
           table_text(cx, child))
        ->help = "First add a CHECK that matches the bounds and excludes NULL, as NOT VALID, and validate it. ATTACH "
                 "then reads no rows.";
}

static void report_unusable_indexes(RuleContext *cx, const Effect *effect) {
    report(cx, effect->action->span, "this leaves the global indexes of %s unusable until they are rebuilt",
           table_text(cx, effect))
        ->help = "Add UPDATE INDEXES.";
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    for_each(const Effect *, effect, impact->effects) {
        const PartitionChange *action = as(PartitionChange, effect->action);
        if (!action || !concerns_live_table(effect))
            continue;
        if (effect->work == WORK_INVALIDATE_INDEXES)
            report_unusable_indexes(cx, effect);
        else if (action->action == PARTITION_DETACH)
            check_detach(cx, effect, action);
        else if (effect->work == WORK_VERIFY_BOUND && !effect->assumed && claim_wait(cx, effect->action))
            report_attach(cx, effect);
    }
}

const Rule migration_blocking_partition_change = {
    .id = "migration/blocking-partition-change",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(ORACLE),
    .summary = "A partition is attached, detached or changed in a way that holds up traffic.",
    .help = "In PostgreSQL, detach CONCURRENTLY, and validate a CHECK of the bounds before attaching. In Oracle, add "
            "UPDATE INDEXES.",
    .exempt = "Tables created in the same change, and tables whose checks or indexes are not known. DETACH before "
              "PostgreSQL 14, or beside a default partition, has no concurrent form.",
    .peers =
        "squawk:require-concurrent-partition-detach pgls:requireConcurrentDetachPartition pgls:avoidAttachingPartition",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE reading DETACH PARTITION reading_2019;",
                .good = "ALTER TABLE reading DETACH PARTITION reading_2019 CONCURRENTLY;"},
    .handlers = HANDLERS(ON(impact, check_impact)),
};
