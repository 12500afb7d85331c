#include "rules/analysis/routines/calls.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/catalog.h"
#include "rules/engine/tables.h"
#include "rules/engine/transactions.h"
#include "rules/engine/waiving.h"

typedef enum { TRIGGERS, CONSTRAINTS, ROW_SECURITY, SETTINGS, CHECK_KIND_COUNT } CheckKind;

// What owns checks: a table, or the session for settings and for what is named without its table.
typedef struct {
    const Table *table;
    char scopes[CHECK_KIND_COUNT]; // their addresses scope the names of the checks
} Owner;

// One check, or with an empty name all of its kind. Times count the switches in the change.
typedef struct Check {
    struct Check *next_off;
    const struct Check *all;       // of its owner and kind
    const struct Check *ownerless; // the same trigger, named without its table
    const Owner *owner;
    Suspicion *suspicion;
    uint32_t off_at, on_at, transaction;
    bool with_internal; // PostgreSQL's ALL includes the triggers of foreign keys, which USER leaves out
} Check;

typedef struct {
    Map owners, checks;
    Owner session;
    Check *switched_off;
    uint32_t now, all_restored_at;
} Switches;

static Switches *switches_of(RuleContext *cx) {
    Switches *switches = rule_state(cx, Switches);
    switches->owners.ignores_case = switches->checks.ignores_case = true;
    return switches;
}

// A table may become known only after it is first named, and may be renamed.
static const Owner *owner_named(RuleContext *cx, const Name *name) {
    Switches *switches = switches_of(cx);
    if (!name)
        return &switches->session;
    const Table *table = find_table(schema_of(cx), name);
    Owner *owner = table ? map_get(&switches->owners, table, TEXT("")) : NULL;
    void **by_name = map_slot(&switches->owners, change_arena(cx), NULL, name->text);
    if (!owner && *by_name && (!table || !((Owner *)*by_name)->table))
        owner = *by_name;
    if (!owner)
        owner = *by_name = arena_new(change_arena(cx), Owner);
    if (table) {
        owner->table = table;
        *map_slot(&switches->owners, change_arena(cx), table, TEXT("")) = owner;
    }
    return owner;
}

static Check *check_named(RuleContext *cx, const Owner *owner, CheckKind kind, Text name) {
    void **slot = map_slot(&switches_of(cx)->checks, change_arena(cx), &owner->scopes[kind], name);
    if (!*slot)
        *slot = arena_new(change_arena(cx), Check);
    return *slot;
}

static bool is_off(const Switches *switches, const Check *check) {
    return check->off_at > check->on_at && check->off_at > switches->all_restored_at &&
           check->off_at > check->all->on_at && !(check->ownerless && check->ownerless->on_at > check->off_at) &&
           !(check->owner->table && check->owner->table->dropped);
}

static void switch_on(RuleContext *cx, const Owner *owner, CheckKind kind, Text name) {
    Switches *switches = switches_of(cx);
    if (!switches->switched_off)
        return;
    check_named(cx, owner, kind, name)->on_at = ++switches->now;
    // Oracle may have disabled one of the table's triggers by its name alone.
    if (kind == TRIGGERS && !name.length && dialect_is(cx, ORACLE))
        check_named(cx, &switches->session, kind, name)->on_at = switches->now;
}

static void switch_off(RuleContext *cx, Span span, const Owner *owner, CheckKind kind, Text name, const char *message) {
    Switches *switches = switches_of(cx);
    Check *check = check_named(cx, owner, kind, name);
    if (check->suspicion && is_off(switches, check))
        return;
    if (check->suspicion) {
        withdraw(check->suspicion);
    } else {
        check->next_off = switches->switched_off;
        switches->switched_off = check;
    }
    check->owner = owner;
    check->all = check_named(cx, owner, kind, TEXT(""));
    check->ownerless = kind == TRIGGERS && name.length ? check_named(cx, &switches->session, kind, name) : NULL;
    check->off_at = ++switches->now;
    bool can_roll_back = dialect_is(cx, POSTGRES) || dialect_is(cx, TSQL);
    check->transaction = can_roll_back ? transaction_number(cx) : 0;
    check->suspicion = suspect(cx, span, NULL, "%s", message);
}

// ---- Triggers, constraints and row security

