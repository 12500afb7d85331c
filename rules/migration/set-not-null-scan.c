#include "rules/engine/entities.h"
#include "rules/engine/safe_steps.h"

// A constraint that was added in a migration which is not known is most likely the check that spares the scan.
static void note_validation(RuleContext *cx, const ValidateConstraint *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    const Table *table = stmt ? find_table(schema_of(cx), stmt->table->name) : NULL;
    const TableConstraint *known = find_constraint(schema_of(cx), table, action->name);
    if (stmt && dialect_is(cx, POSTGRES) && version_at_least(cx, ENGINE_VERSION(12, 0, 0)) &&
        (!known || known->assumed) && !knows_keys(schema_of(cx), table))
        note_name(cx, NULL, stored_name(schema_of(cx), stmt->table->name));
}

static bool knows_column(const RuleContext *cx, const Effect *effect) {
    const Column *column = find_column_named(schema_of(cx), effect->known, effect->subject);
    return column && !column->assumed;
}

static bool is_reported(RuleContext *cx, const Effect *effect) {
    if (effect->work != WORK_VERIFY_NOT_NULL || !concerns_live_table(effect) || !blocks_writes(effect->lock) ||
        is_noted(cx, NULL, effect->table))
        return false;
    // Who prepares the index of a primary key has mostly seen to its columns too, so there the column must be known.
    const Constraint *key = as(Constraint, effect->action);
    return !key || !key->using_index || knows_column(cx, effect);
}

static const char *free_check_name(RuleContext *cx, const Effect *effect) {
    Name name = {.kind = NODE_Name, .quoted = true};
    name.text = text_of(arena_format(statement_arena(cx), "%.*s_is_not_null", TEXT_ARGS(effect->subject)));
    // In front, as the engine cuts a long name at its end.
    for (int tries = 0; tries < 9 && find_constraint(schema_of(cx), effect->known, &name); tries++)
        name.text = text_of(arena_format(statement_arena(cx), "_%.*s", TEXT_ARGS(name.text)));
    return quote_name(cx, name.text);
}

// The check must be able to come first, and be there until the statement has run.
static bool can_check_first(const AlterTable *stmt, const Effect *effect) {
    if (stmt->table->only && effect->known && effect->known->children.count)
        return false;
    for_each(const Node *, action, stmt->actions) {
        const AlterColumn *change = as(AlterColumn, action);
        if (action != effect->action && (!change || change->change == COLUMN_SET_TYPE))
            return false;
    }
    return true;
}

static void mend_in_postgres(RuleContext *cx, Finding *finding, const AlterTable *stmt, const Effect *effect) {
    if (!version_at_least(cx, ENGINE_VERSION(12, 0, 0))) {
        finding->help =
            "Use CHECK (column IS NOT NULL) in its place: add it as NOT VALID, and validate it in a later transaction.";
        return;
    }
    finding->help =
        version_at_least(cx, ENGINE_VERSION(18, 0, 0))
            ? "Add CONSTRAINT ... NOT NULL column NOT VALID, or such a CHECK, and validate it in a later transaction."
            : "Add CHECK (column IS NOT NULL) NOT VALID, and validate it in a later transaction; SET NOT NULL then "
              "reads no rows.";
    if (!can_check_first(stmt, effect)) {
        advise_on_transaction(cx, finding, SEVERAL_STEPS);
    } else if (offer_steps(cx, finding, SEVERAL_STEPS, "Validate a check before setting NOT NULL")) {
        Text head = alter_head(cx, stmt);
        const char *check = free_check_name(cx, effect);
        add_edit(cx, finding, start_of(stmt->span),
                 "%.*s ADD CONSTRAINT %s CHECK (%s IS NOT NULL) NOT VALID;\n%.*s VALIDATE CONSTRAINT %s;\n",
                 TEXT_ARGS(head), check, quote_name(cx, effect->subject), TEXT_ARGS(head), check);
        add_edit(cx, finding, end_of(stmt->span), ";\n%.*s DROP CONSTRAINT %s", TEXT_ARGS(head), check);
    }
}

// One scan serves all of a statement's columns, so the first stands for them.
static void check_impact(RuleContext *cx, const Impact *impact) {
    const AlterTable *stmt = as(AlterTable, impact->statement);
    const Effect *effect = stmt ? impact->effects.first : NULL;
    while (effect && !(is_reported(cx, effect) && claim_wait(cx, effect->action)))
        effect = effect->next;
    if (!effect)
        return;
    Finding *finding =
        report(cx, effect->action->span, "making %.*s NOT NULL blocks %s to %s while every row is read%s",
               TEXT_ARGS(effect->subject), blocked_traffic(effect->lock), name_text(cx, stmt->table->name),
               effect->assumed || !knows_column(cx, effect) ? ", unless it is NOT NULL already" : "");
    if (dialect_is(cx, POSTGRES))
        mend_in_postgres(cx, finding, stmt, effect);
    else if (dialect_is(cx, ORACLE))
        finding->help =
            "Add the constraint with ENABLE NOVALIDATE, then run ALTER TABLE ... MODIFY CONSTRAINT ... VALIDATE.";
    else
        finding->help = "Add WITH (ONLINE = ON) if the edition allows it, or use a maintenance window.";
}

const Rule migration_set_not_null_scan = {
    .id = "migration/set-not-null-scan",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(TSQL) | IN(ORACLE),
    .summary = "A column is made NOT NULL, which reads every row under an exclusive lock.",
    .help = "Add the constraint unchecked, and validate it in a later transaction.",
    .exempt = "Tables created in the same change, columns that are NOT NULL already, a validated IS NOT NULL check "
              "from PostgreSQL 12 on (or an unknown constraint that the change validates), and the NOT VALID and "
              "NOVALIDATE forms.",
    .peers = "bytebase:STATEMENT_DISALLOW_ADD_NOT_NULL squawk:adding-not-nullable-field atlas:PG303 atlas:PG304 "
             "eugene:E2 eugene:W14 strong_migrations:change_column_null_postgresql pgls:addingNotNullField",
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ALTER COLUMN due_on SET NOT NULL;",
                .good = "ALTER TABLE invoice ADD CONSTRAINT due CHECK (due_on IS NOT NULL) NOT VALID;\nALTER TABLE "
                        "invoice VALIDATE CONSTRAINT due;\nALTER TABLE invoice ALTER COLUMN due_on SET NOT NULL;"},
    .handlers = HANDLERS(ON(validate_constraint, note_validation), AFTER(impact, check_impact)),
};
