#include "rules/engine/tables.h"

static bool is_in_master(RuleContext *cx, const Name *name) {
    const Name *database = name->qualifier ? name->qualifier->qualifier : NULL;
    return text_is(database ? database->text : session_database(schema_of(cx)), "master");
}

// An installer often creates a stub and then alters it.
static bool is_first_sight(RuleContext *cx, const Name *name) {
    Map *names = rule_state(cx, Map);
    names->ignores_case = true;
    void **seen = map_slot(names, change_arena(cx), NULL, name->text);
    bool first = !*seen;
    *seen = cx;
    return first;
}

static void check_routine(RuleContext *cx, const CreateRoutine *stmt) {
    if (stmt->object == OBJECT_PROCEDURE && text_starts_with(stmt->name->text, "sp_") &&
        !is_in_master(cx, stmt->name) && option_lists(cx, "kinds", TEXT("sp-prefix")) &&
        is_first_sight(cx, stmt->name)) {
        report(cx, stmt->name->span, "%s starts with sp_, so a system procedure of that name would run in its place",
               name_text(cx, stmt->name))
            ->help = "Use another prefix.";
    }
}

static void check_constraint(RuleContext *cx, const Constraint *constraint) {
    const CreateTable *create = constraint->name ? enclosing(cx, CreateTable) : NULL;
    const AlterTable *alter = constraint->name ? enclosing(cx, AlterTable) : NULL;
    const Name *table = create ? create->name : alter ? alter->table->name : NULL;
    if (table && text_starts_with(table->text, "#") && !text_starts_with(table->text, "##") &&
        option_lists(cx, "kinds", TEXT("temp-constraint"))) {
        report(cx, constraint->name->span,
               "the constraint name %.*s is shared in tempdb, so a second session cannot create %.*s",
               TEXT_ARGS(constraint->name->text), TEXT_ARGS(table->text))
            ->help = "Leave the constraint unnamed.";
    }
}

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, "sp-prefix temp-constraint", .summary = "The hazards that count.",
     .choices = "sp-prefix temp-constraint"},
    {0},
};

const Rule naming_hazardous_name = {
    .id = "naming/hazardous-name",
    .severity = SEVERITY_INFO,
    .dialects = IN(TSQL),
    .summary = "A procedure starts with sp_, or a temporary table names a constraint.",
    .help = "Choose a name that cannot collide.",
    .exempt = "Procedures that are created in master.",
    .peers = "tsqllint:named-constraint sqlfluff:TQ01",
    .options = options,
    .example = {DIALECT_TSQL, .bad = "CREATE TABLE #batch (id int CONSTRAINT pk_batch PRIMARY KEY);",
                .good = "CREATE TABLE #batch (id int PRIMARY KEY);"},
    .handlers = HANDLERS(ON(create_routine, check_routine), ON(constraint, check_constraint)),
};
