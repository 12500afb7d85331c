#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"

static const Table *exposed_table(const RuleContext *cx, const Name *name) {
    const Table *table = find_table(schema_of(cx), name);
    return table && !table->temporary && !in_down_migration(cx) && lacks_row_security(schema_of(cx), table) ? table
                                                                                                            : NULL;
}

static bool needs_row_security(const RuleContext *cx, const Table *table) {
    return made_in_change(schema_of(cx), table) && !table->assumed && table->space &&
           option_lists(cx, "require_in_schemas", table->space->name);
}

// The place for the table's one suspicion.
static void **suspicion_of(RuleContext *cx, const Table *table) {
    return map_slot(rule_state(cx, Map), change_arena(cx), table, TEXT(""));
}

static void offer_enabling(RuleContext *cx, Suspicion *suspicion, const Name *table) {
    Span statement = current_statement(cx)->span;
    if (ancestor(cx, 1) || !text_ends_with(source_text(cx, statement), ";"))
        return;
    offer_fix(cx, &suspicion->finding, FIX_UNSAFE, "Enable row level security");
    add_edit(cx, &suspicion->finding, end_of(statement), "\nALTER TABLE %.*s ENABLE ROW LEVEL SECURITY;",
             TEXT_ARGS(source_text(cx, table->span)));
}

static Suspicion *suspect_new_table(RuleContext *cx, Span span, const Name *name) {
    const Table *table = exposed_table(cx, name);
    if (!table || table->kind != OBJECT_TABLE || !needs_row_security(cx, table) || *suspicion_of(cx, table))
        return NULL;
    return *suspicion_of(cx, table) =
               suspect(cx, span, table, "%s has no row level security, so every role with a grant sees all its rows",
                       name_text(cx, name));
}

static void check_table(RuleContext *cx, const CreateTable *stmt) {
    Suspicion *suspicion = suspect_new_table(cx, (Span){stmt->span.start, stmt->name->span.end}, stmt->name);
    if (suspicion)
        offer_enabling(cx, suspicion, stmt->name);
}

static void check_select_into(RuleContext *cx, const Query *query) {
    const Select *select = leading_select((const Node *)query);
    if (select && select->into && select->into->table)
        suspect_new_table(cx, select->into->span, select->into->table);
}

static Suspicion *suspect_idle_policies(RuleContext *cx, Span span, const Table *table, const Name *name) {
    return *suspicion_of(cx, table) =
               suspect(cx, span, table, "row level security is off for %s, so its policies restrict nothing",
                       name_text(cx, name));
}

static void check_policy(RuleContext *cx, const Command *command) {
    const Name *name = text_is(command->label, "create-policy") ? captured_name(command, "table") : NULL;
    const Table *table = name ? exposed_table(cx, name) : NULL;
    if (table && !*suspicion_of(cx, table))
        offer_enabling(cx, suspect_idle_policies(cx, command->span, table, name), name);
}

static void check_alter_table(RuleContext *cx, const AlterTable *stmt) {
    const Rename *move = as(Rename, stmt->actions.first);
    if (move && move->new_schema) {
        Name moved = *stmt->table->name;
        moved.qualifier = move->new_schema;
        suspect_new_table(cx, stmt->span, &moved);
    }
    const Table *table =
        find_option(stmt->actions, "disable-row-security") ? exposed_table(cx, stmt->table->name) : NULL;
    if (!table)
        return;
    if (*suspicion_of(cx, table))
        withdraw(*suspicion_of(cx, table));
    suspect_idle_policies(cx, stmt->span, table, stmt->table->name);
}

static void excuse_secured_tables(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Table *table = suspicion->subject;
        if (table->dropped || !lacks_row_security(schema_of(cx), table) ||
            !(table->policies.count || needs_row_security(cx, table)))
            withdraw(suspicion);
    }
}

const Rule security_row_security_gap = {
    .id = "security/row-security-gap",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES),
    .summary = "A table has policies, or needs them, while its row level security is off.",
    .help = "Add ALTER TABLE ... ENABLE ROW LEVEL SECURITY to the same change. FORCE alone does not enable it.",
    .exempt = "Temporary tables, down migrations, and tables that are not known to have it off.",
    .peers = "pgls:policyExistsRlsDisabled pgls:rlsDisabledInPublic",
    .options =
        (const RuleOption[]){
            {"require_in_schemas", OPTION_LIST, "", "Schemas in which every new table must enable it.", NULL}, {0}},
    .example = {DIALECT_POSTGRES, .schema = "CREATE TABLE invoice (id int PRIMARY KEY, owner name);",
                .bad = "CREATE POLICY own ON invoice USING (owner = current_user);",
                .good = "CREATE POLICY own ON invoice USING (owner = current_user);\n"
                        "ALTER TABLE invoice ENABLE ROW LEVEL SECURITY;"},
    .handlers =
        HANDLERS(AFTER(create_table, check_table), AFTER(command, check_policy), AFTER(alter_table, check_alter_table),
                 ON(end_of_change, excuse_secured_tables), AFTER(query, check_select_into)),
};
