// What a rule may know of the file's waivers. They are complete only in `ON(waivers_settled)`.
#pragma once

#include "rules/engine/context.h"
#include "rules/waivers/waivers.h"

const WaiverList *file_waivers(const RuleContext *cx);
bool rule_ran(const RuleContext *cx, size_t rule);
bool rule_is_locked(const RuleContext *cx, size_t rule);
