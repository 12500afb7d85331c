#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// The targets of one SET list or column list so far.
typedef struct {
    RuleContext *cx;
    Map columns, parts;
    bool several_tables;
    const Node *proposed; // the column in the last VALUES(column), which is that of the row to insert
} Targets;

static Targets no_targets(RuleContext *cx, bool several_tables) {
    return (Targets){cx, .columns.ignores_case = same_column_name(schema_of(cx), TEXT("a"), TEXT("A")),
                     .several_tables = several_tables};
}

static void **column_slot(Targets *targets, const Node *reference, const Name *column) {
    RuleContext *cx = targets->cx;
    const Source *source = targets->several_tables ? binding_of(cx, reference)->source : NULL;
    return map_slot(&targets->columns, statement_arena(cx), source, stored_name(schema_of(cx), column));
}

static bool repeats_part(Targets *targets, const Node *part) {
    uint64_t hash = expression_hash(part, SURELY_SAME);
    void **slot = map_slot(&targets->parts, statement_arena(targets->cx), NULL, (Text){(char *)&hash, sizeof hash});
    bool repeated = *slot != NULL;
    *slot = (void *)part;
    return repeated;
}

static const char *consequence(const RuleContext *cx, bool in_set_list) {
    bool refused = dialect_in(cx, IN(POSTGRES) | IN(TSQL) | IN(ORACLE)) || (!in_set_list && !dialect_is(cx, SQLITE));
    return refused ? "the statement fails" : "one of its values is lost";
}

static void add_target(Targets *targets, const Node *target, bool in_set_list) {
    const Row *row = as(Row, target);
    for (const Node *item = row ? row->items.first : NULL; item; item = item->next)
        add_target(targets, item, in_set_list);
    const Name *column = assigned_column(target);
    if (!column || column->placeholder)
        return;
    void **earlier = column_slot(targets, target, column);
    bool whole = target->kind == NODE_ColumnRef;
    if ((!whole && repeats_part(targets, target)) || (*earlier && (whole || as(ColumnRef, *earlier)))) {
        report(targets->cx, target->span, "%s is %s twice, so %s", name_text(targets->cx, column),
               in_set_list ? "assigned" : "listed", consequence(targets->cx, in_set_list));
    }
    *earlier = (void *)target;
}

static bool note_read(void *state, const Node *part) {
    Targets *targets = state;
    const Call *call = as(Call, part);
    if (call && call->name && text_is_one_of(call->name->text, "values value"))
        targets->proposed = call->arguments.first;
    else if (part->kind == NODE_ColumnRef && part != targets->proposed)
        *column_slot(targets, part, ((const ColumnRef *)part)->name) = NULL;
    return false;
}

static void check_assignments(RuleContext *cx, NodeList assignments, bool several_tables) {
    Targets targets = no_targets(cx, several_tables);
    // MySQL assigns from left to right, so a value that is read before the next assignment is not lost.
    bool in_sequence = dialect_in(cx, IN(MYSQL) | IN(MARIADB));
    for_each(const Assignment *, assignment, assignments) {
        if (assignment->kind != NODE_Assignment)
            continue;
        if (in_sequence)
            first_part(assignment->value, INTO_SUBQUERIES, note_read, &targets);
        add_target(&targets, assignment->target, true);
    }
}

static void check_columns(RuleContext *cx, NodeList columns) {
    Targets targets = no_targets(cx, false);
    for_each(const Node *, column, columns)
        add_target(&targets, as(Assignment, column) ? ((const Assignment *)column)->target : column, false);
}

static void check_update(RuleContext *cx, const Update *stmt) {
    check_assignments(cx, stmt->assignments,
                      stmt->targets.first != stmt->targets.last || as(Join, stmt->targets.first));
}

static void check_insert(RuleContext *cx, const Insert *stmt) {
    check_columns(cx, stmt->assignments.first ? stmt->assignments : stmt->columns);
}

static void check_conflict(RuleContext *cx, const OnConflict *conflict) {
    check_assignments(cx, conflict->assignments, false);
}

static void check_merge_branch(RuleContext *cx, const MergeBranch *branch) {
    check_columns(cx, branch->columns);
    check_assignments(cx, branch->assignments, false);
}

const Rule dml_duplicate_assignment = {
    .id = "dml/duplicate-assignment",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "One column appears twice in a SET list or in an INSERT's column list.",
    .help = "Name the column once. The second may be a slip for another column.",
    .exempt = "Different elements or fields of one PostgreSQL column, and a MySQL or MariaDB assignment that reads the "
              "earlier one.",
    .peers = "squawk:ban-duplicate-column-assignments",
    .example = {DIALECT_POSTGRES, .bad = "UPDATE invoice SET total = 90, total = 18 WHERE id = 7;",
                .good = "UPDATE invoice SET total = 90, tax = 18 WHERE id = 7;"},
    .handlers = HANDLERS(ON(update, check_update), ON(insert, check_insert), ON(on_conflict, check_conflict),
                         ON(merge_branch, check_merge_branch)),
};
