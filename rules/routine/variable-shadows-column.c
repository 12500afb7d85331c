#include "rules/analysis/names/enclosure.h"
#include "rules/engine/resolution.h"

static bool sets_variable_conflict(const RuleContext *cx, const Resolution *names) {
    const Node *node;
    for (size_t up = 1; (node = ancestor(cx, up)); up++) {
        const Option *option =
            as(Block, node) ? find_option(((const Block *)node)->options, "variable-conflict") : NULL;
        if (option)
            return !text_is(option->text, "error");
    }
    const CreateRoutine *routine = names->enclosure->routine;
    for (const Node *option = routine ? routine->options.first : NULL; option; option = option->next) {
        Text text = source_text(cx, option->span);
        if (memmem(text.bytes, text.length, "variable_conflict", strlen("variable_conflict")))
            return true;
    }
    return false;
}

static bool in_plpgsql(const RuleContext *cx, const Resolution *names) {
    const CreateRoutine *routine = names->enclosure->routine;
    return dialect_is(cx, POSTGRES) && !(routine && text_is(routine->language, "sql"));
}

// The declaration that competes with the column; or NULL.
static const Node *rival_variable(const RuleContext *cx, const Resolution *names, const Binding *binding) {
    if ((!binding->column && !binding->output) || !binding->source || binding->written || binding->name->qualifier)
        return NULL;
    const Insert *insert = binding->source->target ? as(Insert, binding->source->scope->node) : NULL;
    // PL/pgSQL also substitutes in the keys of ON CONFLICT.
    if (insert && binding->node->kind == NODE_Name)
        return in_plpgsql(cx, names) ? find_variable(names->enclosure, binding->name->text) : NULL;
    // MySQL's VALUES may read the new row, but a variable there is just what it seems.
    const Node *reading = insert ? insert->conflicts.first : NULL;
    if (insert && !reading && in_plpgsql(cx, names))
        reading = (const Node *)insert->returning;
    return insert && (!reading || binding->node->span.start < reading->span.start) ? NULL : binding->variable;
}

static bool holds_value(const Node *variable) {
    const Declaration *declaration = as(Declaration, variable);
    if (declaration)
        return declaration->form == DECLARE_VARIABLE || declaration->form == DECLARE_ALIAS;
    return as(RoutineParameter, variable) || as(ColumnDef, variable) || as(Loop, variable);
}

static bool competes(RuleContext *cx, const Resolution *names, const Node *variable, const Name *reference) {
    // Dynamic SQL sees none of the variables around it.
    const Execute *execute = enclosing(cx, Execute);
    if (!holds_value(variable) || (execute && variable->span.start < execute->span.start))
        return false;
    const RoutineParameter *parameter = as(RoutineParameter, variable);
    const Name *name = parameter ? parameter->name : as(Declaration, variable) ? as(Declaration, variable)->name : NULL;
    if (name && dialect_in(cx, IN(POSTGRES) | IN(ORACLE)) && (name->quoted || reference->quoted) &&
        !text_equals(stored_name(names->schema, name), stored_name(names->schema, reference)))
        return false;
    // The results of a function in plain SQL only name its columns.
    bool is_result = as(ColumnDef, variable) || (parameter && parameter->mode == MODE_OUT);
    return !is_result || !dialect_is(cx, POSTGRES) || in_plpgsql(cx, names);
}

static const char *consequence(const RuleContext *cx, const Resolution *names) {
    if (in_plpgsql(cx, names))
        return "the statement fails";
    return dialect_in(cx, IN(MYSQL) | IN(MARIADB)) ? "the variable is silently used" : "the column is silently used";
}

static void check_statement(RuleContext *cx, const Resolution *names) {
    if (!names->enclosure || !names->enclosure->procedural)
        return;
    // Bindings run backwards, so the one that stays for each variable is its first use.
    Map first_uses = {0};
    for (const Binding *binding = names->bindings; binding; binding = binding->next) {
        const Node *variable = rival_variable(cx, names, binding);
        if (variable && competes(cx, names, variable, binding->name))
            *map_slot(&first_uses, statement_arena(cx), variable, TEXT("")) = (void *)binding;
    }
    if (!first_uses.count || sets_variable_conflict(cx, names))
        return;
    for (const Binding *binding = names->bindings; binding; binding = binding->next) {
        if (map_get(&first_uses, rival_variable(cx, names, binding), TEXT("")) == binding) {
            report(cx, binding->node->span, "%.*s is both a variable and a column of %.*s, so %s",
                   TEXT_ARGS(binding->name->text), TEXT_ARGS(binding->source->name), consequence(cx, names));
        }
    }
}

const Rule routine_variable_shadows_column = {
    .id = "routine/variable-shadows-column",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(ORACLE),
    .summary = "A name in a routine's SQL is both a variable and a column.",
    .help = "Rename the variable or parameter, and qualify the column with its table.",
    .exempt = "Assignment targets, INSERT column lists, dynamic SQL, and routines that set #variable_conflict.",
    .example = {DIALECT_POSTGRES, .schema = "CREATE TABLE invoice (id int PRIMARY KEY);",
                .bad = "CREATE PROCEDURE discard(id int) LANGUAGE plpgsql AS $$\n"
                       "BEGIN DELETE FROM invoice WHERE invoice.id = id; END $$;",
                .good = "CREATE PROCEDURE discard(p_id int) LANGUAGE plpgsql AS $$\n"
                        "BEGIN DELETE FROM invoice WHERE invoice.id = p_id; END $$;"},
    .handlers = HANDLERS(ON(resolved, check_statement)),
};