static void switch_object(RuleContext *cx, Span span, const Name *table, CheckKind kind, Text name, bool on) {
    const Owner *owner = owner_named(cx, table);
    if (on) {
        switch_on(cx, owner, kind, name);
    } else if (!table || !is_temporary(cx, table)) {
        const char *noun = kind == TRIGGERS      ? "trigger"
                           : kind == CONSTRAINTS ? "constraint"
                           : table               ? "row level security"
                                                 : "security policy";
        switch_off(cx, span, owner, kind, name,
                   arena_format(statement_arena(cx), "%s%s%s%.*s%s%s stays disabled after this script, so later %s",
                                name.length || kind == ROW_SECURITY ? "" : "every ", noun, name.length ? " " : "",
                                TEXT_ARGS(name), table ? " of " : "", name_text(cx, table),
                                kind == TRIGGERS      ? "changes do not fire it"
                                : kind == CONSTRAINTS ? "writes are not checked"
                                                      : "queries see every row"));
    }
}

// Each name that a pattern captured, or else all.
static void switch_listed(RuleContext *cx, Span span, const Name *table, CheckKind kind, NodeList parts, bool on) {
    for_each(const Option *, part, parts) {
        if (part->kind == NODE_Option && text_is(part->label, "name"))
            switch_object(cx, span, table, kind, option_word_value(cx, part), on);
    }
    if (!find_option(parts, "name"))
        switch_object(cx, span, table, kind, TEXT(""), on);
}

static void switch_triggers(RuleContext *cx, Span span, const Name *table, NodeList parts, bool on) {
    const Option *group = dialect_is(cx, POSTGRES) ? find_option(parts, "all") : NULL;
    Check *all = group ? check_named(cx, owner_named(cx, table), TRIGGERS, TEXT("")) : NULL;
    if (all && text_is(group->text, "all"))
        all->with_internal = !on;
    if (!all || !on || !all->with_internal)
        switch_listed(cx, span, table, TRIGGERS, parts, on);
}

static void check_action(RuleContext *cx, const AlterTable *stmt, const Option *action) {
    const Name *table = stmt->table->name;
    bool on = text_starts_with(action->label, "enable") || find_option(action->parts, "enable");
    if (text_is_one_of(action->label, "enable-trigger disable-trigger")) {
        switch_triggers(cx, stmt->span, table, action->parts, on);
    } else if (text_is_one_of(action->label, "alter-check alter-constraint") &&
               text_ends_with(plain_words(cx, action->text), " enforced")) {
        switch_listed(cx, stmt->span, table, CONSTRAINTS, action->parts,
                      !text_ends_with(plain_words(cx, action->text), " not enforced"));
    } else if (text_is_one_of(action->label, "enable-constraint disable-constraint") ||
               (text_is(action->label, "modify-constraint") && (on || find_option(action->parts, "disable")))) {
        if (dialect_is(cx, ORACLE) && !find_option(action->parts, "name"))
            switch_object(cx, stmt->span, table, CONSTRAINTS,
                          text_holds(action->text, "primary") ? TEXT("PRIMARY KEY") : TEXT("UNIQUE"), on);
        else
            switch_listed(cx, stmt->span, table, CONSTRAINTS, action->parts, on);
    } else if (text_is_one_of(action->label, "enable-row-security disable-row-security")) {
        const Table *known = find_table(schema_of(cx), table);
        bool never_on = created_in_change(cx, table) && known->row_security == ROW_SECURITY_UNSTATED;
        bool reported_as_gap =
            known && known->policies.count && rule_ran(cx, (size_t)find_rule(TEXT("security/row-security-gap")));
        if (on || !(never_on || reported_as_gap || in_down_migration(cx)))
            switch_object(cx, stmt->span, table, ROW_SECURITY, TEXT(""), on);
    }
}

static void check_alter_table(RuleContext *cx, const AlterTable *stmt) {
    for_each(const Node *, action, stmt->actions) {
        const DropConstraint *drop = as(DropConstraint, action);
        if (action->kind == NODE_Option)
            check_action(cx, stmt, (const Option *)action);
        else if (drop && switches_of(cx)->switched_off)
            switch_on(cx, owner_named(cx, stmt->table->name), CONSTRAINTS,
                      drop->name ? drop->name->text : TEXT("PRIMARY KEY"));
    }
}

