#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/dependence.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

typedef struct {
    RuleContext *cx;
    const Scope *scope;
    const Source *target;   // of the assignment at hand
    Dependence *dependence; // on one row of that target
    unsigned targets_left;
} JoinedWrite;

// Each target that MySQL's UPDATE turns to needs a pass over its conditions.
enum { MOST_TARGETS = 8 };

// Only a source whose keys are known can be said to lack one.
static bool is_judgeable(const RuleContext *cx, const Source *source) {
    if (source->kind == SOURCE_STORED)
        return source->table && source->table->kind == OBJECT_TABLE && knows_keys(schema_of(cx), source->table);
    return (source->kind == SOURCE_DERIVED || source->kind == SOURCE_CTE) && !source->open && !source->lateral;
}

static bool is_ambiguous(void *state, const Node *part) {
    const JoinedWrite *write = state;
    const Binding *binding = binding_of(write->cx, part);
    const Source *source = binding->kind == BOUND_COLUMN ? binding->source : NULL;
    return source && source->scope == write->scope && is_judgeable(write->cx, source) &&
           !source_is_fixed(write->dependence, source) &&
           !column_is_fixed(write->dependence, source, stored_name(schema_of(write->cx), binding->name));
}

static bool turn_to(JoinedWrite *write, const Source *target) {
    if (target == write->target)
        return true;
    if (!write->targets_left)
        return false;
    write->targets_left--;
    write->target = target;
    write->dependence = new_dependence(resolution_of(write->cx, write->scope->node), write->scope, PRESUME_ANY_IS_KEY);
    fix_source(write->dependence, target);
    follow_equalities(write->dependence);
    return true;
}

static void check_assignments(RuleContext *cx, const Node *stmt, NodeList assignments) {
    JoinedWrite write = {cx, scope_of(cx, stmt), .targets_left = MOST_TARGETS};
    if (!write.scope || write.scope->source_count < 2)
        return;
    for_each(const Assignment *, assignment, assignments) {
        const Source *assigned = binding_of(cx, assignment->target)->source;
        if (!turn_to(&write, assigned ? assigned : write.scope->target))
            break;
        const Node *value = first_part(assignment->value, OWN_LEVEL, is_ambiguous, &write);
        if (!value)
            continue;
        report(cx, stmt->span, "several rows of %.*s can match one row of %.*s, so %s",
               TEXT_ARGS(binding_of(cx, value)->source->name), TEXT_ARGS(write.target->name),
               stmt->kind == NODE_Merge ? "the MERGE fails" : "the value that is stored is arbitrary");
        return;
    }
}

static void check_update(RuleContext *cx, const Update *stmt) {
    check_assignments(cx, (const Node *)stmt, stmt->assignments);
}

// A later branch is reached only by the rows that an earlier one left, so the first that updates decides.
static void check_merge(RuleContext *cx, const Merge *stmt) {
    for_each(const MergeBranch *, branch, stmt->branches) {
        if (branch->match == MATCH_FOUND && branch->action == MERGE_UPDATE) {
            check_assignments(cx, (const Node *)stmt, branch->assignments);
            return;
        }
    }
}

const Rule dml_ambiguous_source_row = {
    .id = "dml/ambiguous-source-row",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS & ~IN(ORACLE),
    .summary = "A joined UPDATE or a MERGE can match several source rows to one target row.",
    .help = "Join on a unique key of the source, or reduce it to one row for each target with GROUP BY.",
    .exempt = "Joins that cover a unique key or the grouping columns of the source, sources whose keys are not known, "
              "and sources that give no assigned value.",
    .example = {DIALECT_POSTGRES,
                .schema = "CREATE TABLE invoice (id int PRIMARY KEY, total numeric);\n"
                          "CREATE TABLE line (id int PRIMARY KEY, invoice_id int, amount numeric);",
                .bad = "UPDATE invoice SET total = l.amount FROM line l WHERE l.invoice_id = invoice.id;",
                .good = "UPDATE invoice SET total = l.amount\n"
                        "FROM (SELECT invoice_id, sum(amount) AS amount FROM line GROUP BY invoice_id) l\n"
                        "WHERE l.invoice_id = invoice.id;"},
    .handlers = HANDLERS(ON(update, check_update), ON(merge, check_merge)),
};
