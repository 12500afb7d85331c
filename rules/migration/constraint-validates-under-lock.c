#include "rules/analysis/transactions/engines.h"
#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"

// A constraint that was added as NOT VALID.
typedef struct {
    uint64_t lock_scope;
    Work work;
} Unvalidated;

static bool is_reported_work(const RuleContext *cx, Work work) {
    return (work == WORK_VERIFY_CHECK && option_lists(cx, "kinds", TEXT("check"))) ||
           (work == WORK_VERIFY_FOREIGN_KEY && option_lists(cx, "kinds", TEXT("foreign-key"))) ||
           (work == WORK_VERIFY_DOMAIN && option_lists(cx, "kinds", TEXT("domain")));
}

// MariaDB's SET STATEMENT foreign_key_checks = 0 FOR ...
static bool statement_skips_key_checks(const RuleContext *cx) {
    const Set *set = enclosing(cx, Set);
    for (const Node *item = set ? set->items.first : NULL; item; item = item->next) {
        const Setting *setting = as(Setting, item);
        if (setting && text_is(setting->name->text, "foreign_key_checks"))
            return switch_position(setting) == 0;
    }
    return false;
}

static bool verifies_under_lock(const RuleContext *cx, const Effect *effect) {
    return is_reported_work(cx, effect->work) && concerns_live_table(effect) && blocks_writes(effect->lock) &&
           !(effect->work == WORK_VERIFY_FOREIGN_KEY && statement_skips_key_checks(cx));
}

static void **unvalidated_slot(RuleContext *cx, const AlterTable *stmt, Text name) {
    const Schema *schema = schema_of(cx);
    return map_slot(rule_state(cx, Map), change_arena(cx), find_table(schema, stmt->table->name), name);
}

// The stored name of a constraint that the statement has just added; empty if that cannot be told.
static Text name_of_added(RuleContext *cx, const AlterTable *stmt, const Constraint *constraint) {
    enum { MOST_SEARCHED = 64 };
    if (constraint->name)
        return stored_name(schema_of(cx), constraint->name);
    const Table *table = find_table(schema_of(cx), stmt->table->name);
    const TableConstraint *added = table ? table->constraints.last : NULL;
    for (size_t searched = 0; added && searched < MOST_SEARCHED; added = added->previous, searched++) {
        if (added->origin.span.start == constraint->span.start && made_in_change(schema_of(cx), added))
            return added->name;
    }
    return TEXT("");
}

static void mend_in_postgres(RuleContext *cx, Finding *finding, const AlterTable *stmt, const Effect *effect) {
    const Constraint *constraint = as(Constraint, effect->action);
    if (effect->work == WORK_VERIFY_FOREIGN_KEY && effect->known && effect->known->partitioned &&
        !version_at_least(cx, ENGINE_VERSION(18, 0, 0))) {
        finding->help =
            "Add the key to each partition as NOT VALID and validate it there; the parent's then adopts those.";
        return;
    }
    if (effect->work == WORK_VERIFY_DOMAIN) {
        finding->help =
            "Add a CHECK as NOT VALID, which holds for new values, and validate it in a maintenance window.";
        return;
    }
    finding->help =
        constraint
            ? "Add it as NOT VALID, and run VALIDATE CONSTRAINT in a later transaction."
            : "Add the column alone, then the constraint as NOT VALID, and validate that in a later transaction.";
    Text name = constraint ? name_of_added(cx, stmt, constraint) : TEXT("");
    if (!name.length) {
        advise_on_transaction(cx, finding, SEVERAL_STEPS);
    } else if (offer_steps(cx, finding, SEVERAL_STEPS, "Add the constraint as NOT VALID, then validate it")) {
        if (!constraint->name)
            add_edit(cx, finding, end_of(locate_word(cx, constraint->span, "add")), " CONSTRAINT %s",
                     quote_name(cx, name));
        add_edit(cx, finding, end_of(constraint->span), " NOT VALID");
        add_edit(cx, finding, end_of(stmt->span), ";\n%.*s VALIDATE CONSTRAINT %s", TEXT_ARGS(alter_head(cx, stmt)),
                 quote_name(cx, name));
    }
}

static void report_addition(RuleContext *cx, const AlterTable *stmt, const Effect *effect) {
    const Constraint *constraint = as(Constraint, effect->cause);
    const char *name = constraint && constraint->name            ? name_text(cx, constraint->name)
                       : effect->work == WORK_VERIFY_FOREIGN_KEY ? "this foreign key"
                                                                 : "this check";
    Finding *finding =
        report(cx, effect->cause->span, "adding %s blocks %s to %s%s while every row is %s", name,
               blocked_traffic(effect->lock), effect->work == WORK_VERIFY_DOMAIN ? "each table that uses " : "",
               name_text(cx, stmt->table->name), effect->rewrite ? "copied" : "verified");
    if (dialect_is(cx, POSTGRES))
        mend_in_postgres(cx, finding, stmt, effect);
    else if (dialect_is(cx, ORACLE))
        finding->help = "Add it with ENABLE NOVALIDATE, then run ALTER TABLE ... MODIFY CONSTRAINT ... VALIDATE.";
    else if (effect->work == WORK_VERIFY_FOREIGN_KEY)
        finding->help = "Query for rows that break the key, then add it with foreign_key_checks set to 0.";
    else
        finding->help =
            "Copy the table beside its traffic with gh-ost or pt-online-schema-change, or use a maintenance window.";
}

