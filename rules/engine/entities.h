// Words for the schema's entities, and what the rules about dropping them have in common.
#pragma once

#include "base/buffer.h"
#include "rules/engine/tables.h"

// These texts last until the change ends.
// As in "materialized view".
const char *kind_text(RuleContext *cx, ObjectKind kind);
// As in "primary key".
const char *constraint_form_text(ConstraintKind form);
// As in "view due", "column invoice.total" and "foreign key invoice_customer_fk of invoice".
const char *entity_text(RuleContext *cx, const void *entity);
// As in "numeric(10,2)".
const char *column_type_text(RuleContext *cx, const ColumnType *type);

// A list for a message, which names only the first few.
typedef struct {
    const char *text;
    size_t count;
} ShortList;

bool has_room(const ShortList *list);
// `item` may be NULL once there is no room.
void add_to_list(RuleContext *cx, ShortList *list, const char *item);
// As in "a, b, c and 7 more".
const char *list_text(RuleContext *cx, const ShortList *list);

// So that one consequence gives one finding, a rule may leave a case to a neighbour that is on.
bool rule_is_on(const RuleContext *cx, const char *id);

// Whether the statement, or its clause, does nothing where it does not apply.
bool is_guarded_here(const RuleContext *cx, bool if_exists);

// Remembers the names that the change's DROP statements and clauses give, for rules that excuse what is dropped on
// purpose. `ON(drop)` and `ON(drop_constraint)` take these two.
void note_dropped_names(RuleContext *cx, const Drop *stmt);
void note_dropped_constraint(RuleContext *cx, const DropConstraint *action);
// These two keep a set in the rule's state. `scope` may be NULL, and letter case is ignored.
void note_name(RuleContext *cx, const void *scope, Text name);
bool is_noted(RuleContext *cx, const void *scope, Text name);
