#include "rules/engine/waiving.h"

#include "rules/engine/engine.h"

const WaiverList *file_waivers(const RuleContext *cx) {
    return &cx->findings->waivers.all;
}

bool rule_ran(const RuleContext *cx, size_t rule) {
    return cx->enabled[rule];
}

bool rule_is_locked(const RuleContext *cx, size_t rule) {
    return cx->file->settings->rules[rule].locked;
}

void settle_waivers(RuleContext *cx) {
    if (!file_waivers(cx)->count)
        return;
    cx->change = &cx->file_change;
    RuleSet locked = {0};
    for (size_t rule = 0; rule < RULE_COUNT; rule++) {
        if (rule_is_locked(cx, rule))
            rule_set_add(&locked, rule);
    }
    findings_waive(cx->findings, &locked);
    for_each_listener(listener, cx, listeners_on[EVENT_waivers_settled]) {
        listener->call.waivers_settled(cx);
        commit_newest_finding(cx);
    }
    // What was found about the waivers may be waived in turn.
    findings_waive(cx->findings, &locked);
}
