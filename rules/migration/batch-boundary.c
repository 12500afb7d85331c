#include "rules/analysis/routines/batches.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"
#include "rules/engine/transactions.h"

// Each batch has one. Its address marks what the batch declared or added.
typedef struct {
    Moment started;
    bool has_statement;
    bool adds_columns;
    bool unread; // an include or a statement that does not parse may have declared anything
} Batch;

typedef struct {
    Arena *arena; // the script's, which outlasts a module's
    BatchCounter counter;
    uint32_t number;
    Batch *batch;
    bool statement_is_first;
    Map variables; // to the batch that last declared each
    Map columns;   // by table and name, to the batch that added or dropped each
} Batches;

static const char script_scope;

// A module's body has state of its own, so the script's is handed down to it.
static Batches *batches_of(RuleContext *cx) {
    return runs_now(cx) ? rule_state(cx, Batches) : *statement_slot(cx, &script_scope, TEXT(""));
}

// NULL within a string, which is compiled on its own.
static Batches *batches_here(RuleContext *cx) {
    Batches *batches = batches_of(cx);
    return batches && batches->batch && !enclosing(cx, Embedded) ? batches : NULL;
}

static bool sends_statements_apart(const RuleContext *cx) {
    const MigrationTool *tool = migration_tool(cx);
    return tool && (tool->id == TOOL_LIQUIBASE || tool->id == TOOL_GOOSE || tool->id == TOOL_SQL_MIGRATE);
}

static void end_batch(RuleContext *cx) {
    rule_state(cx, Batches)->batch = NULL;
}

static void begin_statement(RuleContext *cx, const Node *statement) {
    if (ancestor(cx, 1) || !schema_of(cx))
        return;
    Batches *batches = rule_state(cx, Batches);
    const Statement *top = current_statement(cx);
    uint32_t number = count_batches(&batches->counter, top);
    if (!batches->batch || number != batches->number || sends_statements_apart(cx)) {
        batches->batch = arena_new(change_arena(cx), Batch);
        batches->batch->started = schema_moment(schema_of(cx));
        batches->batch->unread = sends_statements_apart(cx);
        batches->number = number;
        batches->arena = change_arena(cx);
        batches->variables.ignores_case = batches->columns.ignores_case = true;
    }
    for (size_t i = 0; i < top->aside_count; i++)
        batches->batch->unread |= top->asides[i].kind == ASIDE_INCLUDE;
    batches->statement_is_first = !batches->batch->has_statement;
    batches->batch->has_statement = statement->kind != NODE_Invalid;
    batches->batch->unread |= statement->kind == NODE_Invalid;
}

// ---- Modules

static bool starts_its_line(Text file, uint32_t offset) {
    while (offset && (file.bytes[offset - 1] == ' ' || file.bytes[offset - 1] == '\t'))
        offset--;
    return !offset || file.bytes[offset - 1] == '\n';
}

static void check_module(RuleContext *cx, Span span, const char *kind, const Name *name) {
    Batches *batches = batches_here(cx);
    if (!batches || as(Command, ancestor(cx, 1)))
        return;
    *statement_slot(cx, &script_scope, TEXT("")) = batches;
    if (!ancestor(cx, 1) && batches->statement_is_first)
        return;
    Finding *finding = report(cx, (Span){span.start, name->span.end},
                              "%s %s is not the first statement of its batch, so the batch fails to compile", kind,
                              name_text(cx, name));
    if (ancestor(cx, 1)) {
        finding->help =
            as(Command, ancestor(cx, 0))
                ? "It cannot stand within another statement. Put it in EXEC('...')."
                : "It cannot stand within another statement. Use CREATE OR ALTER after a GO, or put it in EXEC('...').";
        return;
    }
    finding->help = "Put GO on a line of its own before it.";
    offer_fix(cx, finding, FIX_UNSAFE, "Start a new batch");
    add_edit(cx, finding, start_of(span), "%sGO\n", starts_its_line(file_text(cx), span.start) ? "" : "\n");
}

static void check_routine(RuleContext *cx, const CreateRoutine *stmt) {
    check_module(cx, stmt->span, object_kind_name(stmt->object), stmt->name);
}

static void check_view(RuleContext *cx, const CreateView *stmt) {
    if (!stmt->materialized)
        check_module(cx, stmt->span, "view", stmt->name);
}

static void check_trigger(RuleContext *cx, const CreateTrigger *stmt) {
    check_module(cx, stmt->span, "trigger", stmt->name);
}

static void check_schema(RuleContext *cx, const Command *stmt) {
    const Option *name = text_is(stmt->label, "create-schema") ? find_option(stmt->parts, "name") : NULL;
    if (name && as(Name, name->value))
        check_module(cx, stmt->span, "schema", as(Name, name->value));
}

// ---- Variables

static void declare(RuleContext *cx, const Name *name) {
    Batches *batches = name ? batches_here(cx) : NULL;
    if (batches)
        *map_slot(&batches->variables, batches->arena, NULL, name->text) = batches->batch;
}

static void note_declaration(RuleContext *cx, const Declaration *declaration) {
    declare(cx, declaration->name);
}

static void note_parameter(RuleContext *cx, const RoutineParameter *parameter) {
    declare(cx, parameter->name);
}

