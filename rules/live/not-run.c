#include "rules/engine/live.h"

static void check_file(RuleContext *cx) {
    const LiveReview *live = live_review(cx);
    if (!live || !runs_now(cx))
        return;
    const LiveGap *gap = gap_in_file(cx);
    if (live->database->outage)
        report(cx, (Span){0, 0}, "the live checks did not run, or not to the end, as the database %s %s",
               live->database->name, live->database->outage);
    if (!gap)
        return;
    const char *others = gap->count > 1 ? arena_format(change_arena(cx), " (nor on %zu more)", gap->count - 1) : "";
    Finding *finding = report(cx, gap->span, "a live check did not run on this statement%s: %s", others, gap->cause);
    finding->help = "Review again if the cause has passed, or else check these statements by hand.";
}

const Rule live_not_run = {
    .id = "live/not-run",
    .severity = SEVERITY_WARNING,
    .standing = RULE_ALWAYS_ON,
    .dialects = IN(POSTGRES),
    .summary = "The project's live database did not answer, so live checks were left out.",
    .help = "The other findings stand. Review again when the database answers.",
    .example = {DIALECT_POSTGRES, .bad = "DELETE FROM invoice WHERE id IN (SELECT * FROM stale_invoices());",
                .good = "DELETE FROM invoice WHERE id = 7;"},
    .handlers = HANDLERS(ON(end_of_change, check_file)),
};
