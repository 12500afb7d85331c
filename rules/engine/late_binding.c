// Calls the `resolved` handlers when the engine would bind the statement. Most engines bind a routine's body only when
// it runs, so such a definition is walked again at the end of the file, with those handlers alone.
#include "rules/analysis/names/enclosure.h"
#include "rules/analysis/names/facts.h"
#include "rules/analysis/schema/replay.h"
#include "rules/engine/engine.h"
#include "rules/engine/resolution.h"

// Trees are kept up to this much memory. The rest of a long dump is parsed again.
enum { MOST_KEPT_BYTES = 4 << 20 };

bool late_binding_concerns(NodeKind kind) {
    return is_resolved_whole(kind) || kind == NODE_ColumnRef || kind == NODE_Variable || kind == NODE_Rename;
}

static bool binds_late(const BindingFacts *facts, const Node *node) {
    const CreateRoutine *routine = as(CreateRoutine, node);
    if (routine)
        return !facts->unquoted_bodies_bind_early || as(Embedded, routine->body);
    if (node->kind == NODE_CreateTrigger)
        return !facts->unquoted_bodies_bind_early;
    return node->kind == NODE_CreateView && facts->views_bind_late && !((const CreateView *)node)->materialized;
}

static void postpone(LateBinding *late, const Statement *statement) {
    const Span span = statement->span;
    if (late->definitions.count && late->definitions.items[late->definitions.count - 1].span.start == span.start)
        return;
    const size_t size = statement->arena ? arena_size(statement->arena) : 0;
    const bool kept = size && late->kept_bytes + size <= MOST_KEPT_BYTES;
    if (kept) {
        arena_adopt(&late->trees, statement->arena);
        late->kept_bytes += size;
    }
    vector_push(&late->definitions, (LateDefinition){span, kept ? statement->tree : NULL});
}

void late_binding_enter(RuleContext *cx, const Node *node) {
    if (node->kind == NODE_Rename) {
        if (runs_now(cx))
            cx->late.last_rename = node->span.start;
        return;
    }
    if (!is_resolved_whole(node->kind) && (runs_now(cx) || !may_be_row_column(node)))
        return;
    const BindingFacts *facts = binding_facts(cx->schema);
    for (size_t depth = 0; depth < cx->frames.count; depth++) {
        const Node *outer = cx->frames.items[depth].node;
        if (outer != node && is_resolved_whole(outer->kind))
            return;
        if (cx->late.at_end || !binds_late(facts, outer))
            continue;
        // One that another statement makes, perhaps in a string, cannot be read again alone.
        if (depth == 0)
            postpone(&cx->late, cx->statement);
        return;
    }
    const Resolution *names = resolution_of(cx, node);
    for_each_item(const Listener *, listener, listeners_on[EVENT_resolved]) {
        cx->rule = listener->rule;
        if ((cx->late.at_end ? cx->late.enabled : cx->enabled)[cx->rule])
            listener->call.resolved(cx, names);
        commit_newest_finding(cx);
    }
}

// Whether nothing has dropped or replaced what the statement defines.
static bool still_stands(const RuleContext *cx, const Node *stmt) {
    const char *text = cx->migration->division.text.bytes + stmt->span.start;
    const CreateTrigger *created = as(CreateTrigger, stmt);
    if (created) {
        const Trigger *trigger = find_trigger(cx->schema, find_table(cx->schema, created->table), created->name);
        return trigger && trigger->definition.bytes == text;
    }
    if (stmt->kind == NODE_CreateView) {
        const Table *view = find_table(cx->schema, ((const CreateView *)stmt)->name);
        return view && view->definition.bytes == text;
    }
    const CreateRoutine *defined = as(CreateRoutine, stmt);
    const Overloads *overloads = defined ? find_routines(cx->schema, defined->name) : NULL;
    // One that is not among so many newer overloads is taken to stand.
    enum { MOST_OVERLOADS = 256 };
    int seen = 0;
    for (const Routine *routine = overloads ? overloads->routines.last : NULL; routine; routine = routine->previous) {
        if (routine->definition.bytes == text || ++seen > MOST_OVERLOADS)
            return true;
    }
    return false;
}

static void bind_definition(RuleContext *cx, const Statement *statement) {
    replay_begin_statement(cx->schema, cx->file->path, cx->migration->division.text, statement);
    if (!statement->tree || !still_stands(cx, statement->tree))
        return;
    focus_on_statement(cx, statement);
    schema_checkpoint(cx->schema);
    walk(statement->tree, &cx->visitor);
    schema_roll_back(cx->schema);
    cx->statement = NULL;
}

// `copy` has the file's size, so that spans keep their offsets. Only the part that is used takes up memory.
static void parse_and_bind(RuleContext *cx, char *copy, Span span) {
    memcpy(copy + span.start, cx->migration->division.text.bytes + span.start, span.end - span.start);
    copy[span.end] = '\0';
    Script *script = script_open_part((Text){copy, cx->file->sql.length}, span, parse_options(cx));
    Statement statement = script_next(script);
    statement.aside_count = 0;
    bind_definition(cx, &statement);
    script_close(script);
}

void late_binding_end(RuleContext *cx) {
    LateBinding *late = &cx->late;
    if (!late->definitions.count)
        return;
    memcpy(late->enabled, cx->enabled, sizeof cx->enabled);
    memset(cx->enabled, 0, sizeof cx->enabled);
    attend_to_no_rule(cx);
    late->at_end = true;

    // Where the engine carries a rename into a definition, the text that was written no longer says what it means.
    const BindingFacts *facts = binding_facts(cx->schema);
    uint32_t first_current = facts->carries_renames && !facts->unquoted_bodies_bind_early ? late->last_rename : 0;
    char *copy = NULL;
    for_each_item(const LateDefinition *, definition, late->definitions) {
        if (definition->span.start < first_current || is_old_statement(&cx->edits, definition->span))
            continue;
        if (definition->tree) {
            bind_definition(cx, &(Statement){.tree = definition->tree, .span = definition->span});
            continue;
        }
        copy = copy ? copy : reallocate(NULL, cx->migration->division.text.length + 1);
        parse_and_bind(cx, copy, definition->span);
    }
    free(copy);
    arena_free(&late->trees);
    vector_free(&late->definitions);
    memcpy(cx->enabled, late->enabled, sizeof cx->enabled);
}