static void note_result_table(RuleContext *cx, const Option *option) {
    if (text_is(option->label, "result-table"))
        declare(cx, as(Name, option->value));
}

static void check_use(RuleContext *cx, Span span, Text name) {
    Batches *batches = batches_here(cx);
    const Batch *declaring = batches ? map_get(&batches->variables, NULL, name) : NULL;
    if (!declaring || declaring == batches->batch || batches->batch->unread)
        return;
    *map_slot(&batches->variables, batches->arena, NULL, name) = batches->batch;
    report(cx, span, "%.*s ended with the batch that declared it, so this batch fails to compile", TEXT_ARGS(name))
        ->help = "Declare it again after the GO, or remove the GO.";
}

static void check_variable(RuleContext *cx, const Variable *variable) {
    check_use(cx, variable->span, variable->text);
}

static void check_table_variable(RuleContext *cx, const TableRef *table) {
    if (text_starts_with(table->name->text, "@") && !table->name->quoted)
        check_use(cx, table->span, table->name->text);
}

// ---- Columns

static bool made_in_batch(const Batch *batch, const Table *table) {
    return table && !table->assumed && table->origin.moment > batch->started;
}

static void note_columns(RuleContext *cx, const AlterTable *stmt) {
    static Batch existed_at_compilation;
    Batches *batches = runs_now(cx) ? batches_here(cx) : NULL;
    const Table *table = batches ? find_table(schema_of(cx), stmt->table->name) : NULL;
    if (!table || made_in_batch(batches->batch, table))
        return;
    for_each(const Node *, action, stmt->actions) {
        const AddColumn *added = as(AddColumn, action);
        const DropColumn *dropped = as(DropColumn, action);
        if (dropped)
            *map_slot(&batches->columns, change_arena(cx), batches->batch, dropped->name->text) =
                &existed_at_compilation;
        if (!added || find_column(schema_of(cx), table, added->column->name) ||
            map_get(&batches->columns, batches->batch, added->column->name->text))
            continue;
        *map_slot(&batches->columns, change_arena(cx), table, added->column->name->text) = batches->batch;
        batches->batch->adds_columns = true;
    }
}

// A statement that names a table which the batch makes is compiled only when it runs.
static bool is_compiled_late(RuleContext *cx, const Batch *batch, const Binding *binding) {
    for (const Scope *scope = binding->scope; scope; scope = scope->outer) {
        void **verdict = statement_slot(cx, scope, TEXT("compiled-late"));
        for (const Source *source = *verdict ? NULL : scope->sources.first; source; source = source->next) {
            if (made_in_batch(batch, source->table) && !text_starts_with(source->table->name, "@"))
                return true;
        }
        *verdict = cx;
    }
    const Insert *insert = enclosing(cx, Insert);
    const TableRef *target = insert ? as(TableRef, insert->target) : NULL;
    return target && !text_starts_with(target->name->text, "@") &&
           made_in_batch(batch, find_table(schema_of(cx), target->name));
}

static void check_column(RuleContext *cx, const ColumnRef *reference) {
    Batches *batches = runs_now(cx) ? rule_state(cx, Batches) : NULL;
    if (!batches || !batches->batch || !batches->batch->adds_columns || enclosing(cx, Embedded) ||
        enclosing(cx, AlterTable) || enclosing(cx, CreateIndex) || enclosing(cx, CreateView))
        return;
    const Binding *binding = binding_of(cx, reference);
    const Column *column = binding->column;
    if (!column || map_get(&batches->columns, column->table, column->name) != batches->batch ||
        is_compiled_late(cx, batches->batch, binding))
        return;
    *map_slot(&batches->columns, change_arena(cx), column->table, column->name) = NULL;
    report(cx, reference->span, "column %.*s of %.*s is added in this same batch, which fails to compile without it",
           TEXT_ARGS(column->name), TEXT_ARGS(column->table->name))
        ->help = "Put GO after the ALTER TABLE, or run this statement through EXEC('...').";
}

const Rule migration_batch_boundary = {
    .id = "migration/batch-boundary",
    .severity = SEVERITY_ERROR,
    .dialects = IN(TSQL),
    .summary = "A missing or misplaced GO makes a batch fail to compile.",
    .help = "Give a procedure, view, function or trigger a batch of its own; use a new column only after a GO; and "
            "declare a variable in the batch that reads it.",
    .exempt = "Text within EXEC strings, and files of tools that send each statement apart.",
    .example = {DIALECT_TSQL,
                .bad = "ALTER TABLE dbo.Invoice ADD Paid bit NULL;\nUPDATE dbo.Invoice SET Paid = 1 WHERE Due = 0;",
                .good =
                    "ALTER TABLE dbo.Invoice ADD Paid bit NULL;\nGO\nUPDATE dbo.Invoice SET Paid = 1 WHERE Due = 0;"},
    .handlers =
        HANDLERS(ON(statement, begin_statement), ON(end_of_step, end_batch), ON(create_routine, check_routine),
                 ON(create_view, check_view), ON(create_trigger, check_trigger), ON(command, check_schema),
                 ON(declaration, note_declaration), ON(routine_parameter, note_parameter),
                 ON(option, note_result_table), ON(variable, check_variable), ON(table_ref, check_table_variable),
                 ON(alter_table, note_columns), ON(column_ref, check_column)),
};
