#include "rules/engine/engine.h"

#include "rules/analysis/schema/replay.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/impact.h"
#include "rules/engine/steps.h"

#include <pthread.h>

// The first three are the engine's own needs, which include telling the rules.
enum { ATTEND_ENTRY = 1, ATTEND_EXIT = 2, ATTEND_IN_BODY = 4, NOTIFY_ON = 8, NOTIFY_AFTER = 16 };

// A kind of node that gets attention only where this rule is on.
typedef struct {
    uint16_t rule, kind;
    uint8_t attention;
} Interest;

// Made once for the process, so that a review has nothing to set up.
static struct {
    DialectSet dialects[RULE_COUNT];
    uint8_t own_attention[NODE_KIND_COUNT]; // what the engine needs with no rule on
    VECTOR(Interest) interests;
    bool replayed[NODE_KIND_COUNT], tracked[NODE_KIND_COUNT], bound[NODE_KIND_COUNT], may_be_statement[NODE_KIND_COUNT];
} dispatch;

static void add_interests(int kind, const Listeners *listeners, uint8_t attention, uint8_t implied_by) {
    for (size_t i = 0; i < listeners->count && !(dispatch.own_attention[kind] & implied_by); i++)
        vector_push(&dispatch.interests, (Interest){(uint16_t)listeners->items[i].rule, (uint16_t)kind, attention});
}

static void build_dispatch(void) {
    gather_listeners();
    for (size_t rule = 0; rule < RULE_COUNT; rule++)
        dispatch.dialects[rule] = rule_at(rule)->dialects;
    for (int kind = 0; kind < NODE_KIND_COUNT; kind++) {
        dispatch.replayed[kind] = replay_concerns((NodeKind)kind);
        dispatch.tracked[kind] = transactions_concern((NodeKind)kind);
        dispatch.may_be_statement[kind] = may_be_statement((NodeKind)kind);
        dispatch.bound[kind] = late_binding_concerns((NodeKind)kind);
        if (dispatch.replayed[kind] || dispatch.tracked[kind])
            dispatch.own_attention[kind] = ATTEND_ENTRY | ATTEND_EXIT;
        else if (kind == NODE_ColumnRef)
            dispatch.own_attention[kind] = ATTEND_IN_BODY;
        else if (dispatch.may_be_statement[kind] || dispatch.bound[kind])
            dispatch.own_attention[kind] = ATTEND_ENTRY;
        add_interests(kind, &listeners_on[kind], NOTIFY_ON, ATTEND_ENTRY);
        add_interests(kind, &listeners_after[kind], NOTIFY_AFTER, ATTEND_EXIT);
    }
}

static inline void call_handler(RuleContext *cx, HandlerFunction call, const Node *node) {
    switch (node->kind) {
#define NODE(Type, name, fields)                                                                                       \
    case NODE_##Type:                                                                                                  \
        call.name(cx, (const Type *)node);                                                                             \
        break;
#include "parsers/core/nodes.def"
#undef NODE
    case NODE_KIND_COUNT: break;
    }
}

static inline void notify(RuleContext *cx, const Node *node, bool after) {
    for_each_listener(listener, cx, (after ? listeners_after : listeners_on)[node->kind]) {
        call_handler(cx, listener->call, node);
        if (cx->newest.rule)
            commit_newest_finding(cx);
    }
}

static bool has_statements(const Node *parent) {
    return !parent || lists_statements(parent) || parent->kind == NODE_CreateRoutine ||
           parent->kind == NODE_CreateTrigger;
}

static void notify_of_statement(RuleContext *cx, const Node *node) {
    for_each_listener(listener, cx, listeners_on[EVENT_statement]) {
        listener->call.statement(cx, node);
        commit_newest_finding(cx);
    }
}

static void notify_of_impact(RuleContext *cx, const Impact *impact, bool after) {
    for_each_listener(listener, cx, (after ? listeners_after : listeners_on)[EVENT_impact]) {
        listener->call.impact(cx, impact);
        commit_newest_finding(cx);
    }
}

static void review_impact(RuleContext *cx, const Node *node) {
    const Impact *impact = cx->late.at_end ? NULL : begin_impact(cx, node);
    if (!impact)
        return;
    notify_of_impact(cx, impact, false);
    notify_of_impact(cx, impact, true);
    hold_locks(cx, impact);
}

static void begin_routine_body(RuleContext *cx) {
    Change *body = arena_new(&cx->statement_arena, Change);
    body->outer = cx->change;
    cx->change = body;
}

static void notify_end(RuleContext *cx, Event event) {
    for_each_listener(listener, cx, listeners_on[event]) {
        (event == EVENT_end_of_step ? listener->call.end_of_step : listener->call.end_of_change)(cx);
        commit_newest_finding(cx);
    }
}

