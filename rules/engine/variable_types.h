// The types of T-SQL's variables, which a script declares in statements of their own.
#pragma once

#include "rules/engine/resolution.h"

// The `ON(declaration)` of a rule that asks. It keeps the types in the rule's state, so the rule can have no other.
void note_variable_type(RuleContext *cx, const Declaration *declaration);
// As infer(), and also for a variable that an earlier statement of the script has declared.
Inference infer_with_variables(RuleContext *cx, const Node *expression);
