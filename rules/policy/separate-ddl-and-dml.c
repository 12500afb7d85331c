#include "rules/engine/changes.h"
#include "rules/engine/tables.h"

typedef struct {
    bool has_ddl, has_dml, reported;
} Mixture;

static void note_write(RuleContext *cx, const Name *table, Span span) {
    (void)span;
    rule_state(cx, Mixture)->has_dml |= !is_new_or_temporary(cx, table);
}

static bool changes_stored_rows(const Node *statement) {
    const Merge *merge = as(Merge, statement);
    for (const Node *node = merge ? merge->branches.first : NULL; node; node = node->next) {
        if (((const MergeBranch *)node)->action == MERGE_UPDATE || ((const MergeBranch *)node)->action == MERGE_DELETE)
            return true;
    }
    const Insert *insert = as(Insert, statement);
    const OnConflict *conflict = insert ? as(OnConflict, insert->conflicts.first) : NULL;
    return (conflict && conflict->assignments.first) || (insert && insert->replace) || statement->kind == NODE_Update ||
           statement->kind == NODE_Delete;
}

static void check_statement(RuleContext *cx, const Node *statement) {
    Mixture *mixture = rule_state(cx, Mixture);
    if (!runs_now(cx) || mixture->reported)
        return;
    mixture->has_ddl |= changes_schema(cx, statement);
    if (changes_stored_rows(statement))
        each_written_table(cx, statement, note_write);
    mixture->reported = mixture->has_ddl && mixture->has_dml;
    if (mixture->reported)
        report(cx, statement->span,
               "the file changes both the schema and stored rows, so the rows cannot be backed up or restored as a "
               "step of their own");
}

static void check_cte(RuleContext *cx, const Cte *cte) {
    if (cte->statement)
        check_statement(cx, cte->statement);
}

const Rule policy_separate_ddl_and_dml = {
    .id = "policy/separate-ddl-and-dml",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "One file both changes the schema and updates or deletes stored rows.",
    .help = "Move the UPDATE or DELETE to a file of its own.",
    .exempt = "Temporary tables, tables created in the same change, and routines' bodies.",
    .peers = "bytebase:BUILTIN_PRIOR_BACKUP_CHECK",
    .example = {DIALECT_POSTGRES,
                .bad = "ALTER TABLE member ADD points int;\nUPDATE member SET tier = 1 WHERE tier = 0;",
                .good = "ALTER TABLE member ADD points int;"},
    .handlers = HANDLERS(ON(statement, check_statement), ON(cte, check_cte)),
};