static void settle_change(RuleContext *cx) {
    notify_end(cx, EVENT_end_of_change);
    for (const RuleMemory *memory = cx->change->memories; memory; memory = memory->next) {
        for_each(Suspicion *, suspicion, memory->suspicions)
            suspicion->withdrawn |= is_old_statement(&cx->edits, suspicion->finding.span);
    }
    commit_suspicions(cx);
    cx->change->memories = NULL;
}

// A suspicion is about the schema that it arose in, so it cannot wait beyond a ROLLBACK of that.
static void settle_before_undo(RuleContext *cx, const Node *node) {
    Moment undone_from = transactions_undo_to(&cx->transactions, node);
    for (const RuleMemory *memory = cx->change->memories; undone_from && memory; memory = memory->next) {
        const Suspicion *last = memory->suspicions.last;
        if (last && last->subject && last->moment >= undone_from) {
            settle_change(cx);
            return;
        }
    }
}

__attribute__((noinline)) static void attend_entry(RuleContext *cx, const Node *node) {
    if (dispatch.may_be_statement[node->kind] && has_statements(ancestor(cx, 1)))
        notify_of_statement(cx, node);
    if (dispatch.bound[node->kind] && cx->late.is_wanted)
        late_binding_enter(cx, node);
    bool replayed = dispatch.replayed[node->kind], tracked = dispatch.tracked[node->kind];
    if (!(replayed || tracked) || !cx->schema) {
        notify(cx, node, false);
        return;
    }
    transactions_prepare(&cx->transactions, node);
    replay_prepare(cx->schema, node);
    review_impact(cx, node);
    notify(cx, node, false);
    if (tracked) {
        settle_before_undo(cx, node);
        transactions_enter(&cx->transactions, node, ancestor(cx, 1));
    }
    if (replayed) {
        replay_enter(cx->schema, node);
        cx->branch_depth += is_branch(node);
        if (defers_its_body(node))
            begin_routine_body(cx);
    }
}

__attribute__((noinline)) static void attend_exit(RuleContext *cx, const Node *node) {
    if (dispatch.replayed[node->kind] && cx->schema) {
        if (defers_its_body(node)) {
            settle_change(cx);
            cx->change = cx->change->outer;
        }
        cx->branch_depth -= is_branch(node);
        replay_leave(cx->schema, node, ancestor(cx, 1));
    }
    if (dispatch.tracked[node->kind] && cx->schema)
        transactions_leave(&cx->transactions, node);
    notify(cx, node, true);
}

// Kept out of line, so that passing over a leaf saves no registers.
__attribute__((noinline)) static bool attend(RuleContext *cx, const Node *node) {
    const unsigned attention = cx->attention[node->kind];
    vector_push(&cx->frames, (Frame){.node = node});
    if (attention & (ATTEND_ENTRY | ATTEND_IN_BODY))
        attend_entry(cx, node);
    else if (attention & NOTIFY_ON)
        notify(cx, node, false);
    walk_children(node, &cx->visitor);
    if (attention & ATTEND_EXIT)
        attend_exit(cx, node);
    else if (attention & NOTIFY_AFTER)
        notify(cx, node, true);
    cx->frames.count--;
    return false;
}

static bool is_wanted_name(const RuleContext *cx, const Name *name) {
    while (name && name->text.length < cx->shortest_name)
        name = name->qualifier;
    return name != NULL;
}

// Most nodes are names and literals that concern nobody.
static bool visit_node(Visitor *visitor, const Node *node) {
    RuleContext *cx = (RuleContext *)visitor;
    if (node->kind == NODE_Name)
        return is_wanted_name(cx, (const Name *)node) && attend(cx, node);
    if (node->kind == NODE_ColumnRef && cx->attention[NODE_ColumnRef] == ATTEND_IN_BODY && !cx->change->outer)
        return is_wanted_name(cx, ((const ColumnRef *)node)->name) && attend(cx, node);
    return (node->kind != NODE_Literal || cx->attention[NODE_Literal]) && attend(cx, node);
}

static bool is_enabled(const Settings *settings, size_t rule, DialectSet dialects) {
    return settings->rules[rule].severity != SEVERITY_OFF && (dialects & (1U << settings->parse.dialect->id));
}

void attend_to_no_rule(RuleContext *cx) {
    memcpy(cx->attention, dispatch.own_attention, sizeof cx->attention);
    cx->shortest_name = SIZE_MAX;
}

