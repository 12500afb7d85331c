// SQL that runs without standing in the file at that place: built strings, and the bodies of called routines.
#include "parsers/core/walk.h"
#include "rules/analysis/names/definitions.h"
#include "rules/analysis/names/facts.h"
#include "rules/analysis/routines/calls.h"
#include "rules/analysis/schema/model.h"

#include <ctype.h>

// Past these the schema is clouded instead, so that replay stays linear.
enum { MOST_CALLS_REPLAYED = 8, DEEPEST_CALL = 2 };

// The string that a built one starts with, as in 'SELECT ' || x and format('SELECT %I', x).
static Text next_word_of(Text *sql) {
    size_t first = 0;
    while (first < sql->length && isspace((unsigned char)sql->bytes[first]))
        first++;
    size_t end = first;
    while (end < sql->length && isalpha((unsigned char)sql->bytes[end]))
        end++;
    Text word = {sql->bytes + first, end - first};
    *sql = (Text){sql->bytes + end, sql->length - end};
    return word;
}

typedef enum { CHANGES_NOTHING, CHANGES_TRIGGERS, CHANGES_ANYTHING } DynamicReach;

static DynamicReach reach_of(const Schema *schema, const Execute *stmt) {
    if (stmt->remote || stmt->body)
        return CHANGES_NOTHING;
    const Literal *start = leading_string(stmt->text);
    Text sql = start ? string_value(schema->scratch, start) : TEXT("");
    Text verb = next_word_of(&sql), object = next_word_of(&sql);
    if (text_is_one_of(verb, "select with insert update delete merge truncate grant revoke comment analyze vacuum "
                             "reindex refresh lock notify set"))
        return CHANGES_NOTHING;
    // One that fires on INSERT may fill columns, so that it bears on what a write must give.
    bool makes_trigger = text_is(verb, "create") && text_is(object, "trigger") && mentions_word(sql, TEXT("on")) &&
                         !mentions_word(sql, TEXT("insert")) && !mentions_word(sql, TEXT("create"));
    return makes_trigger ? CHANGES_TRIGGERS : CHANGES_ANYTHING;
}

void replay_execute(Schema *schema, const Execute *stmt) {
    DynamicReach reach = reach_of(schema, stmt);
    if (reach == CHANGES_ANYTHING)
        schema_cloud(schema);
    else if (reach == CHANGES_TRIGGERS)
        assign(schema, schema->has_unlisted_triggers, true);
}

typedef struct {
    Visitor visitor;
    const Schema *schema;
    bool found;
} DdlSearch;

static bool calls_schema_changer(const Schema *schema, const Call *call) {
    const Overloads *overloads = call ? find_routines(schema, call->name) : NULL;
    return overloads && overloads->routines.last && ((const Routine *)overloads->routines.last)->changes_schema;
}

static bool look_for_ddl(Visitor *visitor, const Node *node) {
    DdlSearch *search = (DdlSearch *)visitor;
    switch (node->kind) {
    case NODE_CreateTable: search->found |= !((const CreateTable *)node)->temporary; break;
    case NODE_Execute: search->found |= reach_of(search->schema, (const Execute *)node) != CHANGES_NOTHING; break;
    case NODE_CallStatement:
        search->found |= calls_schema_changer(search->schema, ((const CallStatement *)node)->call);
        break;
    case NODE_CreateTrigger:
    case NODE_AlterTable:
    case NODE_CreateIndex:
    case NODE_CreateView:
    case NODE_CreateType:
    case NODE_AlterEnum:
    case NODE_Rename:
    case NODE_RenameTables:
    case NODE_Drop: search->found = true; break;
    default: break;
    }
    return !search->found && holds_running_statements(node);
}

bool may_change_schema(const Schema *schema, const Node *stmt) {
    DdlSearch search = {.visitor = {look_for_ddl, NULL}, .schema = schema};
    if (stmt)
        walk(stmt, &search.visitor);
    return search.found;
}

static void replay_body(Schema *schema, const Routine *routine) {
    Text outer_sql = schema->sql;
    schema->sql = arena_copy(&schema->arena, routine->definition);
    Script *script = script_open(schema->sql, schema->options.parse);
    const CreateRoutine *definition = as(CreateRoutine, script_next(script).tree);
    schema->call_depth++;
    if (definition && definition->body)
        replay_tree(schema, definition->body);
    else
        schema_cloud(schema);
    schema->call_depth--;
    script_close(script);
    schema->sql = outer_sql;
}

// The engines' own routines that scripts call, and that change nothing which the model holds.
static bool is_harmless(const Name *name) {
    static WordList routines = {
        .words = "setval nextval now version count current_* pg_* txid_* sleep get_lock release_lock concat "
                 "sp_addextendedproperty sp_updateextendedproperty sp_dropextendedproperty sp_refresh* "
                 "sp_addrolemember sp_configure sp_fulltext_database sp_help*"};
    static WordList packages = {.words = "dbms_output dbms_stats dbms_lock dbms_session"};
    return lists_word(&routines, name->text) || (name->qualifier && lists_word(&packages, name->qualifier->text));
}

void replay_call(Schema *schema, const Call *call, bool for_effect) {
    if (!call || replay_set_config(schema, call))
        return;
    const Overloads *overloads = find_routines(schema, call->name);
    Routine *routine = overloads ? overloads->routines.last : NULL;
    if (!routine && for_effect && call->name && call->arguments.first && !is_harmless(call->name))
        doubt_schema(schema);
    if (!routine || !routine->changes_schema)
        return;
    if (overloads->routines.count > 1 || routine->calls_replayed == MOST_CALLS_REPLAYED ||
        schema->call_depth == DEEPEST_CALL) {
        schema_cloud(schema);
        return;
    }
    assign(schema, routine->calls_replayed, routine->calls_replayed + 1);
    replay_body(schema, routine);
}