static void check_command(RuleContext *cx, const Command *command) {
    bool on = find_option(command->parts, "enable"), switches = on || find_option(command->parts, "disable");
    if (text_is_one_of(command->label, "enable-trigger disable-trigger"))
        switch_listed(cx, command->span, captured_name(command, "table"), TRIGGERS, command->parts,
                      text_is(command->label, "enable-trigger"));
    else if (switches && text_is_one_of(command->label, "alter-trigger alter-event-trigger alter-security-policy"))
        switch_listed(cx, command->span, NULL, text_ends_with(command->label, "trigger") ? TRIGGERS : ROW_SECURITY,
                      command->parts, on);
    else if (text_is(command->label, "drop-event-trigger"))
        switch_listed(cx, command->span, NULL, TRIGGERS, command->parts, true);
    else if (text_is(command->label, "drop-security-policy"))
        switch_listed(cx, command->span, NULL, ROW_SECURITY, command->parts, true);
    else if (text_is(command->label, "discard") && text_ends_with(source_text(cx, command->span), "all"))
        switch_on(cx, owner_named(cx, NULL), SETTINGS, TEXT(""));
}

static void note_drop(RuleContext *cx, const Drop *stmt) {
    for (const ObjectRef *ref = as(ObjectRef, stmt->objects.first); ref && switches_of(cx)->switched_off;
         ref = as(ObjectRef, ref->next)) {
        if (stmt->object == OBJECT_TRIGGER)
            switch_on(cx, owner_named(cx, ref->table), TRIGGERS, ref->name->text);
        for (CheckKind kind = TRIGGERS; stmt->object == OBJECT_TABLE && kind < SETTINGS; kind++)
            switch_on(cx, owner_named(cx, ref->name), kind, TEXT(""));
    }
}

static void note_replaced_trigger(RuleContext *cx, const CreateTrigger *stmt) {
    if (stmt->name && stmt->or_replace && !find_option(stmt->options, "disable"))
        switch_on(cx, owner_named(cx, NULL), TRIGGERS, stmt->name->text);
}

// ---- Settings

static const struct {
    DialectSet dialects;
    const char *name, *off_values, *skipped;
} settings[] = {
    {IN(POSTGRES), "session_replication_role", "replica", "triggers and foreign keys"},
    {IN(MYSQL) | IN(MARIADB), "foreign_key_checks", "0 off false", "foreign keys"},
    {IN(MYSQL) | IN(MARIADB), "unique_checks", "0 off false", "unique keys"},
    {IN(MARIADB), "check_constraint_checks", "0 off false", "CHECK constraints"},
    {IN(SQLITE), "foreign_keys", "0 off false no", "foreign keys"},
    {IN(SQLITE), "ignore_check_constraints", "1 on true yes", "CHECK constraints"},
};

static void switch_setting(RuleContext *cx, Span span, Text name, const Node *value, bool global) {
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (!text_is(name, settings[i].name) || !dialect_in(cx, settings[i].dialects))
            continue;
        if (dialect_is(cx, SQLITE) && text_is(name, "foreign_keys") && in_transaction(cx))
            return;
        Text key = text_of(arena_format(statement_arena(cx), "%s%s", global ? "GLOBAL " : "", settings[i].name));
        Text word = word_value(cx, value);
        if (!word.length || !text_is_one_of(word, settings[i].off_values))
            switch_on(cx, owner_named(cx, NULL), SETTINGS, key);
        else
            switch_off(cx, span, owner_named(cx, NULL), SETTINGS, key,
                       arena_format(statement_arena(cx),
                                    "%s stays %.*s after this script, so later statements %s skip %s", key.bytes,
                                    TEXT_ARGS(word), global ? "of new sessions" : "on the connection",
                                    settings[i].skipped));
    }
}

static void check_set(RuleContext *cx, const Set *stmt) {
    if (as(Option, ancestor(cx, 1)))
        return;
    for_each(const Setting *, setting, stmt->items) {
        if (setting->kind != NODE_Setting || (setting->scope != SCOPE_SESSION && setting->scope != SCOPE_GLOBAL))
            continue;
        if (text_is(setting->name->text, "all"))
            switch_on(cx, owner_named(cx, NULL), SETTINGS, TEXT(""));
        switch_setting(cx, setting->span, setting->name->text, setting->values.first, setting->scope == SCOPE_GLOBAL);
    }
}