static void plan_attention(RuleContext *cx, const Settings *settings) {
    for (size_t rule = 0; rule < RULE_COUNT; rule++)
        cx->enabled[rule] = is_enabled(settings, rule, dispatch.dialects[rule]);
    for_each_item(const Listener *, listener, listeners_on[EVENT_resolved])
        cx->late.is_wanted |= cx->enabled[listener->rule];
    attend_to_no_rule(cx);
    for_each_item(const Interest *, interest, dispatch.interests) {
        if (!cx->enabled[interest->rule])
            continue;
        cx->attention[interest->kind] |= interest->attention;
        if (interest->kind == NODE_Name && rule_at(interest->rule)->shortest_name < cx->shortest_name)
            cx->shortest_name = rule_at(interest->rule)->shortest_name;
    }
    cx->wants_impact_of_reads = live_review(cx) != NULL;
    for_each_item(const Listener *, listener, listeners_on[EVENT_impact])
        cx->wants_impact_of_reads |= cx->enabled[listener->rule] && rule_at(listener->rule)->sees_reads;
}

bool needs_analysis(const Settings *settings) {
    for (size_t rule = 0; rule < RULE_COUNT; rule++) {
        if (is_enabled(settings, rule, rule_at(rule)->dialects) && rule_at(rule)->standing != RULE_ALWAYS_ON)
            return true;
    }
    return false;
}

void engine_begin(RuleContext *cx, const Migration *migration, Surroundings surroundings, Findings *findings) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build_dispatch);
    const SourceFile *file = migration->file;
    *cx = (RuleContext){
        .visitor = {visit_node, NULL},
        .surroundings = surroundings,
        .migration = migration,
        .file = file,
        .schema = surroundings.schema,
        .findings = findings,
        .edits = compare_with_base(migration),
        .change = &cx->file_change,
        .step = migration->division.parts.items,
    };
    findings->waivers.sql = file->sql;
    transactions_open(&cx->transactions, file->settings->parse.dialect, cx->schema, migration->division.text);
    plan_attention(cx, file->settings);
}

void engine_begin_step(RuleContext *cx, const Part *step) {
    cx->step = step;
    if (!cx->schema)
        return;
    if (step->down) {
        schema_checkpoint(cx->schema);
        cx->change = &cx->down_change;
    }
    cx->step_opener =
        begin_wrapped_step(&cx->transactions, cx->migration, step, cx->surroundings.request->whole_folders);
    if (cx->surroundings.continues_in_transaction && !cx->step_opener)
        transactions_begin_step(&cx->transactions, OPENED_BY_SCRIPT, false);
    cx->surroundings.continues_in_transaction = false;
}

// The rules see an old statement too, as it may bear on the new ones, but what they say of it is dropped.
static void walk_statement(RuleContext *cx, const Statement *statement) {
    Findings *findings = cx->findings;
    bool old = is_old_statement(&cx->edits, statement->span);
    cx->findings = old ? &cx->unheard : findings;
    walk(statement->tree, &cx->visitor);
    cx->findings = findings;
    cx->has_new_statement |= !old;
    if (!cx->has_new_statement && cx->schema && !cx->step->down)
        schema_begin_change(cx->schema);
}

void focus_on_statement(RuleContext *cx, const Statement *statement) {
    arena_reset(&cx->statement_arena);
    cx->statement_notes = (Map){.ignores_case = true};
    cx->impacts = NULL;
    cx->last_resolution = NULL;
    cx->statement = statement;
}

void engine_check(RuleContext *cx, const Statement *statement) {
    cx->impacts = NULL;
    waivers_read(&cx->findings->waivers, statement);
    if (cx->schema) {
        replay_begin_statement(cx->schema, cx->file->path, cx->migration->division.text, statement);
        transactions_begin_statement(&cx->transactions, statement);
    }
    if (!statement->tree || (!cx->schema && !statement->has_invalid))
        return;
    focus_on_statement(cx, statement);
    walk_statement(cx, statement);
    cx->statement = NULL;
}

void engine_end_step(RuleContext *cx) {
    if (!cx->schema)
        return;
    transactions_end_step(&cx->transactions);
    notify_end(cx, EVENT_end_of_step);
    if (cx->step->down) {
        settle_change(cx);
        cx->change = &cx->file_change;
        schema_roll_back(cx->schema);
    }
}

void engine_end(RuleContext *cx) {
    cx->step = cx->migration->division.parts.items;
    late_binding_end(cx);
    settle_change(cx);
    settle_waivers(cx);
    transactions_close(&cx->transactions);
    edits_free(&cx->edits);
    vector_free(&cx->unheard.kept);
    arena_free(&cx->unheard.texts);
    vector_free(&cx->frames);
    arena_free(&cx->statement_arena);
    arena_free(&cx->change_arena);
    buffer_free(&cx->newest_message);
}