static void check_validation(RuleContext *cx, const AlterTable *stmt, const Effect *effect) {
    const ValidateConstraint *action = as(ValidateConstraint, effect->action);
    const Unvalidated *added = *unvalidated_slot(cx, stmt, stored_name(schema_of(cx), action->name));
    if (!added || added->lock_scope != lock_scope(cx) || !is_reported_work(cx, added->work) ||
        !claim_wait(cx, effect->action))
        return;
    Finding *finding = report(
        cx, action->span,
        "%s is validated in the transaction that added it, so writes to %s still wait while every row is verified",
        name_text(cx, action->name), name_text(cx, stmt->table->name));
    finding->help = "Run VALIDATE CONSTRAINT in a later transaction.";
    if (!blocks_writes(effect->lock))
        offer_steps(cx, finding, SEVERAL_STEPS, "Let each statement commit");
}

static void note_unvalidated(RuleContext *cx, const AlterTable *stmt, const Constraint *constraint, Text name) {
    if (!constraint || !constraint->not_valid || !name.length || !dialect_is(cx, POSTGRES))
        return;
    Unvalidated *added = arena_new(change_arena(cx), Unvalidated);
    *added = (Unvalidated){lock_scope(cx), stmt->object == OBJECT_DOMAIN                ? WORK_VERIFY_DOMAIN
                                           : constraint->form == CONSTRAINT_FOREIGN_KEY ? WORK_VERIFY_FOREIGN_KEY
                                                                                        : WORK_VERIFY_CHECK};
    *unvalidated_slot(cx, stmt, name) = added;
}

static void claim_waits(RuleContext *cx, const Impact *impact) {
    const AlterTable *stmt = as(AlterTable, impact->statement);
    if (!stmt)
        return;
    for_each(const Node *, action, stmt->actions) {
        const Constraint *constraint = as(Constraint, action);
        note_unvalidated(cx, stmt, constraint, stored_name(schema_of(cx), constraint ? constraint->name : NULL));
    }
    for_each(const Effect *, effect, impact->effects) {
        // MySQL copies the table once for all of a statement's constraints.
        if (verifies_under_lock(cx, effect) && claim_wait(cx, effect->rewrite ? impact->statement : effect->action))
            *statement_slot(cx, effect, TEXT("to report")) = cx;
        else if (effect->work == WORK_VALIDATE && concerns_live_table(effect))
            check_validation(cx, stmt, effect);
    }
}

// After the statement, the schema has the name that the engine gives to a constraint without one.
static void report_additions(RuleContext *cx, const AlterTable *stmt) {
    const Impact *impact = current_impact(cx);
    const Constraint *last = as(Constraint, stmt->actions.last);
    if (last)
        note_unvalidated(cx, stmt, last, name_of_added(cx, stmt, last));
    for (const Effect *effect = impact ? impact->effects.first : NULL; effect; effect = effect->next) {
        if (verifies_under_lock(cx, effect) && *statement_slot(cx, effect, TEXT("to report")))
            report_addition(cx, stmt, effect);
    }
}

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, "check foreign-key domain", .summary = "The kinds of constraint to report.",
     .choices = "check foreign-key domain"},
    {0},
};

const Rule migration_constraint_validates_under_lock = {
    .id = "migration/constraint-validates-under-lock",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(ORACLE),
    .summary = "A new constraint verifies the old rows while writes wait.",
    .help = "Add it unchecked (NOT VALID, or NOVALIDATE), and validate it in a later transaction.",
    .exempt = "Tables and domains created in the same change, a PostgreSQL foreign key declared on a new column with "
              "no default, and a MySQL or MariaDB foreign key added with foreign_key_checks off.",
    .peers = "bytebase:STATEMENT_ADD_CHECK_NOT_VALID bytebase:STATEMENT_ADD_FOREIGN_KEY_NOT_VALID "
             "squawk:constraint-missing-not-valid squawk:adding-foreign-key-constraint "
             "squawk:ban-alter-domain-with-add-constraint atlas:PG305 atlas:PG306 eugene:E1 "
             "strong_migrations:add_foreign_key strong_migrations:add_foreign_key_mysql "
             "strong_migrations:add_check_constraint strong_migrations:add_check_constraint_mysql "
             "strong_migrations:validate_foreign_key strong_migrations:validate_check_constraint "
             "strong_migrations:add_reference sqlfluff:PG02 pgls:constraintMissingNotValid "
             "pgls:addingForeignKeyConstraint pgls:requireSeparateConstraintValidation",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD CONSTRAINT paid CHECK (total >= 0);",
                .good = "ALTER TABLE invoice ADD CONSTRAINT paid CHECK (total >= 0) NOT VALID;\nALTER TABLE invoice "
                        "VALIDATE CONSTRAINT paid;"},
    .handlers = HANDLERS(AFTER(impact, claim_waits), AFTER(alter_table, report_additions)),
};