// ---- SQL that is not parsed

static void note_unread_sql(RuleContext *cx, Text sql) {
    Switches *switches = switches_of(cx);
    if (text_holds(sql, "enable") || (text_holds(sql, "check constraint") && !text_holds(sql, "nocheck constraint")))
        switches->all_restored_at = ++switches->now;
}

static void check_call(RuleContext *cx, const Call *call) {
    Text name = call->name ? call->name->text : TEXT("");
    if (text_is(name, "set_config") && text_is(word_value(cx, passed_argument(call, 2, "is_local")), "false"))
        switch_setting(cx, call->span, word_value(cx, call->arguments.first), passed_argument(call, 1, "new_value"),
                       false);
    if (!text_is(name, "sp_msforeachtable"))
        return;
    Text sql = source_text(cx, call->span);
    note_unread_sql(cx, sql);
    if (text_holds(sql, "nocheck constraint") || text_holds(sql, "disable trigger"))
        switch_object(cx, call->span, NULL, text_holds(sql, "nocheck") ? CONSTRAINTS : TRIGGERS, TEXT(""), false);
}

static void note_dynamic_sql(RuleContext *cx, const Execute *stmt) {
    if (!stmt->body && switches_of(cx)->switched_off)
        note_unread_sql(cx, leading_string(stmt->text) ? source_text(cx, stmt->text->span) : TEXT("enable"));
}

static void note_invalid(RuleContext *cx, const Invalid *stmt) {
    if (schema_of(cx) && switches_of(cx)->switched_off)
        note_unread_sql(cx, source_text(cx, stmt->span));
}

// ---- The end

static const char rolled_back;

static void **rollback_of(RuleContext *cx, uint32_t transaction) {
    return map_slot(&switches_of(cx)->owners, change_arena(cx), &rolled_back,
                    text_of(arena_format(change_arena(cx), "%u", transaction)));
}

static void note_rollback(RuleContext *cx, const Transaction *stmt) {
    uint32_t number = transaction_number(cx);
    if (stmt->action == TRANSACTION_ROLLBACK && number && !in_branch(cx) && switches_of(cx)->switched_off)
        *rollback_of(cx, number) = cx;
}

static void excuse_restored_checks(RuleContext *cx) {
    if (!suspicions(cx).first)
        return;
    for (const Check *check = switches_of(cx)->switched_off; check; check = check->next_off) {
        if (!is_off(switches_of(cx), check) || *rollback_of(cx, check->transaction))
            withdraw(check->suspicion);
        else if (dialect_is(cx, SQLITE))
            check->suspicion->finding.help = "Restore the PRAGMA at the end. That of foreign_keys does nothing in a "
                                             "transaction, so it must come after the COMMIT.";
        else if (dialect_is(cx, TSQL))
            check->suspicion->finding.help = "End the script with ENABLE TRIGGER, or with WITH CHECK CHECK CONSTRAINT, "
                                             "which also checks the rows written meanwhile.";
    }
}

const Rule security_checks_left_disabled = {
    .id = "security/checks-left-disabled",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A script switches off triggers, constraints, foreign key checks or row security, and leaves them off.",
    .help = "Switch it on again before the script ends.",
    .exempt = "Settings that last for one transaction or statement, or are restored from a variable; objects that are "
              "dropped; PostgreSQL's SET row_security; and row security that a down migration takes back.",
    .peers = "pgls:avoidEnableDisableTrigger",
    .example = {DIALECT_MYSQL, .bad = "SET foreign_key_checks = 0;\nDELETE FROM invoice WHERE id = 7;",
                .good = "SET foreign_key_checks = 0;\nDELETE FROM invoice WHERE id = 7;\nSET foreign_key_checks = 1;"},
    .handlers = HANDLERS(ON(alter_table, check_alter_table), ON(command, check_command), ON(drop, note_drop),
                         ON(create_trigger, note_replaced_trigger), ON(set, check_set), ON(call, check_call),
                         ON(execute, note_dynamic_sql), ON(invalid, note_invalid), ON(transaction, note_rollback),
                         ON(end_of_change, excuse_restored_checks)),
};
