#include "rules/config/policy.h"
#include "rules/engine/waiving.h"

typedef struct {
    size_t known, ran, locked, used;
} Tally;

static Tally tally(const RuleContext *cx, const Waiver *waiver, const RuleSet *rules) {
    Tally counts = {0};
    for (size_t rule = 0; rule < RULE_COUNT; rule++) {
        if (!rule_set_has(rules, rule))
            continue;
        counts.known++;
        counts.ran += rule_ran(cx, rule) && rule != RULE_INDEX_policy_stale_suppression;
        counts.locked += rule_is_locked(cx, rule);
        counts.used += rule_set_has(&waiver->used, rule);
    }
    return counts;
}

static void report_unknown(RuleContext *cx, const Waiver *waiver, Text name) {
    Suggestion suggestion = suggest_rule(name);
    Finding *finding = report(cx, waiver->comment, "the waiver names `%.*s`, which is no rule", TEXT_ARGS(name));
    finding->help = suggestion_is_close(&suggestion)
                        ? arena_format(change_arena(cx), "Did you mean %.*s?", TEXT_ARGS(suggestion.nearest))
                        : "Name rules by their ids, and put the reason after a second --.";
}

// Another tool may still need its comment, so one is stale only where all its counterparts ran.
static bool check_name(RuleContext *cx, const Waiver *waiver, Text name) {
    const bool own = waiver->directive.tool == TOOL_OWN;
    const RuleSet rules = rules_named(waiver->directive.tool, name);
    const Tally counts = tally(cx, waiver, &rules);
    if (own && !counts.known)
        report_unknown(cx, waiver, name);
    else if (counts.used || !counts.ran || (!own && counts.ran < counts.known))
        return false;
    else if (counts.locked == counts.known)
        report(cx, waiver->comment, "the policy locks %.*s, so its waiver silences nothing", TEXT_ARGS(name));
    else
        report(cx, waiver->comment, "the waiver of %.*s silences nothing", TEXT_ARGS(name));
    return true;
}

static void check_waiver(RuleContext *cx, const Waiver *waiver) {
    const bool own = waiver->directive.tool == TOOL_OWN;
    Text names = waiver->directive.names;
    for (Text name; next_waived_name(&names, &name);) {
        if (check_name(cx, waiver, name))
            return;
    }
    const Tally counts = tally(cx, waiver, &waiver->rules);
    if (own && !waiver->directive.names.length && !counts.used)
        report(cx, waiver->comment, "the waiver silences nothing");
    else if (option_flag(cx, "require_reason") && !waiver->directive.reason.length && (own || counts.used))
        report(cx, waiver->comment, "the waiver gives no reason")->help = "Say why after a second --.";
}

static void check_waivers(RuleContext *cx) {
    for_each_item(Waiver **, waiver, *file_waivers(cx))
        check_waiver(cx, *waiver);
}

static const RuleOption options[] = {
    {"require_reason", OPTION_FLAG, "false", .summary = "Every waiver must say why."},
    {0},
};

const Rule policy_stale_suppression = {
    .id = "policy/stale-suppression",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS,
    .summary = "A waiver names an unknown rule, silences nothing, or lacks a required reason.",
    .help = "Remove the comment, so that it cannot hide a later finding.",
    .exempt = "Waivers of rules that did not run, and other tools' comments about rules that have no counterpart here.",
    .peers = "squawk:unused-ignore",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "-- sqlreview-ignore compat/trunkate -- reloaded nightly\nTRUNCATE rate;",
                .good = "-- sqlreview-ignore compat/truncate -- reloaded nightly\nTRUNCATE rate;"},
    .handlers = HANDLERS(ON(waivers_settled, check_waivers)),
};
